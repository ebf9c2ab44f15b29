import { nearlyAll } from '../shares.ts';
import { type Doubt, doubt, type Line, type Row, rowOf } from '../sheet.ts';
import type { Header } from './header.ts';
import { cellsOf, LONGEST_ROW } from './lines.ts';
import { type Separator, splitOnce } from './separators.ts';

const SERIAL_NUMBER = /^\s*#?\d+\s*$/;
const WHOLLY_QUOTED = /^\s*"([^"]*)"\s*$/;

const isFilled = (cell: string) => /[^\s\p{Cf}]/u.test(cell);

export function split(lines: readonly Line[], { sign, delimiter }: Separator): string[][] {
  if (delimiter) return cellsOf(lines, delimiter);
  return lines.map(({ text }) =>
    splitOnce(text.slice(0, LONGEST_ROW), sign).map((part) => part.replace(WHOLLY_QUOTED, '$1')),
  );
}

export function rowsUnder(header: Header, lines: readonly Line[]): Row[] {
  const { separator, wordAt, meaningAt = -1, width } = header;
  const table = split(lines, separator);
  return lines.map((line, i) => {
    const cells = table[i] ?? [];
    // A meaning in the last column keeps the separators that its writer did not quote.
    const meaning = meaningAt === width - 1 ? cells.slice(meaningAt).join(separator.delimiter) : cells[meaningAt];
    return rowOf(line, cells[wordAt] ?? '', meaning ?? '');
  });
}

/** With no header there is room for an answer and a meaning, perhaps after a serial number. */
export function unlabelledRows(lines: readonly Line[], separator: Separator): Row[] | Doubt {
  const table = split(lines, separator);
  const filled = table.map((cells) => cells.filter(isFilled));
  const isSerial = ([first = '', second]: string[]) => second !== undefined && SERIAL_NUMBER.test(first);
  const hasSerials = nearlyAll(filled, isSerial);
  const indentOf = (i: number) => table[i]?.findIndex(isFilled) ?? 0;
  const firstPair = filled.findIndex((cells) => cells.length > 1);
  const answerIndent = firstPair < 0 ? Infinity : indentOf(firstPair);
  const tooWide = lines.find((_, i) => (filled[i]?.length ?? 0) > (hasSerials ? 3 : 2));
  if (tooWide) return doubt('fileAmbiguous', tooWide);
  return lines.map((line, i) => {
    const cells = filled[i] ?? [];
    const [answer = '', meaning = ''] = hasSerials && isSerial(cells) ? cells.slice(1) : cells;
    const hasOnlyMeaning = cells.length === 1 && indentOf(i) > answerIndent;
    return hasOnlyMeaning ? rowOf(line, '', answer) : rowOf(line, answer, meaning);
  });
}
