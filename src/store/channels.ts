import { z } from 'zod';
import { DAY_MS } from '../game/calendar.ts';
import type { ChannelRound } from '../round/round.ts';
import { parseUnlessSpoilt } from './json.ts';
import type { Sql } from './schema.ts';

const GUEST_MS = 2 * DAY_MS;
const recentSchema = z.array(z.string());

export interface Channel {
  streak: number;
  /** Answers met lately, oldest first. */
  recent: readonly string[];
}

export async function loadChannel(sql: Sql, id: string): Promise<Channel> {
  const row = await sql.selectFrom('channels').select(['streak', 'recent']).where('id', '=', id).executeTakeFirst();
  // Unreadable answers cost no more than a repeat, so they must not keep the channel from playing.
  return { streak: row?.streak ?? 0, recent: (row && parseUnlessSpoilt(recentSchema, row.recent)) ?? [] };
}

type Place = Pick<ChannelRound, 'channelId' | 'scope' | 'isGuest'>;

/** Nothing tells the bot when it is no longer wanted where it is a guest, so there the row expires. */
export async function saveChannel(sql: Sql, place: Place, { streak, recent }: Channel, now: number): Promise<void> {
  const { channelId: id, scope, isGuest } = place;
  const values = { scope, streak, recent: JSON.stringify(recent), expires_at: isGuest ? now + GUEST_MS : null };
  await sql
    .insertInto('channels')
    .values({ id, ...values })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(values))
    .execute();
}

/** A game has begun where the bot is a guest, so its row must not expire yet. */
export async function prolongChannel(sql: Sql, id: string, now: number): Promise<void> {
  await sql
    .updateTable('channels')
    .set({ expires_at: now + GUEST_MS })
    .where('id', '=', id)
    .where('expires_at', 'is not', null)
    .execute();
}
