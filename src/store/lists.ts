import { type Insertable, sql as raw, type Selectable } from 'kysely';
import type { Entry } from '../game/game.ts';
import { entrySchema, parseJson } from './json.ts';
import { PRIMARY_KEYS, type Schema, type Sql } from './schema.ts';

export type ListSummary = Omit<Selectable<Schema['lists']>, 'entries'>;

export function listSummaries(sql: Sql, scope: string): Promise<ListSummary[]> {
  return sql
    .selectFrom('lists')
    .select(['scope', 'name', 'label', 'language', 'upload_id', 'size', 'is_locked'])
    .where('scope', '=', scope)
    .orderBy('name')
    .execute();
}

export async function loadList(sql: Sql, scope: string, name: string) {
  const row = await sql
    .selectFrom('lists')
    .select(['label', 'language', 'entries'])
    .where((where) => where.and({ scope, name }))
    .executeTakeFirst();
  return row && { ...row, name, entries: parseJson(entrySchema.array(), row.entries) };
}

/**
 * Saves a list in place of the upload that it `replaces`, or as a new one, and says whether it is then locked. Gives
 * nothing, and saves nothing, if the list was removed or changed meanwhile. Without `is_locked`, a list keeps its lock.
 */
export async function saveList(
  sql: Sql,
  list: Omit<Insertable<Schema['lists']>, 'size' | 'entries'> & { entries: readonly Entry[] },
  replaces: string | undefined,
): Promise<{ is_locked: number } | undefined> {
  const { scope, name, upload_id, entries } = list;
  const row = { ...list, size: entries.length, entries: JSON.stringify(entries) };
  // The same upload is saved twice when its write is repeated, or when two processes overlap.
  const isExpected = raw<boolean>`lists.upload_id in (${replaces ?? upload_id}, ${upload_id})`;
  if (replaces) {
    const update = sql
      .updateTable('lists')
      .set(row)
      .where((where) => where.and({ scope, name }));
    return update.where(isExpected).returning('is_locked').executeTakeFirst();
  }
  return sql
    .insertInto('lists')
    .values(row)
    .onConflict((conflict) => conflict.columns(PRIMARY_KEYS.lists).doUpdateSet(row).where(isExpected))
    .returning('is_locked')
    .executeTakeFirst();
}

export async function saveLock(sql: Sql, scope: string, name: string, isLocked: boolean): Promise<void> {
  await sql
    .updateTable('lists')
    .set({ is_locked: Number(isLocked) })
    .where((where) => where.and({ scope, name }))
    .execute();
}

export async function deleteList(sql: Sql, scope: string, name: string): Promise<void> {
  await sql
    .deleteFrom('lists')
    .where((where) => where.and({ scope, name }))
    .execute();
}
