import type { Entry } from '../game/game.ts';
import { isRefusal } from '../game/refusal.ts';
import { type Difficulty, type Drawn, draw, type NothingFits, REMEMBERED_ANSWERS, remember, thirdOf } from './draw.ts';
import { keyOf } from './entry.ts';
import type { WordList } from './list.ts';

/** One word in so many is a lost one, so that it comes back even on a list too long to finish. */
const LOST_WORD_EVERY = 4;

/** One player's way through a list, up to the word being played. Answers are held by their keys, oldest first. */
export interface Run {
  solved: readonly string[];
  lost: readonly string[];
  played: number;
  /** How many answers there are to solve, unless that is more than a run remembers. */
  size?: number;
}

export const NEW_RUN: Run = { solved: [], lost: [], played: 0 };

export function afterWord(run: Run, entry: Entry, isSolved: boolean): Run {
  const lost = run.lost.filter((key) => key !== keyOf(entry));
  const sorted = isSolved ? { solved: remember(run.solved, entry), lost } : { lost: remember(lost, entry) };
  return { ...run, ...sorted, played: run.played + 1 };
}

/** The list may have been edited since the last word. Once all of it is solved, the run starts afresh. */
function fitted(run: Run, lists: readonly WordList[], difficulty: Difficulty | undefined): Run {
  const thirds = lists.map((list) => thirdOf(list.easiestFirst, difficulty));
  if (thirds.reduce((count, { length }) => count + length, 0) > REMEMBERED_ANSWERS) return { ...run, size: undefined };
  const keys = new Set(thirds.flat().map(({ entry }) => keyOf(entry)));
  const solved = run.solved.filter((key) => keys.has(key));
  if (solved.length >= keys.size) return { ...NEW_RUN, size: keys.size };
  return { ...run, solved, lost: run.lost.filter((key) => keys.has(key)), size: keys.size };
}

function find(key: string, lists: readonly WordList[]): Drawn | undefined {
  for (const list of lists) {
    const word = list.easiestFirst.find(({ entry }) => keyOf(entry) === key);
    if (word) return { list, candidates: [word.entry] };
  }
  return undefined;
}

/** Draws a run's next word. The `last` one comes again at once only if nothing else is left. */
export function drawInRun(
  lists: readonly WordList[],
  difficulty: Difficulty | undefined,
  before: Run,
  last?: Entry,
): (Drawn & { run: Run }) | NothingFits {
  const run = fitted(before, lists, difficulty);
  const met = [...run.solved, ...run.lost, ...(last ? [keyOf(last)] : [])];
  const drawn = draw(lists, { difficulty }, met);
  if (isRefusal(drawn)) return drawn;
  const [oldest] = run.lost;
  const hasMetAll = drawn.recent !== met;
  const isDue = (run.played + 1) % LOST_WORD_EVERY === 0 && oldest !== (last && keyOf(last));
  if (!oldest || !(hasMetAll || isDue)) return { ...drawn, run };
  const found = find(oldest, lists);
  return found ? { ...found, run } : { ...drawn, run: { ...run, lost: run.lost.slice(1) } };
}
