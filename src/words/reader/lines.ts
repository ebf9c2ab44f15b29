import { parse } from 'csv-parse/sync';
import type { Line } from './sheet.ts';
import { gather, type Steps } from './steps.ts';

export type Delimiter = '\t' | ',' | ';' | '|';

export const BREAK_IN_CELL = '\v';
/** Of a longer row, only this much is looked at. */
export const LONGEST_ROW = 10_000;

const STRAY_QUOTE = '\uffff';
const BATCH_CHARACTERS = 1000;
const BLANK = /^[\s,;"\p{Cf}]*$/u;

const quotedCell = (delimiters: string) =>
  `(?<![^\\n${delimiters}]) {0,8}"[^"]*(?:""[^"]*)*" {0,8}(?![^\\n${delimiters}])`;
const QUOTED_CELL = new RegExp(quotedCell('\t,;|'), 'g');
const ROW = new RegExp(`((?:${QUOTED_CELL.source}|[^\\n\\t,;|]+|[\\t,;|])*)\\n?`, 'g');

export function* withPlainBreaks(text: string): Steps<string> {
  // A piece never ends between CR and LF.
  const pieces = text.matchAll(/.{1,1000}\n?/gs);
  return (yield* gather(pieces, ([piece]) => piece.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n'))).join('');
}

/** The rows that hold anything. They are found before cells, so that a stray quote cannot swallow the rest. */
export function linesOf(text: string): Steps<Line[]> {
  let next = 1;
  return gather(text.matchAll(ROW), ([, row = '']) => {
    const parts = row.split('\n');
    const line = next;
    next += parts.length;
    return BLANK.test(row) ? undefined : { line, text: parts.join(BREAK_IN_CELL) };
  });
}

/** A row with its quoted cells masked, so that any separator left in it is a real one. */
export const outsideQuotes = (text: string): string => text.slice(0, LONGEST_ROW).replace(QUOTED_CELL, 'x');

/** Each cell of one long line, as a line of its own. */
export function itemsOf({ line, text }: Line, delimiter: string): Steps<Line[]> {
  const items = text.matchAll(new RegExp(`${quotedCell(delimiter)}|[^${delimiter}]+`, 'g'));
  return gather(items, ([item]) => (BLANK.test(item) ? undefined : { line, text: item }));
}

/** The cells of each line. A quote that does not enclose a whole cell is part of the text. */
export function* cellsOf(lines: readonly Line[], delimiter: Delimiter): Steps<string[][]> {
  const quotes = new RegExp(`${quotedCell(delimiter)}|"`, 'g');
  const shield = (found: string) => (found === '"' ? STRAY_QUOTE : found.trim());
  const table: string[][] = [];
  let batch = '';
  for (const [index, { text }] of lines.entries()) {
    batch += `${text.slice(0, LONGEST_ROW).replace(quotes, shield)}\n`;
    if (batch.length < BATCH_CHARACTERS && index < lines.length - 1) continue;
    for (const cells of parse(batch, { delimiter, record_delimiter: '\n', relax_column_count: true }))
      table.push(cells.map((cell) => cell.replaceAll(STRAY_QUOTE, '"')));
    batch = '';
    yield;
  }
  return table;
}
