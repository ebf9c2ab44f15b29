import type { Entry } from '../game/game.ts';
import type { AnswerResult } from './results.ts';

/** What an export holds: a header, and then the rows. */
export type Table = (string | number)[][];

export function tableOfResults(results: readonly AnswerResult[]): Table {
  const rows = results.map(({ entry, tally }) => [
    entry.answer,
    entry.meaning ?? '',
    tally.played,
    tally.solved,
    tally.misses,
  ]);
  return [['word', 'clue', 'played', 'solved', 'misses'], ...rows];
}

export function tableOfWords(entries: readonly Entry[]): Table {
  return [['word', 'clue'], ...entries.map(({ answer, meaning = '' }) => [answer, meaning])];
}
