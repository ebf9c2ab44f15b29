import type { Game } from '../../game/game.ts';
import { type View, viewOf } from '../../game/view.ts';
import type { Round } from '../../store/rounds.ts';

/** A round with its public view in place of its game. */
export interface Scene extends Pick<Round, 'id' | 'slot' | 'guildId' | 'channelId' | 'order' | 'listName' | 'streak'> {
  view: View;
  progress: number;
}

/** Grows with every change that a player can see. */
export const progressOf = (game: Game): number => game.moves.length + (game.ending ? 1 : 0);

export function sceneOf({ id, slot, guildId, channelId, order, listName, streak, game }: Round): Scene {
  return { id, slot, guildId, channelId, order, listName, streak, view: viewOf(game), progress: progressOf(game) };
}
