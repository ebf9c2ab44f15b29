import { type View, viewOf } from '../../game/view.ts';
import type { ChannelRound, Round } from '../../store/json.ts';

/** A round with its public view in place of its game. */
export interface Scene extends Pick<Round, 'kind' | 'id' | 'streak'>, Pick<ChannelRound, 'order' | 'listName'> {
  view: View;
}

export function sceneOf(round: Round): Scene {
  const { kind, id, streak, game } = round;
  const { order, listName } = round.kind === 'channel' ? round : {};
  return { kind, id, order, listName, streak, view: viewOf(game) };
}
