import type { Setup } from '../game/game.ts';
import type { Match } from '../game/match.ts';
import { isRefusal } from '../game/refusal.ts';
import type { Message } from '../text/catalogue.ts';
import { type Draw, type Drawn, draw, modeOf, type WordFilter } from '../words/draw.ts';
import type { WordList } from '../words/list.ts';
import type { ListChoice } from './categories.ts';

/** Draws a round's answer. A match on a locked list repeats none, so it is cut to the answers that fit. */
export function drawRound(
  lists: readonly WordList[],
  filter: WordFilter,
  recent: readonly string[],
  match: Match | undefined,
  isLocked: boolean,
): (Draw & { match?: Match }) | Message {
  const drawn = draw(lists, { earlier: match?.earlier, skipped: match?.skipped, ...filter }, recent);
  if (!match || !isLocked) return isRefusal(drawn) ? drawn : { match, ...drawn };
  const isFirst = match.earlier.length === 0 && !match.skipped;
  if (isRefusal(drawn) && isFirst) return drawn;
  if (isRefusal(drawn) || drawn.unmetCount === 0) return { code: 'match.outOfWords' };
  const rounds = isFirst ? Math.min(match.rounds, drawn.unmetCount) : match.rounds;
  return { ...drawn, match: { ...match, rounds, isFinal: drawn.unmetCount === 1 } };
}

export function setupOf({ options }: ListChoice, { list, candidates }: Drawn): Setup {
  const { language: fallbackLanguage, lives, clue: hasFreeClue } = options;
  return { mode: modeOf(options), language: list.language, fallbackLanguage, lives, candidates, hasFreeClue };
}

/** What a round keeps of where its answer came from. */
export function sourceOf({ options, upload }: ListChoice, { list }: Drawn) {
  return { options, listName: list.name, listLabel: upload?.label ?? undefined, isOwnList: Boolean(upload) };
}
