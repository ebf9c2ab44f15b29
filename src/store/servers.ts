import type { Shards } from '../support/shards.ts';
import type { Schema, Sql } from './schema.ts';
import { inShards, shardKeyOf } from './shards.ts';

export type Settings = Pick<Schema['servers'], 'language' | 'lives' | 'category'>;

const NO_SETTINGS: Settings = { language: null, lives: null, category: null };

export async function loadSettings(sql: Sql, scope: string): Promise<Settings> {
  const query = sql.selectFrom('servers').select(['language', 'lives', 'category']).where('scope', '=', scope);
  return (await query.executeTakeFirst()) ?? NO_SETTINGS;
}

export async function loadServersWithoutGallows(sql: Sql): Promise<string[]> {
  return (await sql.selectFrom('servers').select('scope').where('gallows', '=', 0).execute()).map((row) => row.scope);
}

/** Makes the same `changes` to each of the servers, adding those that are new. */
export async function saveServers(
  sql: Sql,
  guildIds: readonly string[],
  changes: Partial<Omit<Schema['servers'], 'scope' | 'shard_key'>>,
): Promise<void> {
  await sql
    .insertInto('servers')
    .values(guildIds.map((scope) => ({ scope, shard_key: shardKeyOf(scope), ...changes })))
    .onConflict((conflict) => conflict.column('scope').doUpdateSet(changes))
    .execute();
}

export function loadPresences(sql: Sql, shards: Shards) {
  return sql.selectFrom('servers').select(['scope', 'left_at', 'used_at']).where(inShards(shards)).execute();
}
