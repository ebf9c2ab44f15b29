import type { Language } from '../game/languages.ts';
import { isNotBlocked } from './blocks.ts';
import type { Schema, Sql } from './schema.ts';

export type Share = Schema['daily_shares'];

/** Those who have shared one day's word of one language. `top` is best first. */
export interface DailyTable {
  language: Language;
  count: number;
  top: Share[];
}

/** A player's first share in a server is the one that counts. */
export async function saveShare(sql: Sql, share: Share): Promise<void> {
  await sql
    .insertInto('daily_shares')
    .values(share)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A table for each language that has a share, the largest first. Each has at most `rows` in its top. */
export async function loadDailyTables(sql: Sql, scope: string, day: number, rows: number): Promise<DailyTable[]> {
  const shares = sql
    .selectFrom('daily_shares')
    .where((where) => where.and({ scope, day }))
    .where(isNotBlocked(scope));
  const counts = await shares
    .select((select) => ['language', select.fn.countAll<number>().as('count')])
    .groupBy('language')
    .orderBy('count', 'desc')
    .orderBy('language')
    .execute();
  const bestFirst = shares.selectAll().orderBy('is_won', 'desc').orderBy('misses').orderBy('share_id').limit(rows);
  const topOf = (language: Language) => bestFirst.where('language', '=', language).execute();
  return Promise.all(counts.map(async (table) => ({ ...table, top: await topOf(table.language) })));
}
