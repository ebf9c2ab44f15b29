import { CompiledQuery, sql as raw } from 'kysely';
import { DAY_MS, dayOf } from '../game/calendar.ts';
import { lastActiveAt } from '../game/game.ts';
import { DAILY_GRACE_MS } from '../game/moves.ts';
import { isOwnerForgotten } from '../round/forgetting.ts';
import { isOver, type Round } from '../round/round.ts';
import type { Shards } from '../support/shards.ts';
import { parseUnlessSpoilt, roundSchema, SPOILT_BYTE } from './json.ts';
import { owedAtOf, redrawIfTakenOver, type Stamp } from './owed.ts';
import type { Schema, Sql } from './schema.ts';
import { inShards, shardKeyOf } from './shards.ts';

// Every move runs these statements, so they are written out rather than built each time.
const SELECT = `select id, version, contents from rounds where slot = $1 and status <> 'unreadable'`;
const LOCK = 'update rounds set version = version where slot = $1 and id = $2 and version = $3';
const ANNOTATE = 'update rounds set version = $1, contents = $2 where slot = $3 and id = $4 and version = $5';

const changesOne = async (sql: Sql, query: CompiledQuery) => (await sql.executeQuery(query)).numAffectedRows === 1n;

export function statusOf(round: Round) {
  // Where the bot is a guest, nothing is kept for longer than an ended round.
  if (round.kind === 'solo') return round.isGuest ? 'ended' : 'solo';
  if (isOver(round)) return isOwnerForgotten(round) ? 'leaving' : 'ended';
  return round.kind === 'daily' ? 'daily' : 'running';
}

export class UnreadableRound extends Error {}

/** A row that cannot be read is marked so and reported once. From then on its slot counts as empty. */
export async function loadRound(sql: Sql, slot: string): Promise<Round | undefined> {
  const [row] = (
    await sql.executeQuery<Pick<Schema['rounds'], 'id' | 'version' | 'contents'>>(CompiledQuery.raw(SELECT, [slot]))
  ).rows;
  if (!row) return undefined;
  const { id, version } = row;
  const round = parseUnlessSpoilt(roundSchema, row.contents);
  // A write is matched against these columns, and would be tried for ever if the JSON disagreed with them.
  if (round && !id.includes(SPOILT_BYTE)) return { ...round, slot, id, version };
  const mark = sql.updateTable('rounds').set({ status: 'unreadable', owed_at: null });
  await mark.where((where) => where.and({ slot, version })).execute();
  throw new UnreadableRound(`The stored game of ${slot} cannot be read, and was set aside`);
}

/** Writes `round` only if the slot still holds `previous`, and says whether it did. */
export function replaceRound(sql: Sql, previous: Round | undefined, round: Round, stamp: Stamp) {
  const { now, processId } = stamp;
  const { slot, id, version, revision, scope, game } = round;
  const status = statusOf(round);
  const contents = JSON.stringify(round);
  const owed_at = owedAtOf(round, now);
  // A daily game's time runs from its start.
  const active_at = {
    ended: now,
    leaving: now,
    daily: game.startedAt,
    running: lastActiveAt(game),
    solo: lastActiveAt(game),
  }[status];
  if (previous?.id === id) {
    const update = raw`update rounds set version = ${version}, revision = ${revision}, status = ${status},
      active_at = ${active_at}, contents = ${contents},
      owed_at = ${owed_at}, owed_by = ${processId}, redraw_at = ${redrawIfTakenOver(stamp)}
      where slot = ${slot} and id = ${id} and version = ${previous.version}`;
    return changesOne(sql, update.compile(sql));
  }
  const shard_key = shardKeyOf(round.kind === 'channel' ? round.guildId : undefined);
  const owing = { owed_at, owed_by: processId, redraw_at: null };
  const row = { id, version, revision, scope, shard_key, status, active_at, contents, ...owing } as const;
  const query = previous
    ? sql
        .updateTable('rounds')
        .set(row)
        .where((where) => where.and({ slot, id: previous.id, version: previous.version }))
    : sql
        .insertInto('rounds')
        .values({ slot, ...row })
        .onConflict((conflict) => conflict.column('slot').doUpdateSet(row).where('rounds.status', '=', 'unreadable'));
  return changesOne(sql, query.compile());
}

/** Says whether the slot still holds `round`. If so, it does until the transaction ends. */
export function lockRound(transaction: Sql, { slot, id, version }: Round): Promise<boolean> {
  return changesOne(transaction, CompiledQuery.raw(LOCK, [slot, id, version]));
}

/** Like `replaceRound`, for a change that no board shows. Gives `round` if it was written. */
export async function annotateRound(sql: Sql, { slot, id, version }: Round, round: Round): Promise<Round | undefined> {
  const query = CompiledQuery.raw(ANNOTATE, [round.version, JSON.stringify(round), slot, id, version]);
  return (await changesOne(sql, query)) ? round : undefined;
}

function oldestFirst(sql: Sql, shards: Shards, status: 'running' | 'daily') {
  const rounds = sql.selectFrom('rounds').select(['slot', 'active_at']);
  return rounds.where('status', '=', status).where(inShards(shards)).orderBy('active_at');
}

/** Some of the slots whose game has run out of time. */
export async function overdueSlots(sql: Sql, shards: Shards, idleMs: number, now: number): Promise<string[]> {
  const midnight = dayOf(now - DAILY_GRACE_MS) * DAY_MS;
  const idle = await oldestFirst(sql, shards, 'running')
    .where('active_at', '<=', now - idleMs)
    .limit(100)
    .execute();
  const daily = await oldestFirst(sql, shards, 'daily').where('active_at', '<', midnight).limit(100).execute();
  return [...idle, ...daily].map((row) => row.slot);
}

/** Infinity, if no game is running. */
export async function nextTimeOut(sql: Sql, shards: Shards, idleMs: number): Promise<number> {
  const oldest = async (status: 'running' | 'daily') =>
    (await oldestFirst(sql, shards, status).limit(1).executeTakeFirst())?.active_at ?? Infinity;
  return Math.min((await oldest('running')) + idleMs, (dayOf(await oldest('daily')) + 1) * DAY_MS + DAILY_GRACE_MS);
}
