import { sql } from 'kysely';
import type { Shards } from '../support/shards.ts';

/** Discord's own formula, short of the modulo, so that stored rows survive resharding. */
export const shardKeyOf = (guildId: string | undefined): number => (guildId ? Number(BigInt(guildId) >> 22n) : 0);

export function inShards({ count, ids }: Shards) {
  return sql<boolean>`shard_key % ${sql.lit(count)} in (${sql.join(ids.map((id) => sql.lit(id)))})`;
}
