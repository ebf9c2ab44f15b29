import type { MatchView } from '../../game/match.ts';
import { rulesOf } from '../../game/modes.ts';
import { type View, viewOf } from '../../game/view.ts';
import type { Blocks } from '../../play/blocks.ts';
import { isForgotten } from '../../round/forgetting.ts';
import { matchOf } from '../../round/ranking.ts';
import type { ChannelRound, Round, SoloRound } from '../../round/round.ts';
import { translator } from '../../text/translate.ts';
import { cutToWidth } from '../../text/width.ts';
import type { Named } from '../../words/list.ts';
import { nameOf } from './text.ts';

/** A round with its public view in place of its game. */
export interface Scene
  extends Pick<Round, 'kind' | 'id' | 'streak' | 'brokenStreak' | 'options'>,
    Pick<ChannelRound, 'pausedBy' | 'isLocked'> {
  list: Named;
  view: View;
  match?: MatchView;
  /** How far a solo run is, if it is short enough to finish. */
  progress?: { solved: number; size: number };
  /** A match keeps its standings even where nothing is booked. */
  showsPoints: boolean;
  /** A player's name as text, cut to `width` if that is given. */
  name(player: string, width?: number): string;
}

function progressOf({ run: { solved, size }, game }: SoloRound): Scene['progress'] {
  return size ? { solved: solved.length + Number(game.ending === 'won'), size } : undefined;
}

export function sceneOf(round: Round, blocks: Blocks): Scene {
  const { kind, id, streak, brokenStreak, game, names, options, listName = '', listLabel } = round;
  const { match, pausedBy, isLocked } = round.kind === 'channel' ? round : {};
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
    progress: round.kind === 'solo' ? progressOf(round) : undefined,
    showsPoints: Boolean(match) || (kind === 'channel' && rulesOf(game).earnsPoints && !game.isUnranked),
    name: (player, width = Infinity) => nameOf(player, cutToWidth(shownName(player), width)),
  };
}
