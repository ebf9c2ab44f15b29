import { setImmediate } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import type { Entry } from '../game/game.ts';
import type { Sheet } from './reader/index.ts';
import type { AnswerResult } from './results.ts';

const START = Buffer.from('\ufeffword,clue');
/** Cells that a spreadsheet or the reader would change. In quotes, they differ from the same text added by hand. */
const NEEDS_QUOTES = /^#|^sep=|;|<|\[sound:|^\s*[•*]|^\d+[.)] |^https?:|^www\.|^clue$/;

const ROWS_BETWEEN_YIELDS = 200;

const linesOf = (rows: unknown[][]) => stringify(rows, { escape_formulas: true, quoted_match: NEEDS_QUOTES });
const csvOf = ([header = [], ...rows]: unknown[][]) => Buffer.from(`\ufeff${header}\n${linesOf(rows)}`);

/** CSV that a spreadsheet opens without running anything, and that the reader reads back unchanged. */
export function exportWords(entries: readonly Entry[]): Buffer {
  return csvOf([['word', 'clue'], ...entries.map(({ answer, meaning = '' }) => [answer, meaning])]);
}

/** The same, with each answer's tally. */
export async function exportResults(results: readonly AnswerResult[]): Promise<Buffer> {
  const cellsOf = ({ entry, tally }: AnswerResult) => [
    entry.answer,
    entry.meaning,
    tally.played,
    tally.solved,
    tally.misses,
  ];
  const parts = [csvOf([['word', 'clue', 'played', 'solved', 'misses']])];
  for (let first = 0; first < results.length; first += ROWS_BETWEEN_YIELDS) {
    parts.push(Buffer.from(linesOf(results.slice(first, first + ROWS_BETWEEN_YIELDS).map(cellsOf))));
    await setImmediate();
  }
  return Buffer.concat(parts);
}

function cellsIn(bytes: Buffer): string[][] | undefined {
  try {
    return parse(bytes, { bom: true });
  } catch {
    return undefined;
  }
}

/** The rows of a file that is, byte for byte, what an export of them would be. Any other has been edited. */
export function sheetOfExport(bytes: Buffer): Sheet | undefined {
  if (!START.equals(bytes.subarray(0, START.length))) return undefined;
  const table = cellsIn(bytes);
  if (table?.[0]?.[1] !== 'clue' || !csvOf(table).equals(bytes)) return undefined;
  const rows = table.map((cells, i) => ({ line: i + 1, text: cells.join(), cells }));
  const choice = { hasHeader: true, answers: 0, clues: 1 };
  return { layout: { form: 'commas', sign: ',' }, rows, choice, isVerbatim: true };
}
