import { sql as raw } from 'kysely';
import type { Entry } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import { entrySchema, parseJson } from './json.ts';
import { PRIMARY_KEYS, type Schema, type Sql } from './schema.ts';

/** The words from `firstDay` to `day`, both included, oldest first. */
export async function loadDailyWords(sql: Sql, language: Language, firstDay: number, day: number) {
  const rows = await sql
    .selectFrom('daily_words')
    .select('entry')
    .where('language', '=', language)
    .where((where) => where.between('day', firstDay, day))
    .orderBy('day')
    .execute();
  return rows.map((row) => parseJson(entrySchema, row.entry));
}

/** The first word offered for a day is that day's word, whichever process offered it. */
export async function offerDailyWord(sql: Sql, language: Language, day: number, entry: Entry): Promise<void> {
  await sql
    .insertInto('daily_words')
    .values({ day, language, entry: JSON.stringify(entry) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function loadDailyStreak(sql: Sql, scope: string, language: Language) {
  return sql
    .selectFrom('daily_streaks')
    .select(['day', 'streak'])
    .where((where) => where.and({ scope, language }))
    .executeTakeFirst();
}

/** Of the player's streaks, one for each language, the longest that reaches `sinceDay`. */
export async function longestDailyStreak(sql: Sql, scope: string, sinceDay: number): Promise<number> {
  const rows = await sql
    .selectFrom('daily_streaks')
    .select('streak')
    .where('scope', '=', scope)
    .where('day', '>=', sinceDay)
    .execute();
  return Math.max(0, ...rows.map((row) => row.streak));
}

export async function saveDailyStreak(sql: Sql, row: Schema['daily_streaks']): Promise<void> {
  await sql
    .insertInto('daily_streaks')
    .values(row)
    .onConflict((conflict) => conflict.columns(PRIMARY_KEYS.daily_streaks).doUpdateSet(row))
    .execute();
}

export async function hasOpenDaily(sql: Sql, player: string): Promise<boolean> {
  const open = sql.selectFrom('rounds').select('slot').where('scope', '=', player);
  // Concatenation keeps SQLite on the scope's index, and off the one that holds everyone's daily games.
  return Boolean(await open.where(raw`status || ''`, '=', 'daily').executeTakeFirst());
}
