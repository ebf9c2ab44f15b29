import type { Move } from '../game/game.ts';
import { isOver, type Round } from './round.ts';

const ALIAS = 'forgotten ';

export const isForgotten = ({ names }: Round, player: string): boolean => names[player] === null;

/** Takes a player's name and the words that they typed out of a round. */
export function forgetPlayer(round: Round, player: string): Round {
  const unsaid = (move: Move): Move => (move.player === player ? { ...move, echo: undefined } : move);
  const game = { ...round.game, moves: round.game.moves.map(unsaid) };
  return withoutForgottenIds({ ...round, game, names: { ...round.names, [player]: null } });
}

/** Fair play needs a forgotten player's id until the game or match is over. Then an alias takes its place. */
export function withoutForgottenIds<R extends Round>(round: R): R {
  if (!isOver(round)) return round;
  const ids = Object.keys(round.names).filter((player) => isForgotten(round, player) && !player.startsWith(ALIAS));
  return ids.reduce((rest, id, place) => {
    const aliased = JSON.stringify(rest).replaceAll(`"${id}"`, `"${ALIAS}${round.version}.${place}"`);
    return { ...JSON.parse(aliased), scope: round.scope };
  }, round);
}
