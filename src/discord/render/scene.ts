import { type MatchView, viewOfMatch } from '../../game/match.ts';
import { type View, viewOf } from '../../game/view.ts';
import type { ChannelRound, Round } from '../../round/round.ts';
import { nameOf } from './text.ts';

/** A round with its public view in place of its game. */
export interface Scene
  extends Pick<Round, 'kind' | 'id' | 'streak' | 'brokenStreak'>,
    Pick<ChannelRound, 'order' | 'listName' | 'pausedBy'> {
  view: View;
  match?: MatchView;
  name(player: string): string;
}

export function sceneOf(round: Round): Scene {
  const { kind, id, streak, brokenStreak, game, names } = round;
  const { order, listName, match, pausedBy } = round.kind === 'channel' ? round : {};
  const name = (player: string) => nameOf(player, names[player]);
  return {
    kind,
    id,
    order,
    listName,
    pausedBy,
    streak,
    brokenStreak,
    view: viewOf(game),
    match: match && viewOfMatch(match, game),
    name,
  };
}
