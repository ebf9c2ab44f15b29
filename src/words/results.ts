import type { Entry } from '../game/game.ts';
import { keyOf } from './entry.ts';

/** How the games on one answer went. */
export interface Tally {
  played: number;
  solved: number;
  misses: number;
}

export interface AnswerResult {
  entry: Entry;
  tally: Tally;
}

const UNPLAYED: Tally = { played: 0, solved: 0, misses: 0 };

export const missesPerGame = ({ misses, played }: Tally): number => misses / played;

const byHardness = ({ tally: a }: AnswerResult, { tally: b }: AnswerResult) =>
  missesPerGame(b) - missesPerGame(a) || a.solved / a.played - b.solved / b.played;

/** The most misses a game come first, then the least often solved. Unplayed answers come last, in the list's order. */
export function hardestFirst(entries: readonly Entry[], tallies: ReadonlyMap<string, Tally>): AnswerResult[] {
  const results = entries.map((entry) => ({ entry, tally: tallies.get(keyOf(entry)) ?? UNPLAYED }));
  const played = results.filter(({ tally }) => tally !== UNPLAYED);
  return played.sort(byHardness).concat(results.filter(({ tally }) => tally === UNPLAYED));
}
