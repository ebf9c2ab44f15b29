import { most, nearlyAll } from '../shares.ts';
import type { Form, Line } from '../sheet.ts';
import { type Delimiter, outsideQuotes } from './lines.ts';

/** A delimiter parts a table's cells, which may be quoted. A glossary's row is parted once, at the first sign. */
export interface Separator {
  form: Form;
  sign: RegExp;
  delimiter?: Delimiter;
}

export const TAB: Separator = { form: 'tabs', sign: /\t/, delimiter: '\t' };
export const BAR: Separator = { form: 'bars', sign: /\|/, delimiter: '|' };
export const SEMICOLON: Separator = { form: 'semicolons', sign: /;/, delimiter: ';' };
export const COMMA: Separator = { form: 'commas', sign: /,/, delimiter: ',' };
export const GLOSSARY: Separator[] = [
  { form: 'glossary', sign: /(?<!\d):{1,2}(?!\/\/)|:(?!\d)/ },
  { form: 'glossary', sign: /=>?/ },
  { form: 'glossary', sign: /\s(?:-{1,2}>?|[–→])(?=\s|$)|—/ },
];
export const SEPARATORS = [TAB, BAR, SEMICOLON, COMMA, ...GLOSSARY];

const ROW_END = /[,;]\s{0,8}$/;

function withoutRowEnds(rows: string[]): string[] {
  const isEnded = (row: string, i: number) => ROW_END.test(row) || (i === rows.length - 1 && !/[,;]/.test(row));
  return rows.every(isEnded) ? rows.map((row) => row.replace(ROW_END, '')) : rows;
}

/** The separator that nearly every row has. Of several it is the earliest, since meanings hold punctuation. */
export function commonSeparator(lines: readonly Line[], choices: readonly Separator[]): Separator | undefined {
  const rows = withoutRowEnds(lines.map(({ text }) => outsideQuotes(text)));
  const common = choices.filter(({ sign }) => nearlyAll(rows, (row) => sign.test(row)));
  if (common.includes(BAR)) return BAR;
  const hasSemicolonColumns =
    rows.some((row) => /;\s*[^\s;]/.test(row)) && !rows.every((row) => /^[^,;]*,\S/.test(row));
  const loser = common.includes(SEMICOLON) && hasSemicolonColumns ? COMMA : SEMICOLON;
  const precedes = (a: Separator, b: Separator) => most(rows, (row) => row.search(a.sign) < row.search(b.sign));
  return common.filter((separator) => separator !== loser).sort((a, b) => (precedes(a, b) ? -1 : 1))[0];
}

export function splitOnce(text: string, sign: RegExp): [string, string] {
  const found = sign.exec(text);
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text, ''];
}
