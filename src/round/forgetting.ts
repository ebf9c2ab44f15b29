import type { Move } from '../game/game.ts';
import { rulesOf } from '../game/modes.ts';
import { isOver, type Round } from './round.ts';

// A forgotten player's name goes at once. What the rules still need of them goes when the game or match is over.

const ALIAS = 'forgotten ';

export const isForgotten = ({ names }: Round, player: string): boolean => names[player] === null;

/** Whether it is a forgotten player's direct message, or a challenge that they wrote. Such a round goes whole. */
export function isOwnerForgotten(round: Round): boolean {
  return isForgotten(round, round.scope) || (rulesOf(round.game).hasSetter && isForgotten(round, round.game.starter));
}

function withMovesOf<R extends Round>(round: R, player: string, change: (move: Move) => Move): R {
  const moves = round.game.moves.map((move) => (move.player === player ? change(move) : move));
  return { ...round, game: { ...round.game, moves } };
}

export function forgetPlayer(round: Round, player: string): Round {
  const unshown = withMovesOf(round, player, (move) => ({ ...move, echo: undefined }));
  return withoutTraces({ ...unshown, names: { ...round.names, [player]: null } });
}

const withoutWrongWord = (move: Move): Move => (move.kind === 'word' && !move.cells ? { ...move, letters: '' } : move);

/** Once a round is over, an alias takes the place of each forgotten id, and the words that they tried go. */
export function withoutTraces<R extends Round>(round: R): R {
  if (!isOver(round)) return round;
  const ids = Object.keys(round.names).filter((player) => isForgotten(round, player) && !player.startsWith(ALIAS));
  return ids.reduce((rest, id, place) => {
    const text = JSON.stringify(withMovesOf(rest, id, withoutWrongWord));
    return JSON.parse(text.replaceAll(`"${id}"`, `"${ALIAS}${round.version}.${place}"`));
  }, round);
}
