import { sql as raw } from 'kysely';
import { type Period, SPANS, spanOf } from '../game/calendar.ts';
import { creditsOf } from '../game/credit.ts';
import { isForgotten } from '../round/forgetting.ts';
import type { Round } from '../round/round.ts';
import { isNotBlocked } from './blocks.ts';
import { PRIMARY_KEYS, type Schema, type Sql } from './schema.ts';

export type Score = Schema['scores'];

export interface Standing {
  player: string;
  name: string | null;
  points: number;
  rank: number;
}

const added = (column: string) => raw.raw<number>(`scores.${column} + excluded.${column}`);
const RUN = '(scores.run + 1) * excluded.wins';
const TOTALS = {
  name: raw.raw<string | null>('coalesce(excluded.name, scores.name)'),
  points: added('points'),
  games: added('games'),
  wins: added('wins'),
  hits: added('hits'),
  guesses: added('guesses'),
  run: raw.raw<number>(RUN),
  best_run: raw.raw<number>(`case when ${RUN} > scores.best_run then ${RUN} else scores.best_run end`),
};

/** Adds a finished game to running totals, so that reading them never depends on how many games there were. */
export async function bookScores(sql: Sql, round: Round, now: number): Promise<void> {
  const { scope, game, names } = round;
  const wins = game.ending === 'won' ? 1 : 0;
  // Two games that share players must lock their rows in the same order.
  const credits = creditsOf(game)
    .filter(({ player }) => !isForgotten(round, player))
    .sort((a, b) => (a.player < b.player ? -1 : 1));
  const rows = credits.flatMap(({ player, points, guesses, hits }) => {
    const stats = {
      name: names[player] ?? null,
      points,
      guesses,
      hits: hits.length,
      games: 1,
      wins,
      run: wins,
      best_run: wins,
    };
    return SPANS.map((period) => ({ ends_at: spanOf(period, now).endsAt, period, scope, player, ...stats }));
  });
  if (rows.length === 0) return;
  await sql
    .insertInto('scores')
    .values(rows)
    .onConflict((conflict) => conflict.columns(PRIMARY_KEYS.scores).doUpdateSet(TOTALS))
    .execute();
}

export async function rename(sql: Sql, scope: string, player: string, name: string): Promise<void> {
  // Concatenation keeps SQLite off the scope's index, which would take it through the whole server.
  await sql
    .updateTable('scores')
    .set({ name })
    .where('player', '=', player)
    .where(raw`scope || ''`, '=', scope)
    .execute();
}

function scoresIn(sql: Sql, scope: string, period: Period, now: number) {
  const { span, endsAt } = spanOf(period, now);
  return sql.selectFrom('scores').where((where) => where.and({ scope, period: span, ends_at: endsAt }));
}

export function loadScore(sql: Sql, scope: string, player: string, now: number) {
  return scoresIn(sql, scope, 'all', now).selectAll().where('player', '=', player).executeTakeFirst();
}

/** Those who have points and are not blocked. */
function rankedIn(sql: Sql, scope: string, period: Period, now: number) {
  return scoresIn(sql, scope, period, now).where('points', '>', 0).where(isNotBlocked(scope));
}

/** Players with equal points share a rank. */
export async function topTen(sql: Sql, scope: string, period: Period, now: number): Promise<Standing[]> {
  const rows = await rankedIn(sql, scope, period, now)
    .select(['player', 'name', 'points'])
    .orderBy('points', 'desc')
    .orderBy('player')
    .limit(10)
    .execute();
  return rows.map((row) => ({ ...row, rank: rows.findIndex(({ points }) => points === row.points) + 1 }));
}

export async function standingOf(sql: Sql, scope: string, player: string, period: Period, now: number) {
  const ranked = rankedIn(sql, scope, period, now);
  const score = await ranked.select(['name', 'points']).where('player', '=', player).executeTakeFirst();
  if (!score) return undefined;
  const { ahead } = await ranked
    .select((select) => select.fn.countAll<number>().as('ahead'))
    .where('points', '>', score.points)
    .executeTakeFirstOrThrow();
  return { player, name: score.name, points: score.points, rank: ahead + 1 } satisfies Standing;
}
