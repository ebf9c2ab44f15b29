import type { Entry } from '../../game/game.ts';
import { isObscene } from '../blocklist.ts';
import { type Flaw, flawOf, MEANING_CHARACTERS, printable, tidy } from '../entry.ts';
import { MOST_ANSWERS } from './limits.ts';
import { BREAK_IN_CELL } from './shape/lines.ts';
import { excerpt, type Line, type Row, type Sheet, type Source } from './sheet.ts';

type Skip = Line & { reason: Flaw | 'duplicate' | 'aside' };

export interface Accepted {
  entries: Entry[];
  skipped: Skip[];
  /** Lines whose meaning was cut short. */
  shortened: number[];
}

const LONGEST_CELL = 1000;
// An export puts an apostrophe before whatever a spreadsheet would run as a formula.
const FORMULA_GUARD = /^'+(?=[-=+@＝＋－＠])/;
const TRAILING_SEPARATORS = /(?<![,; ])[,; ]+$/;

export const clean = (cell: string) => cell.replace(FORMULA_GUARD, '').replace(TRAILING_SEPARATORS, '');

/** Sorts the rows into entries and skips. It stops one entry past the limit. */
export function accept({ rows, asides = [] }: Sheet, { language, skipObscene }: Source): Accepted {
  const entries = new Map<string, Entry>();
  const skipped: Skip[] = asides.map(({ line, text }) => ({ line, text: excerpt(text), reason: 'aside' }));
  const shortened: number[] = [];
  const reasonToSkip = (row: Row, answer: string, meaning: string) => {
    if (entries.has(answer.toLowerCase())) return 'duplicate';
    if (row.answer.trim().includes(BREAK_IN_CELL)) return 'badCharacter';
    const isBlocked = () => skipObscene && (isObscene(answer, language) || isObscene(meaning, language));
    return flawOf(answer, language) ?? (isBlocked() ? 'obscene' : undefined);
  };
  for (const row of rows) {
    if (entries.size > MOST_ANSWERS) break;
    const answer = clean(tidy(row.answer.slice(0, LONGEST_CELL)));
    const whole = row.meaning && clean(printable(row.meaning.slice(0, LONGEST_CELL)));
    const meaning = whole.length > MEANING_CHARACTERS ? printable(whole, MEANING_CHARACTERS) : whole;
    const reason = reasonToSkip(row, answer, meaning);
    if (reason) skipped.push({ line: row.line, text: excerpt(answer || meaning || row.text), reason });
    else entries.set(answer.toLowerCase(), meaning ? { answer, meaning } : { answer });
    if (!reason && meaning !== whole) shortened.push(row.line);
  }
  return { entries: [...entries.values()], skipped: skipped.sort((a, b) => a.line - b.line), shortened };
}
