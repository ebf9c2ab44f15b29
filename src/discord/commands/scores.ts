import { userMention } from 'discord.js';
import { PERIODS } from '../../game/calendar.ts';
import type { Score, Standing } from '../../store/scores.ts';
import type { Translator } from '../../text/translate.ts';
import { command } from '../command.ts';
import { labelled, oneOf, user } from '../options.ts';
import { ACCENT, lines } from '../render/text.ts';

function describeScore({ games, wins, hits, guesses, run, best_run }: Score, t: Translator): string {
  return lines(
    `${t('stats.games', { count: games })} · ${t('stats.wins', { count: wins })}`,
    t('stats.accuracy', { percent: Math.round((100 * hits) / guesses), hits, guesses }),
    t('stats.run', { run, best: best_run }),
  );
}

export const stats = command({
  name: 'stats',
  options: { player: user('option.player') },
  async run(options, { origin, reply, scores, t }) {
    const score = await scores.of(options.player ?? origin.player, origin);
    const player = userMention(options.player ?? origin.player);
    const description = lines(
      `${player} · **${t('points', { count: score?.points ?? 0 })}**`,
      score ? describeScore(score, t) : t('stats.none', { player }),
    );
    await reply.privately({ embeds: [{ title: t('stats.title'), description, color: ACCENT }] });
  },
});

const periods = PERIODS.map((name) => labelled(name, `period.${name}`));

export const leaderboard = command({
  name: 'leaderboard',
  options: { period: oneOf('option.period', periods) },
  async run({ period = 'all' }, { origin, reply, explain, scores, t }) {
    const { top, own } = await scores.leaderboard(origin, period);
    if (top.length === 0) return explain({ code: 'leaderboard.empty' });
    const pointsOf = ({ points }: Standing) => t('points', { count: points });
    const rows = top.map((standing) => `**${standing.rank}.** ${userMention(standing.player)} · ${pointsOf(standing)}`);
    const text = own ? t('leaderboard.rank', { rank: own.rank, points: pointsOf(own) }) : t('leaderboard.unranked');
    const title = `${t('leaderboard.title')} · ${t(`period.${period}`)}`;
    await reply.publicly({ embeds: [{ title, description: lines(...rows), footer: { text }, color: ACCENT }] });
  },
});
