import { sql as raw } from 'kysely';
import { DAY_MS } from '../game/calendar.ts';
import { lastActiveAt } from '../game/game.ts';
import type { Round } from '../round/round.ts';
import type { Shards } from '../support/shards.ts';
import type { Schema, Sql } from './schema.ts';
import { inShards } from './shards.ts';

// Three columns of a round's row say what its board is owed:
// - `owed_at`: from then on, any process of the shard draws it. Null once it is known to show the row's `revision`.
// - `owed_by`: the process that is drawing it, and may have a write on its way.
// - `redraw_at`: a write may land late, on top of newer ones, so the board is drawn once more at that time.

/** How long a process has the drawing of a board to itself. */
export const OWED_AFTER_MS = 5000;
const REDRAW_AFTER_MS = 30_000;
/** A time further ahead was written before the clock was set back, and counts as due. */
const FURTHEST_AHEAD_MS = 2 * REDRAW_AFTER_MS;

const BATCH = 50;

/** Who makes a write, and when. */
export interface Stamp {
  processId: string;
  now: number;
}

export type RoundKey = Pick<Round, 'slot' | 'id'>;
export type Owed = RoundKey & Pick<Round, 'revision'>;

/** Where a round is kept once its channel has moved on. */
export const parkingSlot = ({ slot, id }: RoundKey): string => (slot.endsWith(`/${id}`) ? slot : `${slot}/${id}`);

/** When a round that has just changed becomes owed. A private one never does. */
export function owedAtOf(round: Round, now: number): number | null {
  if (round.kind !== 'channel') return null;
  // The latest to fall due is drawn first, so this puts time-outs behind every live game.
  if ((round.match?.ending ?? round.game.ending) === 'timedOut') return lastActiveAt(round.game);
  return now + OWED_AFTER_MS;
}

/** Another process that was drawing the board may have left a write on its way. */
export function redrawIfTakenOver({ processId, now }: Stamp, otherwise = raw`redraw_at`) {
  return raw<number | null>`case when owed_by <> ${processId} then ${now + REDRAW_AFTER_MS} else ${otherwise} end`;
}

const isAhead = (column: 'owed_at' | 'redraw_at', now: number) =>
  raw<boolean>`${raw.ref(column)} between ${now + 1} and ${now + FURTHEST_AHEAD_MS}`;

const rowOf = (sql: Sql, round: RoundKey) =>
  sql
    .updateTable('rounds')
    .where('slot', 'in', [round.slot, parkingSlot(round)])
    .where('id', '=', round.id);

/**
 * Moves a round's row out of its channel's way. One that is `leaving` is kept only if its board is owed. `changedAt` is
 * given if its board does not show it yet.
 */
export async function park(sql: Sql, round: Round, status: Schema['rounds']['status'], changedAt?: number) {
  const orNow = (column: string) => (changedAt === undefined ? raw.ref(column) : raw.lit(changedAt));
  await raw`insert into rounds
      (slot, id, version, revision, scope, shard_key, status, active_at, owed_at, owed_by, redraw_at, contents)
    select ${parkingSlot(round)}, id, version, ${raw.lit(round.revision)}, scope, shard_key, ${status},
      ${orNow('active_at')}, ${orNow('owed_at')}, owed_by, redraw_at, ${JSON.stringify(round)}
    from rounds where slot = ${round.slot} and (${orNow('owed_at')} is not null or ${status} <> 'leaving')
    on conflict (slot) do update
      set version = excluded.version, revision = excluded.revision, contents = excluded.contents`.execute(sql);
}

/** Each board taken is put off, so that one that keeps failing does not hold up the rest. After a day it is given up. */
export async function takeOwed(sql: Sql, shards: Shards, count: number, stamp: Stamp): Promise<Owed[]> {
  const { now, processId } = stamp;
  const isDue = raw<boolean>`owed_at is not null and not (${isAhead('owed_at', now)})`;
  const due = sql.selectFrom('rounds').select('slot').where(isDue).where(inShards(shards));
  const slots = (await due.orderBy('owed_at', 'desc').limit(count).execute()).map(({ slot }) => slot);
  if (slots.length === 0) return [];
  const redraw_at = redrawIfTakenOver(stamp, raw`case when ${isAhead('redraw_at', now)} then redraw_at end`);
  const taken = await sql
    .updateTable('rounds')
    .set({ owed_at: now + OWED_AFTER_MS, owed_by: processId, redraw_at })
    .where('slot', 'in', slots)
    .where(isDue)
    .returning(['slot', 'id', 'revision', 'active_at'])
    .execute();
  const outdated = taken.filter((row) => now - row.active_at >= DAY_MS);
  await settle(sql, outdated, stamp);
  return taken.filter((row) => !outdated.includes(row));
}

/** Marks a board as this process's to draw. Whoever changes the round meanwhile then knows of a write on its way. */
export async function claim(sql: Sql, round: RoundKey, stamp: Stamp): Promise<void> {
  const owing = { owed_at: stamp.now + OWED_AFTER_MS, owed_by: stamp.processId, redraw_at: redrawIfTakenOver(stamp) };
  await rowOf(sql, round).set(owing).execute();
}

export async function oweRedraw(sql: Sql, round: RoundKey, now: number): Promise<void> {
  const redraw_at = now + REDRAW_AFTER_MS;
  await rowOf(sql, round)
    .set({ redraw_at, owed_at: raw`coalesce(owed_at, ${redraw_at})` })
    .execute();
}

/** Notes that each board shows that revision, or never will. It is then owed only a redraw, if any. */
export async function settle(sql: Sql, boards: readonly Owed[], stamp: Stamp): Promise<void> {
  const redraw_at = redrawIfTakenOver(stamp);
  for (let first = 0; first < boards.length; first += BATCH) {
    const batch = boards.slice(first, first + BATCH);
    const slots = batch.flatMap((board) => [board.slot, parkingSlot(board)]);
    await sql
      .updateTable('rounds')
      .set({ owed_at: redraw_at, owed_by: null, redraw_at })
      .where('slot', 'in', slots)
      .where(
        raw`id || ':' || revision`,
        'in',
        batch.map(({ id, revision }) => `${id}:${revision}`),
      )
      .execute();
    // Concatenation keeps SQLite on the slots' index.
    const leaving = sql.deleteFrom('rounds').where('slot', 'in', slots).where(raw`status || ''`, '=', 'leaving');
    await leaving.where('owed_at', 'is', null).execute();
  }
}

/** Infinity, if no board is owed. */
export async function nextOwedAt(sql: Sql, shards: Shards, now: number): Promise<number> {
  const owed = sql.selectFrom('rounds').select('owed_at').where('owed_at', 'is not', null).where(inShards(shards));
  const next = (await owed.orderBy('owed_at').limit(1).executeTakeFirst())?.owed_at;
  return next && next > now + FURTHEST_AHEAD_MS ? now : (next ?? Infinity);
}
