import { userMention } from 'discord.js';
import { PERIODS } from '../../game/calendar.ts';
import { scopeOf } from '../../play/origin.ts';
import { loadScore, type Score, type Standing, standingOf, topTen } from '../../store/scores.ts';
import type { Translator } from '../../text/translate.ts';
import { ACCENT, lines } from '../render/text.ts';
import type { Handler } from './handler.ts';

function describeScore({ games, wins, hits, guesses, run, best_run }: Score, t: Translator): string {
  return lines(
    `${t('stats.games', { count: games })} · ${t('stats.wins', { count: wins })}`,
    t('stats.accuracy', { percent: Math.round((100 * hits) / guesses), hits, guesses }),
    t('stats.run', { run, best: best_run }),
  );
}

export const stats: Handler = async ({ interaction, reply, database, now }) => {
  const { t } = interaction;
  const playerId = interaction.text('player') ?? interaction.player;
  const score = await database.run((sql) => loadScore(sql, scopeOf(interaction), playerId, 'all', now()));
  const player = userMention(playerId);
  const description = lines(
    `${player} · **${t('points', { count: score?.points ?? 0 })}**`,
    score ? describeScore(score, t) : t('stats.none', { player }),
  );
  return reply.privately({ embeds: [{ title: t('stats.title'), description, color: ACCENT }] });
};

export const leaderboard: Handler = async ({ interaction, reply, database, now }) => {
  const { t, player } = interaction;
  const scope = scopeOf(interaction);
  const period = PERIODS.find((name) => name === interaction.text('period')) ?? 'all';
  const top = await database.run((sql) => topTen(sql, scope, period, now()));
  if (top.length === 0) return reply.explain({ code: 'leaderboard.empty' });
  const own = await database.run((sql) => standingOf(sql, scope, player, period, now()));
  const pointsOf = ({ points }: Standing) => t('points', { count: points });
  const rows = top.map((standing) => `**${standing.rank}.** ${userMention(standing.player)} · ${pointsOf(standing)}`);
  const text = own ? t('leaderboard.rank', { rank: own.rank, points: pointsOf(own) }) : t('leaderboard.unranked');
  const title = `${t('leaderboard.title')} · ${t(`period.${period}`)}`;
  return reply.publicly({ embeds: [{ title, description: lines(...rows), footer: { text }, color: ACCENT }] });
};
