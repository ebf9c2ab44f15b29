import { DAY_MS, dayOf } from '../game/calendar.ts';
import type { Sql } from './schema.ts';

// Long enough to redraw an ending that never reached its board, and to share yesterday's daily result.
const ENDED_ROUND_MS = 2 * DAY_MS;
export const DAILY_WORD_DAYS = 200;
const BATCH = 500;

/** Everything about a player, but for games that are still running. */
export function erasePlayer(sql: Sql, player: string): Promise<void> {
  return sql.transaction().execute(async (transaction) => {
    await transaction.deleteFrom('scores').where('player', '=', player).execute();
    await transaction.deleteFrom('channels').where('scope', '=', player).execute();
    await transaction.deleteFrom('daily_streaks').where('scope', '=', player).execute();
    await transaction
      .deleteFrom('rounds')
      .where('status', '=', 'ended')
      .where('state', 'like', `%"${player}"%`)
      .execute();
  });
}

export function eraseServer(sql: Sql, guildId: string): Promise<void> {
  return sql.transaction().execute(async (transaction) => {
    for (const table of ['rounds', 'channels', 'scores', 'lists', 'servers'] as const) {
      await transaction.deleteFrom(table).where('scope', '=', guildId).execute();
    }
  });
}

/** Deletes a batch of what has outlived its use, and says whether there may be more. */
export async function eraseOutdated(sql: Sql, now: number): Promise<boolean> {
  const rounds = sql
    .selectFrom('rounds')
    .where('status', '=', 'ended')
    .where('active_at', '<=', now - ENDED_ROUND_MS);
  const scores = sql.selectFrom('scores').where('ends_at', '<=', now);
  const deletions = [
    sql.deleteFrom('rounds').where('status', '=', 'ended').where('slot', 'in', rounds.select('slot').limit(BATCH)),
    sql.deleteFrom('scores').where('ends_at', '<=', now).where('scope', 'in', scores.select('scope').limit(BATCH)),
    sql.deleteFrom('daily_words').where('day', '<', dayOf(now) - DAILY_WORD_DAYS),
  ];
  let deleted = 0n;
  for (const deletion of deletions) deleted += (await deletion.executeTakeFirstOrThrow()).numDeletedRows;
  return deleted > 0n;
}
