import { parse } from 'csv-parse/sync';
import { MOST_ROWS } from '../limits.ts';
import type { Line } from '../sheet.ts';

export type Delimiter = '\t' | ',' | ';' | '|';

export const BREAK_IN_CELL = '\v';
/** Of a longer row, only this much is looked at. */
export const LONGEST_ROW = 10_000;

const STRAY_QUOTE = '\uffff';
const BLANK = /^[\s,;"\p{Cf}]*$/u;

const quotedCell = (delimiters: string) =>
  `(?<![^\\n${delimiters}]) {0,8}"[^"]*(?:""[^"]*)*" {0,8}(?![^\\n${delimiters}])`;
const QUOTED_CELL = new RegExp(quotedCell('\t,;|'), 'g');
const ROW = new RegExp(`((?:${QUOTED_CELL.source}|[^\\n\\t,;|]+|[\\t,;|])*)\\n?`, 'g');

/** The rows that hold anything. They are found before cells, so that a stray quote cannot swallow the rest. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let line = 1;
  for (const [, row = ''] of text.matchAll(ROW)) {
    const parts = row.split('\n');
    if (!BLANK.test(row)) lines.push({ line, text: parts.join(BREAK_IN_CELL) });
    line += parts.length;
  }
  return lines;
}

/** A row with its quoted cells masked, so that any separator left in it is a real one. */
export const outsideQuotes = (text: string): string => text.slice(0, LONGEST_ROW).replace(QUOTED_CELL, 'x');

/** Each cell of one long line, as a line of its own. */
export function itemsOf({ line, text }: Line, delimiter: string): Line[] {
  const items = text.match(new RegExp(`${quotedCell(delimiter)}|[^${delimiter}]+`, 'g')) ?? [];
  return items
    .filter((item) => !BLANK.test(item))
    .slice(0, MOST_ROWS + 1)
    .map((item) => ({ line, text: item }));
}

/** The cells of each line. A quote that does not enclose a whole cell is part of the text. */
export function cellsOf(lines: readonly Line[], delimiter: Delimiter): string[][] {
  const quotes = new RegExp(`${quotedCell(delimiter)}|"`, 'g');
  const shield = (found: string) => (found === '"' ? STRAY_QUOTE : found.trim());
  const cellsIn = (row: string): string[] => {
    // Only quotes call for the parser, which is slow over rows of unequal length.
    if (!row.includes('"')) return row.split(delimiter);
    const [cells = []] = parse(row.replace(quotes, shield), { delimiter, record_delimiter: '\n' });
    return cells.map((cell) => cell.replaceAll(STRAY_QUOTE, '"'));
  };
  return lines.map(({ text }) => cellsIn(text.slice(0, LONGEST_ROW)));
}
