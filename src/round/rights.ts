import { isAbandoned } from '../game/fair-play.ts';
import { lastActiveAt } from '../game/game.ts';
import { rulesOf } from '../game/modes.ts';
import { ageOf } from '../support/clock.ts';
import { type IsBlocked, tiedIn } from './ranking.ts';
import { awaitsNextRound, type ChannelRound, isOver, isRunning } from './round.ts';

const TIE_WAITS_MS = 3_600_000;

export interface Asker {
  player: string;
  isModerator: boolean;
}

export interface Rights {
  /** End the game, and its match with it. */
  mayStop: boolean;
  /** Void a match's current word. */
  maySkip: boolean;
  /** Start another game in its channel. */
  mayReplace: boolean;
  /** Press Next round or Tie-break, when the match offers one. */
  mayContinue: boolean;
}

/** A starter's right lasts until someone else has moved. It comes back between rounds, and a setter never loses it. */
function isStartersToStop(round: ChannelRound, player: string): boolean {
  const { game, match } = round;
  if (player !== (match ?? game).starter) return false;
  if (rulesOf(game).hasSetter || awaitsNextRound(round)) return true;
  if (match?.othersHaveMoved) return false;
  const earlier = match?.earlier.flatMap(({ points }) => Object.keys(points)) ?? [];
  return [...earlier, ...game.moves.map((move) => move.player)].every((other) => other === player);
}

/** What someone may do to a channel's round, other than guess. */
export function rightsOf(round: ChannelRound, { player, isModerator }: Asker, now: number): Rights {
  const isOpen = !round.isLocked;
  const isAnyones = isOpen && isAbandoned(round.game, now);
  return {
    mayStop: !isOver(round) && (isModerator || isAnyones || (isOpen && isStartersToStop(round, player))),
    maySkip: isModerator && isRunning(round) && round.match !== undefined,
    mayReplace: isOver(round) || (isAnyones && !isRunning(round)),
    mayContinue: isModerator || isOpen,
  };
}

/** A tie on a locked list waits for its host's Tie-break, which another game in the channel would void. */
export function isTieWaiting(round: ChannelRound, { isModerator }: Asker, isBlocked: IsBlocked, now: number): boolean {
  if (isModerator || !round.isLocked) return false;
  return ageOf(lastActiveAt(round.game), now) < TIE_WAITS_MS && tiedIn(round, isBlocked) !== undefined;
}
