import { parse } from 'csv-parse/sync';
import { decodeHTMLStrict } from 'entities/decode';
import type { Line } from '../sheet.ts';

export const BREAK_IN_CELL = '\v';
/** Of a longer row, only this much is looked at. */
export const LONGEST_ROW = 10_000;
/** Stands for a quotation mark that is text, and encloses no cell. */
export const LITERAL_QUOTE = '\uffff';
/** Ends a workbook's time, date or fraction, which its sheet may show in another way. It is invisible. */
export const FORMATTED = '\u2063';

// Other words in angle brackets, such as <noun>, are their writer's own.
const INLINE = '[abiqsu]|em|strong|span|font|su[bp]|small|big|mark|code|tt|ins|del|abbr|cite|ruby|rb|img|audio|source';
const BLOCK = 'p|br|hr|div|li|[dou]l|d[dt]|h\\d|table|thead|tbody|t[dhr]|r[pt]|pre|center|blockquote';
const INLINE_TAG = new RegExp(`</?(?:${INLINE})(?:\\s[^<>]*)?/?>|\\[sound:[^[\\]]*\\]`, 'gi');
const BLOCK_TAG = new RegExp(`</?(?:${BLOCK})(?:\\s[^<>]*)?/?>`, 'gi');
/** A spreadsheet pads each row with empty cells, even thousands of them. Uncut, they make a header too long to be one. */
const PADDING = /(?<![\t,;])([\t,;]{30})[\t,;]+$/;
const BLANK = /^[\s,;"\p{Cf}]*$/u;

const quotedCell = (delimiters: string) =>
  `(?<![^\\n${delimiters}]) {0,8}"[^"]*(?:""[^"]*)*" {0,8}(?![^\\n${delimiters}])`;
const QUOTED_CELL = new RegExp(quotedCell('\t,;|'), 'g');
const ROW = new RegExp(`((?:${QUOTED_CELL.source}|[^\\n\\t,;|]+|[\\t,;|])*)\\n?`, 'g');

/** Tags and entities hold colons, commas and semicolons, so they go before any separator is looked for. */
export const withoutMarkup = (text: string): string =>
  decodeHTMLStrict(text.replace(INLINE_TAG, '').replace(BLOCK_TAG, BREAK_IN_CELL).replaceAll('&quot;', LITERAL_QUOTE));

/** The filled rows, up to one past `most`. They are found before cells, so a stray quote cannot swallow the rest. */
export function linesOf(text: string, most: number): Line[] {
  const lines: Line[] = [];
  let line = 1;
  for (const [, row = ''] of text.matchAll(ROW)) {
    const parts = row.split('\n');
    const text = withoutMarkup(parts.join(BREAK_IN_CELL)).replace(PADDING, '$1');
    if (!BLANK.test(text) && lines.push({ line, text }) > most) break;
    line += parts.length;
  }
  return lines;
}

/** A row with its quoted cells masked, so that any separator left in it is a real one. */
export const outsideQuotes = (text: string): string => text.slice(0, LONGEST_ROW).replace(QUOTED_CELL, 'x');

/** Each cell of one long line, as a line of its own, up to one past `most`. */
export function itemsOf({ line, text }: Line, delimiter: string, most: number): Line[] {
  const items = text.match(new RegExp(`${quotedCell(delimiter)}|[^${delimiter}]+`, 'g')) ?? [];
  const filled = items.filter((item) => !BLANK.test(item));
  return filled.slice(0, most + 1).map((item) => ({ line, text: item }));
}

/** Gives the way to split a row. A quote that does not enclose a whole cell is part of the text. */
export function cellSplitter(delimiter: string): (row: string) => string[] {
  const quotes = new RegExp(`${quotedCell(delimiter)}|"`, 'g');
  const shield = (found: string) => (found === '"' ? LITERAL_QUOTE : found.trim());
  const parseRow = (row: string) => parse(row.replace(quotes, shield), { delimiter, record_delimiter: '\n' })[0] ?? [];
  // Only quotes call for the parser, which is slow over rows of unequal length.
  return (row) => (row.includes('"') ? parseRow(row) : row.split(delimiter));
}
