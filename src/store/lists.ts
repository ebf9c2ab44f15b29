import type { Selectable } from 'kysely';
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

/** A list that is replaced keeps its lock. */
export async function saveList(
  sql: Sql,
  summary: Omit<ListSummary, 'size' | 'is_locked'>,
  entries: readonly Entry[],
): Promise<void> {
  const row = { ...summary, size: entries.length, entries: JSON.stringify(entries) };
  await sql
    .insertInto('lists')
    .values(row)
    .onConflict((conflict) => conflict.columns(PRIMARY_KEYS.lists).doUpdateSet(row))
    .execute();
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
