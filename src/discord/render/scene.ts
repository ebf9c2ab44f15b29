import type { MatchView } from '../../game/match.ts';
import { rulesOf } from '../../game/modes.ts';
import { type View, viewOf } from '../../game/view.ts';
import type { Blocks } from '../../play/blocks.ts';
import { isForgotten } from '../../round/forgetting.ts';
import { matchOf } from '../../round/ranking.ts';
import type { ChannelRound, Round } from '../../round/round.ts';
import { translator } from '../../text/translate.ts';
import { cutToWidth } from '../../text/width.ts';
import type { Named } from '../../words/list.ts';
import { nameOf } from './text.ts';

/** A round with its public view in place of its game. */
export interface Scene
  extends Pick<Round, 'kind' | 'id' | 'streak' | 'brokenStreak'>,
    Pick<ChannelRound, 'options' | 'pausedBy' | 'isLocked'> {
  list: Named;
  view: View;
  match?: MatchView;
  /** A match keeps its standings even where nothing is booked. */
  showsPoints: boolean;
  /** A player's name as text, cut to `width` if that is given. */
  name(player: string, width?: number): string;
}

export function sceneOf(round: Round, blocks: Blocks): Scene {
  const { kind, id, streak, brokenStreak, game, names } = round;
  const { options, listName = '', listLabel, match, pausedBy, isLocked } = round.kind === 'channel' ? round : {};
  const view = viewOf(game);
  const shownName = (player: string) =>
    isForgotten(round, player) ? translator(view.textLanguage)('someone') : (names[player] ?? '');
  return {
    kind,
    id,
    options,
    list: { name: listName, label: listLabel },
    pausedBy,
    isLocked,
    streak,
    brokenStreak,
    view,
    match: matchOf(round, blocks.in(round)),
    showsPoints: Boolean(match) || (rulesOf(game).earns === 'points' && !game.isUnranked),
    name: (player, width = Infinity) => nameOf(player, cutToWidth(shownName(player), width)),
  };
}
