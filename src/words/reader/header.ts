import type { Language } from '../../game/languages.ts';
import { isComment } from './asides.ts';
import { columnsIn, isName, roleOf } from './names.ts';
import { SEPARATORS, type Separator } from './separators.ts';
import { wordCount } from './shares.ts';
import { type Doubt, doubt, type Line } from './sheet.ts';
import { split } from './split.ts';
import { atOnce } from './steps.ts';

export interface Header extends Line {
  separator: Separator;
  wordAt: number;
  meaningAt?: number;
  width: number;
}

const EARLY_ROWS = 10;
const MOST_COMMENTS = 100;
const LONGEST_HEADER = 1000;

/** One known name is weak evidence, since "answer" may be an answer and "hint" its meaning. */
function hasOneName(names: string[]): boolean {
  const [first = '', second = ''] = names;
  if (names.length > 2) return names.some((name) => roleOf(name) === 'word');
  return isName(second) ? Boolean(roleOf(second)) && roleOf(second) !== 'other' : /^words?$/i.test(first);
}

function headerIn(line: Line, separator: Separator, isFirst: boolean, language: Language): Header | Doubt | undefined {
  const names = (atOnce(split([line], separator))[0] ?? []).map((name) => name.trim());
  const filled = names.filter(Boolean);
  const columns = filled.length > 1 && columnsIn(names, language);
  if (!columns) return undefined;
  const { wordAt, meaningAt } = columns;
  const header = { ...line, separator, meaningAt, width: names.length };
  if (filled.filter(isName).length > 1)
    return wordAt === undefined ? doubt('fileUnclearColumns', line) : { ...header, wordAt };
  if (!isFirst || !separator.delimiter || filled.some((name) => wordCount(name) > 2) || !hasOneName(filled))
    return undefined;
  if (filled.length > 2 && wordAt !== undefined) return { ...header, wordAt };
  return meaningAt === 1 ? { ...header, wordAt: 0 } : doubt('fileUnclearColumns', line);
}

/** A first row, or an early row under a title, that names two or more columns. */
export function findHeader(lines: readonly Line[], language: Language): Header | Doubt | undefined {
  const top = lines.slice(0, MOST_COMMENTS + EARLY_ROWS);
  const firstAt = Math.max(
    top.findIndex((line) => !isComment(line)),
    0,
  );
  for (const [index, line] of top.slice(0, firstAt + EARLY_ROWS).entries()) {
    if (line.text.length > LONGEST_HEADER) continue;
    for (const separator of SEPARATORS.filter(({ sign }) => sign.test(line.text))) {
      const header = headerIn(line, separator, index === firstAt, language);
      // A single line such as "word, game, play" is a list.
      if (header && (index < lines.length - 1 || /^word\W+clue$/i.test(line.text))) return header;
    }
  }
  return undefined;
}
