import { CompiledQuery } from 'kysely';
import { DAY_MS, dayOf } from '../game/calendar.ts';
import { lastActiveAt } from '../game/game.ts';
import type { Shards } from '../support/shards.ts';
import { parseJson, type Round, roundSchema } from './json.ts';
import type { Sql } from './schema.ts';
import { inShards, shardKeyOf } from './shards.ts';

/** Whether there is a game still being played, and if `id` is given, that one. */
export function isRunning(round: Round | undefined, id = round?.id): round is Round {
  return round !== undefined && round.id === id && !round.game.ending;
}

// Every move runs this statement, so it is written out rather than built each time.
const UPDATE = `update rounds set id = $1, version = $2, status = $3, active_at = $4, state = $5
  where slot = $6 and id = $7 and version = $8`;

const statusOf = ({ kind, game }: Round) => (game.ending ? 'ended' : kind === 'daily' ? 'daily' : 'running');

export async function loadRound(sql: Sql, slot: string): Promise<Round | undefined> {
  const row = await sql.selectFrom('rounds').select('state').where('slot', '=', slot).executeTakeFirst();
  return row && parseJson(roundSchema, row.state);
}

/** Writes `round` only if the slot still holds `previous`, and says whether it did. */
export async function replaceRound(sql: Sql, previous: Round | undefined, round: Round, now: number): Promise<boolean> {
  const { slot, id, version, scope, game } = round;
  const guildId = round.kind === 'channel' ? round.guildId : undefined;
  const [status, active_at, state] = [
    statusOf(round),
    game.ending ? now : lastActiveAt(game),
    JSON.stringify(round),
  ] as const;
  const query = previous
    ? CompiledQuery.raw(UPDATE, [id, version, status, active_at, state, slot, previous.id, previous.version])
    : sql
        .insertInto('rounds')
        .values({ slot, id, version, scope, shard_key: shardKeyOf(guildId), status, active_at, state })
        .onConflict((conflict) => conflict.doNothing())
        .compile();
  return (await sql.executeQuery(query)).numAffectedRows === 1n;
}

/** Some of the slots whose game has run out of time. */
export async function overdueSlots(sql: Sql, shards: Shards, idleMs: number, now: number): Promise<string[]> {
  const idleSince = (status: 'running' | 'daily', time: number) =>
    sql
      .selectFrom('rounds')
      .select('slot')
      .where('status', '=', status)
      .where('active_at', '<=', time)
      .where(inShards(shards))
      .limit(100)
      .execute();
  const rows = [...(await idleSince('running', now - idleMs)), ...(await idleSince('daily', dayOf(now) * DAY_MS - 1))];
  return rows.map((row) => row.slot);
}
