import type { Language } from '../../../game/languages.ts';
import { wordCount } from '../proportions.ts';
import { doubt, isFilled, type Line, type Row, rowOf, type Sheet } from '../sheet.ts';
import { isComment } from './asides.ts';
import { type Columns, columnsIn, isName, roleOf } from './names.ts';
import { CELLS, rowsOf, type Separator } from './separators.ts';

type Header = Row & { separator: Separator; columns: Columns };

const EARLY_ROWS = 10;
const MOST_COMMENTS = 100;
const LONGEST_HEADER = 1000;

const namesIn = ({ text }: Line, { split }: Separator) => split(text.slice(0, LONGEST_HEADER)).filter(isFilled);

/** Names can be words too: a list may hold "answer" with the meaning "hint", or "name" with "nombre". */
function isHeader(names: string[], isTopRow: boolean, { form }: Separator): boolean {
  const kinds = new Set(names.filter(isName).map((name) => roleOf(name) ?? name));
  const hasWord = names.some((name) => /^words?$/i.test(name.trim()));
  if (!isTopRow) return hasWord && kinds.has('meaning');
  if (kinds.size > 1) return true;
  if (form === 'glossary' || names.some((name) => wordCount(name) > 2)) return false;
  if (names.length > 2) return kinds.has('word');
  return hasWord || (!isName(names[0] ?? '') && kinds.has('meaning'));
}

/** A first row, or an early row under a title, that names two or more columns. */
export function findHeader(lines: readonly Line[], language: Language, separators: Separator[]): Header | undefined {
  const firstAt = lines.slice(0, MOST_COMMENTS).findIndex((line) => !isComment(line));
  for (const [index, line] of lines.slice(0, firstAt + EARLY_ROWS).entries()) {
    // A last line such as "word, hint, play" is a list.
    const isLast = index === lines.length - 1 && !/^word\W+clue$/i.test(line.text);
    if (line.text.length > LONGEST_HEADER || isLast) continue;
    for (const separator of separators.filter(({ pattern }) => pattern.test(line.text))) {
      const cells = separator.split(line.text);
      const names = cells.filter(isFilled);
      const isTitle = (row: Line) => isComment(row) || namesIn(row, separator).length < names.length;
      const columns = names.length > 1 && columnsIn(cells, language);
      const isTopRow = lines.slice(0, index).every(isTitle);
      if (columns && isHeader(names, isTopRow, separator)) return { ...line, cells, separator, columns };
    }
  }
  return undefined;
}

const namesNeither = (name: string) => roleOf(name) === 'category' || roleOf(name) === 'other';

export function sheetUnder(header: Header, lines: readonly Line[], language: Language): Sheet {
  const { separator, columns, cells } = header;
  const { clues } = columns;
  const isPair = cells.filter(isFilled).length === 2;
  const answers = columns.answers ?? (isPair && clues === 1 ? 0 : undefined);
  const mayBeARow = isPair && clues === undefined && !cells.some(namesNeither);
  const all = rowsOf(lines, separator);
  // A meaning in the last column keeps the separators that its writer did not quote.
  if (clues === cells.length - 1 && separator !== CELLS)
    for (const row of all) row.cells[clues] = row.cells.splice(clues).join(separator.sign);
  const { rows, second } = inOneOrder(header, all, language);
  const unclear = answers === undefined || mayBeARow ? doubt('doubt.columns', 'header', header) : undefined;
  const found = unclear ?? (second && doubt('doubt.secondHeader', 'secondHeader', second));
  const choice = { hasHeader: true, answers: answers ?? 0, clues };
  return { layout: separator, rows, choice, doubt: found, isLabelled: true };
}

const hasOnlyNames = ({ cells }: Row) => cells.filter(isFilled).every(isName);

/** Drops later headers. Under one that has its answers and clues elsewhere, they are moved to the first one's columns. */
function inOneOrder(header: Header, all: Row[], language: Language): { rows: Row[]; second?: Row } {
  const { answers = 0, clues } = header.columns;
  const rows: Row[] = [header];
  let current = header.columns;
  let second: Row | undefined;
  for (const row of all) {
    const named = hasOnlyNames(row) ? columnsIn(row.cells, language) : undefined;
    const isReordered = named?.answers !== undefined && named.clues !== undefined && named.answers !== current.answers;
    if (isReordered) {
      current = named;
      second ??= row;
    } else if (row.text !== header.text) {
      const cells = [...row.cells];
      if (second) cells[answers] = row.cells[current.answers ?? 0] ?? '';
      if (second && clues !== undefined) cells[clues] = row.cells[current.clues ?? 0] ?? '';
      rows.push(rowOf(row, cells));
    }
  }
  return { rows, second };
}
