import { outsideNotes } from '../notes.ts';
import { most, nearlyAll } from '../proportions.ts';
import { type Layout, type Line, type Row, rowOf } from '../sheet.ts';
import { cellSplitter, LONGEST_ROW, outsideQuotes } from './lines.ts';

export interface Separator extends Required<Layout> {
  pattern: RegExp;
  split(row: string): string[];
}

const WHOLLY_QUOTED = /^\s*"([^"]*)"\s*$/;

/** A glossary's row is split once, at the first sign. */
function glossary(sign: string, pattern: RegExp): Separator {
  const split = (row: string) => {
    const found = pattern.exec(row);
    const parts = found ? [row.slice(0, found.index), row.slice(found.index + found[0].length)] : [row];
    return parts.map((part) => part.replace(WHOLLY_QUOTED, '$1'));
  };
  return { form: 'glossary', sign, pattern, split };
}

export const TAB: Separator = { form: 'tabs', sign: '\t', pattern: /\t/, split: cellSplitter('\t') };
export const BAR: Separator = { form: 'bars', sign: '|', pattern: /\|/, split: cellSplitter('|') };
export const SEMICOLON: Separator = { form: 'semicolons', sign: ';', pattern: /;/, split: cellSplitter(';') };
export const COMMA: Separator = { form: 'commas', sign: ',', pattern: /,/, split: cellSplitter(',') };
/** A workbook's cells, which hold no tab by then. Nothing else in them parts or encloses anything. */
export const CELLS: Separator = { form: 'cells', sign: '\t', pattern: /\t/, split: (row) => row.split('\t') };
export const GLOSSARY = [
  glossary(': ', /(?<!\d):{1,2}(?!\/\/)|:(?![\d/])/),
  glossary(' = ', /=>?/),
  glossary(' - ', /\s(?:-{1,2}>?|[–→])(?=\s|$)|—/),
];
export const SEPARATORS = [TAB, BAR, SEMICOLON, COMMA, ...GLOSSARY];

const ROW_END = /[,;]\s{0,8}$/;

function withoutRowEnds(rows: string[]): string[] {
  const isEnded = (row: string, i: number) => ROW_END.test(row) || (i === rows.length - 1 && !/[,;]/.test(row));
  return rows.every(isEnded) ? rows.map((row) => row.replace(ROW_END, '')) : rows;
}

/** The separator that nearly every row has. Of several it is the earliest, since meanings hold punctuation. */
export function commonSeparator(lines: readonly Line[], choices: readonly Separator[]): Separator | undefined {
  const rows = withoutRowEnds(lines.map(({ text }) => outsideNotes(outsideQuotes(text))));
  const common = choices.filter(({ pattern }) => nearlyAll(rows, (row) => pattern.test(row)));
  if (common.includes(BAR)) return BAR;
  const hasSemicolonColumns =
    rows.some((row) => /;\s*[^\s;]/.test(row)) && !rows.every((row) => /^[^,;]*,\S/.test(row));
  const loser = common.includes(SEMICOLON) && hasSemicolonColumns ? COMMA : SEMICOLON;
  const precedes = (a: Separator, b: Separator) => most(rows, (row) => row.search(a.pattern) < row.search(b.pattern));
  return common.filter((separator) => separator !== loser).sort((a, b) => (precedes(a, b) ? -1 : 1))[0];
}

export const rowsOf = (lines: readonly Line[], { split }: Separator): Row[] =>
  lines.map((line) => rowOf(line, split(line.text.slice(0, LONGEST_ROW))));
