import { sql as raw } from 'kysely';
import { PRIMARY_KEYS, type Schema, type Sql } from './schema.ts';

export type Block = Schema['blocks'];

/** A condition on a row's `player`. */
export const isNotBlocked = (scope: string) =>
  raw<boolean>`player not in (select player from blocks where scope = ${scope})`;

export function loadEveryBlock(sql: Sql): Promise<Omit<Block, 'name'>[]> {
  return sql.selectFrom('blocks').select(['scope', 'player']).execute();
}

export function loadBlocks(sql: Sql, scope: string): Promise<Block[]> {
  return sql.selectFrom('blocks').selectAll().where('scope', '=', scope).orderBy('player').execute();
}

export async function saveBlock(sql: Sql, block: Block): Promise<void> {
  await sql
    .insertInto('blocks')
    .values(block)
    .onConflict((conflict) => conflict.columns(PRIMARY_KEYS.blocks).doUpdateSet(block))
    .execute();
}

export async function deleteBlock(sql: Sql, scope: string, player: string): Promise<void> {
  await sql
    .deleteFrom('blocks')
    .where((where) => where.and({ scope, player }))
    .execute();
}
