import type { Language } from '../game/alphabet.ts';
import { DAY_MS, dayOf } from '../game/calendar.ts';
import { type Game, lastActiveAt } from '../game/game.ts';
import type { Wish } from '../words/draw.ts';
import type { Schema, Sql } from './schema.ts';
import { inShards, type Shards, shardKeyOf } from './shards.ts';

/** What was asked for at the start; "Play again" asks for it again. */
export interface Order extends Wish {
  category: string;
  language: Language;
  lives: number;
}

/** A game in its slot: a channel, or one player's day. A slot holds only its latest round. */
export interface Round {
  slot: string;
  id: string;
  version: number;
  scope: string;
  /** Where its public board is. A daily game has no such place. */
  guildId?: string;
  channelId?: string;
  boardId?: string;
  boardMovedAt?: number;
  order?: Order;
  listName?: string;
  game: Game;
  /** The channel's or the player's winning streak, once the game has ended. */
  streak?: number;
  /** The latest interactions that changed this slot, so that none counts twice. */
  events: string[];
}

function rowOf(round: Round, now: number): Omit<Schema['rounds'], 'slot' | 'scope' | 'shard_key'> {
  const { id, version, game } = round;
  const status = game.ending ? 'ended' : game.mode === 'daily' ? 'daily' : 'running';
  return { id, version, status, active_at: game.ending ? now : lastActiveAt(game), state: JSON.stringify(round) };
}

export async function loadRound(sql: Sql, slot: string): Promise<Round | undefined> {
  const row = await sql.selectFrom('rounds').select('state').where('slot', '=', slot).executeTakeFirst();
  return row && JSON.parse(row.state);
}

/** Writes `round` only if the slot still holds `previous`, and says whether it did. */
export async function replaceRound(sql: Sql, previous: Round | undefined, round: Round, now: number): Promise<boolean> {
  const { slot, scope, guildId } = round;
  if (!previous) {
    const { numInsertedOrUpdatedRows } = await sql
      .insertInto('rounds')
      .values({ slot, scope, shard_key: shardKeyOf(guildId), ...rowOf(round, now) })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }
  const { numUpdatedRows } = await sql
    .updateTable('rounds')
    .set(rowOf(round, now))
    .where((where) => where.and({ slot, id: previous.id, version: previous.version }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows === 1n;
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
