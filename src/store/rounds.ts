import { CompiledQuery } from 'kysely';
import { DAY_MS, dayOf } from '../game/calendar.ts';
import { type Game, lastActiveAt } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import type { Wish } from '../words/draw.ts';
import type { Sql } from './schema.ts';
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

/** Whether there is a game still being played, and if `id` is given, that one. */
export function isRunning(round: Round | undefined, id = round?.id): round is Round {
  return round !== undefined && round.id === id && !round.game.ending;
}

// Every move runs this statement, so it is written out rather than built each time.
const UPDATE = `update rounds set id = $1, version = $2, status = $3, active_at = $4, state = $5
  where slot = $6 and id = $7 and version = $8`;

const statusOf = ({ ending, mode }: Game) => (ending ? 'ended' : mode === 'daily' ? 'daily' : 'running');

export async function loadRound(sql: Sql, slot: string): Promise<Round | undefined> {
  const row = await sql.selectFrom('rounds').select('state').where('slot', '=', slot).executeTakeFirst();
  return row && JSON.parse(row.state);
}

/** Writes `round` only if the slot still holds `previous`, and says whether it did. */
export async function replaceRound(sql: Sql, previous: Round | undefined, round: Round, now: number): Promise<boolean> {
  const { slot, id, version, scope, guildId, game } = round;
  const [status, active_at, state] = [
    statusOf(game),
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
