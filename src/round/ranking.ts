import { type MatchView, viewOfMatch } from '../game/match.ts';
import { isForgotten } from './forgetting.ts';
import type { Round } from './round.ts';

export type IsBlocked = (player: string) => boolean;

/**
 * A round's match as it stands now. A player is ranked unless they are blocked or forgotten, and in a tie-break only the
 * tied can win. Nothing stores a winner, so a block, an unblock or a `forget` has only to redraw the board.
 */
export function matchOf(round: Round, isBlocked: IsBlocked): MatchView | undefined {
  if (round.kind !== 'channel' || !round.match) return undefined;
  return viewOfMatch(round.match, round.game, (player) => !isBlocked(player) && !isForgotten(round, player));
}

/** Those whom a Tie-break would be for, if the board offers one. */
export function tiedIn(round: Round, isBlocked: IsBlocked): string[] | undefined {
  const result = matchOf(round, isBlocked)?.result;
  return result?.offersTieBreak ? result.winners : undefined;
}
