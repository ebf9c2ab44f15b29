import { type Action, act, hasTimedOut } from '../game/moves.ts';
import { isRefusal } from '../game/refusal.ts';
import { isRunning, type Round } from '../store/rounds.ts';
import { isObscene } from '../words/blocklist.ts';
import { isDailyId, slotOf } from './daily.ts';
import type { Origin } from './origin.ts';
import type { Outcome, Slots } from './slots.ts';

const BOARD_MOVE_MS = 10_000;

const timedOut = (round: Round): Round => ({ ...round, game: { ...round.game, ending: 'timedOut' } });

function screened(action: Action, { game }: Round): Action {
  const isWord = action.kind === 'guess' && action.text.length > 1;
  return isWord ? { isObscene: isObscene(action.text, game.language), ...action } : action;
}

/** Acts on the game that a control names, or without `roundId` on the channel's. */
export function takeTurn(slots: Slots, origin: Origin, action: Action, roundId?: string): Promise<Outcome> {
  const over = { code: !roundId ? 'noGame' : isDailyId(roundId) ? 'dailyOver' : 'gameOver' } as const;
  return slots.change(slotOf(origin, roundId), origin.id, (round) => {
    if (!isRunning(round, roundId)) return over;
    // Idle games are left to the sweep, but a daily game must not take one move after midnight.
    if (hasTimedOut(round.game, Infinity, slots.now())) return timedOut(round);
    const game = act(round.game, origin.player, screened(action, round), slots.now());
    return isRefusal(game) ? game : { ...round, game };
  });
}

export function timeOut(slots: Slots, slot: string, idleMs: number): Promise<Outcome> {
  return slots.change(slot, undefined, (round) => {
    if (!round || !hasTimedOut(round.game, idleMs, slots.now())) return { code: 'noGame' };
    return timedOut(round);
  });
}

export function claimBoardMove(slots: Slots, origin: Origin, roundId?: string): Promise<Outcome> {
  return slots.change(origin.channelId, origin.id, (round) => {
    if (!isRunning(round, roundId)) return { code: roundId ? 'gameOver' : 'noGame' };
    const justMoved = round.boardMovedAt !== undefined && slots.now() - round.boardMovedAt < BOARD_MOVE_MS;
    return justMoved ? { code: 'boardJustMoved' } : { ...round, boardMovedAt: slots.now() };
  });
}

export const isNewer = (messageId: string, than: string | undefined): boolean =>
  !than || (messageId !== than && BigInt(messageId) > BigInt(than));

/** The newest message is a round's board, whoever posted it. Gives the message that thereby lost its place. */
export async function recordBoard(slots: Slots, slot: string, roundId: string, boardId: string) {
  let displaced: string | undefined;
  await slots.change(slot, undefined, (round) => {
    if (round?.id !== roundId || round.boardId === boardId) return { code: 'done' };
    const wins = isNewer(boardId, round.boardId);
    displaced = wins ? round.boardId : boardId;
    return wins ? { ...round, boardId } : { code: 'done' };
  });
  return displaced;
}
