import { isAbandoned } from '../game/fair-play.ts';
import { rulesOf } from '../game/modes.ts';
import { awaitsNextRound, type ChannelRound, isOver, isRunning } from './round.ts';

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
  const earlier = match?.earlier.flatMap(({ points }) => Object.keys(points)) ?? [];
  return [...earlier, ...game.moves.map((move) => move.player)].every((other) => other === player);
}

/** What someone may do to a channel's round, other than guess. Every command, button and form asks here. */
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
