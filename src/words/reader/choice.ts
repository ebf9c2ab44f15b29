import { withoutNotes } from './notes.ts';
import { most, NEARLY_ALL, wordCount } from './proportions.ts';
import { numberingOf, unmarked } from './shape/markers.ts';
import { type Choice, isFilled, type Pair, type Row, type Sheet } from './sheet.ts';

// A menu has 25 options, and two of them name no column.
export const MOST_COLUMNS = 23;
const ROWS_LOOKED_AT = 1000;
export const LONGEST_CELL = 1000;

/** The filled cells of each column, in the first rows. */
export function columnsOf(rows: readonly Row[]): { at: number; cells: string[] }[] {
  const first = rows.slice(0, ROWS_LOOKED_AT);
  const columnAt = (at: number) => ({ at, cells: first.map(({ cells }) => cells[at] ?? '').filter(isFilled) });
  return Array.from({ length: MOST_COLUMNS }, (_, at) => columnAt(at)).filter(({ cells }) => cells.length > 0);
}

/** The header's cells, or none if the first row is played. */
export const columnNamesOf = (rows: readonly Row[], { hasHeader }: Choice): string[] =>
  (hasHeader && rows[0]?.cells) || [];

function pairOf({ line, text, cells }: Row, answer = '', meaning = ''): Pair {
  return { line, text, cells, answer: answer.slice(0, LONGEST_CELL).trim(), meaning: meaning.slice(0, LONGEST_CELL) };
}

export function pairsOf({ rows, isVerbatim }: Sheet, { hasHeader, answers, clues = -1 }: Choice): Pair[] {
  const pairs = rows.slice(hasHeader ? 1 : 0).flatMap((row) => {
    if (answers === 'everyColumn') return row.cells.filter(isFilled).map((cell) => pairOf(row, cell));
    if (answers === 'wholeLine') return pairOf(row, row.text);
    const isBlank = !isFilled(row.cells[answers]) && !isFilled(row.cells[clues]);
    return isBlank ? [] : pairOf(row, row.cells[answers], row.cells[clues]);
  });
  const numbering = numberingOf(pairs.map(({ answer }) => answer));
  const written = pairs.map(({ answer }) => (isVerbatim ? answer : unmarked(answer, numbering).trim()));
  const bare = withoutNotes(written);
  for (const [i, pair] of pairs.entries()) {
    pair.answer = bare[i] ?? '';
    if (bare[i] !== written[i]) pair.withNote = written[i];
  }
  return pairs;
}

/** What to propose when columns are in doubt: answers and clues have letters and seldom repeat, and answers are short. */
export function likeliestChoice({ rows, choice: { hasHeader } }: Sheet): Choice {
  const varied = columnsOf(rows.slice(hasHeader ? 1 : 0)).filter(
    ({ cells }) => new Set(cells).size >= NEARLY_ALL * cells.length && most(cells, (cell) => /\p{L}{2}/u.test(cell)),
  );
  const answers = varied.find(({ cells }) => most(cells, (cell) => wordCount(cell) <= 2)) ?? varied[0];
  return { hasHeader, answers: answers?.at ?? 0, clues: varied.find((column) => column !== answers)?.at };
}

/** A header that states a choice, in the file's own separator. */
export function headerFor({ rows, layout }: Sheet, { answers, clues }: Choice): string {
  const isUsual = (cells: string[]) => cells.length > Math.min(rows.length, ROWS_LOOKED_AT) / 2;
  const last = columnsOf(rows).findLast(({ at, cells }) => at === answers || isUsual(cells));
  const nameAt = (at: number) => (at === answers ? 'word' : at === clues ? 'clue' : 'category');
  return Array.from({ length: Math.max(2, (last?.at ?? 0) + 1) }, (_, at) => nameAt(at)).join(layout.sign);
}
