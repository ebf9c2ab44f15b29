import type { Language } from '../../../game/languages.ts';
import { wordCount } from '../shares.ts';
import { type Doubt, doubt, type Line } from '../sheet.ts';
import { isComment } from './asides.ts';
import { columnsIn, isName, roleOf } from './names.ts';
import { SEPARATORS, type Separator } from './separators.ts';
import { split } from './split.ts';

export interface Header extends Line {
  separator: Separator;
  wordAt: number;
  meaningAt?: number;
  width: number;
}

const EARLY_ROWS = 10;
const MOST_COMMENTS = 100;
const LONGEST_HEADER = 1000;

const cellsIn = ({ line, text }: Line, separator: Separator) =>
  split([{ line, text: text.slice(0, LONGEST_HEADER) }], separator)
    .flat()
    .map((cell) => cell.trim());

/** Names can be words too: a list may hold "answer" with the meaning "hint", or "name" with "nombre". */
function isHeader(names: string[], isTopRow: boolean, { delimiter }: Separator): boolean {
  const kinds = new Set(names.filter(isName).map((name) => roleOf(name) ?? name));
  const hasWord = names.some((name) => /^words?$/i.test(name));
  if (!isTopRow) return hasWord && kinds.has('meaning');
  if (kinds.size > 1) return true;
  if (!delimiter || names.some((name) => wordCount(name) > 2)) return false;
  if (names.length > 2) return kinds.has('word');
  return hasWord || (!isName(names[0] ?? '') && kinds.has('meaning'));
}

function headerIn(line: Line, above: Line[], separator: Separator, language: Language): Header | Doubt | undefined {
  const names = cellsIn(line, separator);
  const filled = names.filter(Boolean);
  const columns = filled.length > 1 && columnsIn(names, language);
  if (!columns) return undefined;
  const isTopRow = above.every(
    (row) => isComment(row) || cellsIn(row, separator).filter(Boolean).length < filled.length,
  );
  if (!isHeader(filled, isTopRow, separator)) return undefined;
  const { meaningAt, wordAt = filled.length === 2 && meaningAt === 1 ? 0 : undefined } = columns;
  const mayBeARow = filled.length === 2 && meaningAt === undefined && !filled.some((name) => roleOf(name) === 'other');
  if (wordAt === undefined || mayBeARow) return doubt('fileUnclearColumns', line);
  return { ...line, separator, wordAt, meaningAt, width: names.length };
}

/** A first row, or an early row under a title, that names two or more columns. */
export function findHeader(lines: readonly Line[], language: Language): Header | Doubt | undefined {
  const firstAt = lines.slice(0, MOST_COMMENTS).findIndex((line) => !isComment(line));
  for (const [index, line] of lines.slice(0, firstAt + EARLY_ROWS).entries()) {
    // A last line such as "word, hint, play" is a list.
    if (line.text.length > LONGEST_HEADER || (index === lines.length - 1 && !/^word\W+clue$/i.test(line.text)))
      continue;
    for (const separator of SEPARATORS.filter(({ sign }) => sign.test(line.text))) {
      const header = headerIn(line, lines.slice(0, index), separator, language);
      if (header) return header;
    }
  }
  return undefined;
}
