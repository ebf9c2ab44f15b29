import { setImmediate } from 'node:timers/promises';
import { CompiledQuery, sql as raw } from 'kysely';
import { DAY_MS } from '../game/calendar.ts';
import type { Shards } from '../support/shards.ts';
import type { ChannelRound, Round } from './json.ts';
import type { Sql } from './schema.ts';
import { inShards, shardKeyOf } from './shards.ts';

// The write that changes what a board should show also sets its row's `owed_at`. That stays until the board is known to
// show the row's `revision`; once it has passed, any process of the shard draws the board.

/** How long the process that stored a change has the drawing of it to itself. */
export const OWED_AFTER_MS = 5000;

const BATCH = 50;
const PARK = `insert into rounds (slot, id, version, revision, scope, shard_key, status, active_at, owed_at, state)
  select $1, id, version, revision, scope, shard_key, 'ended', active_at, owed_at, state from rounds
  where slot = $2 and id = $3 and version = $4 and owed_at is not null
  on conflict (slot) do update set version = excluded.version, revision = excluded.revision, state = excluded.state`;

export type RoundKey = Pick<Round, 'slot' | 'id'>;
export type Owed = RoundKey & Pick<Round, 'revision'>;

/** Where a round waits for its ending to be drawn, once its channel has moved on. */
export const parkingSlot = ({ slot, id }: RoundKey): string => (slot.endsWith(`/${id}`) ? slot : `${slot}/${id}`);

export async function parkIfOwed(sql: Sql, round: Round): Promise<void> {
  await sql.executeQuery(CompiledQuery.raw(PARK, [parkingSlot(round), round.slot, round.id, round.version]));
}

/** Parks a round in a state that its board does not show yet. */
export async function park(sql: Sql, round: ChannelRound, now: number): Promise<void> {
  const { id, version, revision, scope } = round;
  const row = { id, version, revision, scope, active_at: now, owed_at: now, state: JSON.stringify(round) };
  await sql
    .insertInto('rounds')
    .values({ slot: parkingSlot(round), shard_key: shardKeyOf(round.guildId), status: 'ended', ...row })
    .onConflict((conflict) => conflict.column('slot').doUpdateSet(row))
    .execute();
}

/** The boards owed longest. Each is put off, so that one that keeps failing does not hold up the rest. */
export async function takeOwed(sql: Sql, shards: Shards, now: number): Promise<Owed[]> {
  const rows = await sql
    .selectFrom('rounds')
    .select(['slot', 'id', 'revision', 'active_at'])
    .where('owed_at', '<=', now)
    .where(inShards(shards))
    .orderBy('owed_at')
    .limit(BATCH)
    .execute();
  const owed = rows.filter((row) => now - row.active_at < DAY_MS);
  await settle(
    sql,
    rows.filter((row) => !owed.includes(row)),
  );
  if (owed.length === 0) return owed;
  const slots = owed.map(({ slot }) => slot);
  const putOff = sql.updateTable('rounds').set({ owed_at: now + OWED_AFTER_MS });
  await putOff.where('slot', 'in', slots).where('owed_at', 'is not', null).execute();
  return owed;
}

/** Notes that each board shows that revision, or never will. */
export async function settle(sql: Sql, boards: readonly Owed[]): Promise<void> {
  for (let first = 0; first < boards.length; first += BATCH) {
    if (first > 0) await setImmediate();
    const batch = boards.slice(first, first + BATCH);
    const isAt = (slotOf: (board: Owed) => string) => raw<boolean>`slot in (${raw.join(batch.map(slotOf))})
      and id || ':' || revision in (${raw.join(batch.map(({ id, revision }) => `${id}:${revision}`))})`;
    await sql.deleteFrom('rounds').where(isAt(parkingSlot)).execute();
    await sql
      .updateTable('rounds')
      .set({ owed_at: null })
      .where(isAt(({ slot }) => slot))
      .execute();
  }
}

/** Infinity, if no board is owed. */
export async function nextOwedAt(sql: Sql, shards: Shards): Promise<number> {
  const owed = sql.selectFrom('rounds').select('owed_at').where('owed_at', 'is not', null).where(inShards(shards));
  return (await owed.orderBy('owed_at').limit(1).executeTakeFirst())?.owed_at ?? Infinity;
}
