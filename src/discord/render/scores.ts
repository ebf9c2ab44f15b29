import type { Period } from '../../game/calendar.ts';
import type { Member } from '../../play/origin.ts';
import type { Stats } from '../../play/scores.ts';
import type { Score, Standing } from '../../store/scores.ts';
import type { Translator } from '../../text/translate.ts';
import type { Content } from '../transport/api.ts';
import { ACCENT, lines, nameOf, paragraphs } from './text.ts';

function describeScore({ games, wins, hits, guesses, run, best_run }: Score, t: Translator): string {
  return lines(
    `${t('stats.games', { count: games })} · ${t('stats.wins', { count: wins })}`,
    t('stats.accuracy', { percent: Math.round((100 * hits) / guesses), hits, guesses }),
    t('stats.run', { run, best: best_run }),
  );
}

export function renderStats(
  { id, name }: Member,
  { score, dailyStreak }: Stats,
  isGuest: boolean,
  t: Translator,
): Content {
  const player = nameOf(id, name);
  const totals = lines(
    `${player} · **${t('points', { count: score?.points ?? 0 })}**`,
    score && describeScore(score, t),
  );
  const description = lines(isGuest ? t('stats.guest') : totals, t('dailyStreak', { count: dailyStreak }));
  return { embeds: [{ title: t('stats.title'), description, color: ACCENT }] };
}

export function renderLeaderboard(
  top: Standing[],
  asker: { name: string; standing?: Standing },
  period: Period,
  t: Translator,
): Content {
  const pointsOf = ({ points }: Standing) => t('points', { count: points });
  const rows = top.map(
    (standing) => `**${standing.rank}.** ${nameOf(standing.player, standing.name)} · ${pointsOf(standing)}`,
  );
  const { name: player, standing: own } = asker;
  const place = own
    ? t('leaderboard.rank', { player, rank: own.rank, points: pointsOf(own) })
    : t('leaderboard.unranked', { player });
  const title = `${t('leaderboard.title')} · ${t(`period.${period}`)}`;
  return { embeds: [{ title, description: paragraphs(lines(...rows), place), color: ACCENT }] };
}
