import { type Action, act, hasTimedOut } from '../game/moves.ts';
import { isRefusal } from '../game/refusal.ts';
import type { Round } from '../store/json.ts';
import { isRunning } from '../store/rounds.ts';
import { isNewer } from '../support/ids.ts';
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

/** What happens to a game under way. */
export class Turns {
  constructor(private readonly slots: Slots) {}

  /** Acts on the game that a control names, or without `roundId` on the channel's. */
  take(origin: Origin, action: Action, roundId?: string): Promise<Outcome> {
    const over = { code: !roundId ? 'noGame' : isDailyId(roundId) ? 'dailyOver' : 'gameOver' } as const;
    return this.slots.change(slotOf(origin, roundId), origin.id, (round) => {
      // A command from before the game began was not meant for it.
      if (!isRunning(round, roundId) || (!roundId && isNewer(round.id, origin.id))) return over;
      // Idle games are left to the sweep, but a daily game must not take one move after midnight.
      if (hasTimedOut(round.game, Infinity, this.slots.now())) return timedOut(round);
      const game = act(round.game, origin.player, screened(action, round), this.slots.now());
      if (isRefusal(game)) return game;
      return round.kind === 'daily' ? { ...round, game } : { ...round, game, isOutOfReach: !origin.address.canPost };
    });
  }

  timeOut(slot: string, idleMs: number): Promise<Outcome> {
    return this.slots.change(slot, undefined, (round) =>
      round && hasTimedOut(round.game, idleMs, this.slots.now()) ? timedOut(round) : { code: 'noGame' },
    );
  }

  claimBoardMove(origin: Origin, roundId?: string): Promise<Outcome> {
    return this.slots.change(origin.channelId, origin.id, (round) => {
      if (!isRunning(round, roundId) || round.kind !== 'channel') return { code: roundId ? 'gameOver' : 'noGame' };
      const justMoved = this.slots.now() - (round.boardMovedAt ?? -Infinity) < BOARD_MOVE_MS;
      return justMoved
        ? { code: 'boardJustMoved' }
        : { ...round, boardMovedAt: this.slots.now(), poster: origin.address };
    });
  }
}
