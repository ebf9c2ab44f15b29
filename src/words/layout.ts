import { tidy } from './entry.ts';
import { cellsIn, type FileRecord, outsideQuotes, type Separator } from './records.ts';

export interface Header {
  line: number;
  separator: Separator;
  wordAt: number;
  clueAt: number;
  width: number;
}

const EARLY_ROWS = 10;
const LONGEST_HEADER = 2000;
const ROW_END = /[,;] {0,8}$/;
const SEPARATORS = ['\t', ';', ','] as const;

export const isComment = ({ text }: FileRecord): boolean => text.trimStart().startsWith('#');

function headerIn(record: FileRecord, separator: Separator, isFirst: boolean): Header | undefined {
  const names = cellsIn(record, separator).map((cell) => tidy(cell).toLowerCase());
  const [wordAt, clueAt] = [names.indexOf('word'), names.indexOf('clue')];
  const header = { line: record.line, separator, wordAt, clueAt, width: names.length };
  if (wordAt >= 0 && clueAt >= 0) return header;
  return isFirst && names.join('') === 'word' && wordAt >= 0 ? { ...header, clueAt: wordAt + 1 } : undefined;
}

/** A first row of just `word`, or an early row with both `word` and `clue`. */
export function findHeader(records: readonly FileRecord[]): Header | undefined {
  const first = records.find((record) => !isComment(record));
  const early = records.slice(0, (first ? records.indexOf(first) : 0) + EARLY_ROWS);
  for (const record of early.filter(({ text }) => text.length <= LONGEST_HEADER && /word/i.test(text))) {
    const header = SEPARATORS.map((separator) => headerIn(record, separator, record === first)).find(Boolean);
    if (header) return header;
  }
  return undefined;
}

/** Commas and semicolons count only when every row has one, so that a list of phrases keeps its own. */
export function findSeparator(records: readonly FileRecord[]): Separator {
  const whole = records.map(outsideQuotes);
  const rows = whole.every((row) => ROW_END.test(row)) ? whole.map((row) => row.replace(ROW_END, '')) : whole;
  if (rows.some((row) => row.trim().includes('\t'))) return '\t';
  const allHave = (pattern: RegExp) => rows.every((row) => pattern.test(row));
  const semicolonsSeparate = allHave(/;/) && !allHave(/^[^,;]*,\S/) && rows.some((row) => /;\s*[^\s;]/.test(row));
  if (semicolonsSeparate) return ';';
  return allHave(/,/) ? ',' : '\t';
}
