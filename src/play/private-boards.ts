import { isRunning } from '../round/round.ts';
import { hasOpenDaily } from '../store/daily.ts';
import { loadRound } from '../store/rounds.ts';
import type { Sql } from '../store/schema.ts';
import type { Origin } from './origin.ts';

// A private round's id begins with its kind. A control's round id and whoever pressed it then name the slot.

export const DAILY_PREFIX = 'day-';
export const SOLO_PREFIX = 'solo-';

export const isPrivateId = (roundId: string): boolean =>
  roundId.startsWith(DAILY_PREFIX) || roundId.startsWith(SOLO_PREFIX);

/** A player has one solo run in each scope. */
export const soloSlotOf = ({ player, scope }: Origin): string => `${player}/${SOLO_PREFIX}${scope}`;

/** A daily round's id names its day and language. Without an id, the slot is the channel's. */
export function slotOf(origin: Origin, roundId = ''): string {
  if (roundId.startsWith(DAILY_PREFIX)) return `${origin.player}/${roundId}`;
  return roundId.startsWith(SOLO_PREFIX) ? soloSlotOf(origin) : origin.channelId;
}

export async function hasOpenPrivateBoard(sql: Sql, origin: Origin): Promise<boolean> {
  return (await hasOpenDaily(sql, origin.player)) || isRunning(await loadRound(sql, soloSlotOf(origin)));
}
