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

const sharesOf = (sql: Sql, scope: string, day: number) =>
  sql
    .selectFrom('daily_shares')
    .where((where) => where.and({ scope, day }))
    .where(isNotBlocked(scope));

/** A table for each language that has a share, the largest first. Each has at most `rows` in its top. */
export async function loadDailyTables(sql: Sql, scope: string, day: number, rows: number): Promise<DailyTable[]> {
  const shares = sharesOf(sql, scope, day);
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

/** Those who took first place on a day, with a win. */
export interface Winners {
  language: Language;
  count: number;
  first: Share[];
}

/** For each language that had a winner. Each has at most `rows` in its `first`. */
export async function loadWinners(sql: Sql, scope: string, day: number, rows: number): Promise<Winners[]> {
  const winners: Winners[] = [];
  for (const { language, top } of await loadDailyTables(sql, scope, day, rows)) {
    const [best] = top;
    if (!best?.is_won) continue;
    const { misses } = best;
    const { count } = await sharesOf(sql, scope, day)
      .select((select) => select.fn.countAll<number>().as('count'))
      .where((where) => where.and({ language, is_won: 1, misses }))
      .executeTakeFirstOrThrow();
    winners.push({ language, count, first: top.slice(0, count) });
  }
  return winners;
}
