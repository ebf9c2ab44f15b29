import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import type { Sheet } from './reader/index.ts';
import type { Table } from './tables.ts';

const START = Buffer.from('\ufeffword,clue');
/** Cells that a spreadsheet or the reader would change. In quotes, they differ from the same text added by hand. */
const NEEDS_QUOTES = /^#|^sep=|;|<|\[sound:|^\s*[•*]|^\d+[.)] |^https?:|^www\.|^clue$/;
/** In many countries a spreadsheet parts columns at semicolons, and would run what follows this one. */
const BEFORE_FORMULA = /;(?=[\s"]*[=＝]|"*[-+@])/g;
/** It keeps a cell text. The reader drops it, as it does any invisible character. */
const ZERO_WIDTH_SPACE = '\u200b';

function csvOf([header = [], ...rows]: Table): string {
  return `\ufeff${header}\n${stringify(rows, { escape_formulas: true, quoted_match: NEEDS_QUOTES })}`;
}

/** CSV that a spreadsheet opens without running anything, and that the reader reads back unchanged. */
export const exportCsv = (table: Table): Buffer =>
  Buffer.from(csvOf(table).replace(BEFORE_FORMULA, `;${ZERO_WIDTH_SPACE}`));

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
  if (table?.[0]?.[1] !== 'clue' || !Buffer.from(csvOf(table)).equals(bytes)) return undefined;
  const rows = table.map((cells, i) => ({ line: i + 1, text: cells.join(), cells }));
  const choice = { hasHeader: true, answers: 0, clues: 1 };
  return { layout: { form: 'commas', sign: ',' }, rows, choice, isVerbatim: true };
}
