import type { Entry } from '../../game/game.ts';
import type { Language } from '../../game/languages.ts';
import { isObscene } from '../blocklist.ts';
import { type Flaw, flawOf, MEANING_CHARACTERS, printable, tidy } from '../entry.ts';
import { BREAK_IN_CELL } from './lines.ts';
import { excerpt, type Line, type Row, type Sheet } from './sheet.ts';
import { gather, type Steps } from './steps.ts';

export const MOST_ANSWERS = 20_000;

export interface Accepted {
  entries: Entry[];
  skipped: (Line & { reason: Flaw | 'duplicate' | 'aside' })[];
  /** Lines whose meaning was cut short. */
  shortened: number[];
}

const LONGEST_CELL = 1000;
// An export puts an apostrophe before whatever a spreadsheet would run as a formula.
const FORMULA_GUARD = /^'+(?=[-=+@＝＋－＠])/;
const TRAILING_SEPARATORS = /(?<![,; ])[,; ]+$/;

export const clean = (cell: string) => cell.replace(FORMULA_GUARD, '').replace(TRAILING_SEPARATORS, '');

/** Sorts the rows into entries and skips. It stops one entry past the limit. */
export function* accept({ rows, asides = [] }: Sheet, language: Language, skipObscene: boolean): Steps<Accepted> {
  const entries = new Map<string, Entry>();
  const shortened: number[] = [];
  const reasonToSkip = (row: Row, answer: string, meaning: string) => {
    if (skipObscene && (isObscene(answer, language) || isObscene(meaning, language))) return 'obscene';
    if (row.answer.trim().includes(BREAK_IN_CELL)) return 'badCharacter';
    return flawOf(answer, language) ?? (entries.has(answer.toLowerCase()) ? 'duplicate' : undefined);
  };
  const flawed = yield* gather(rows, (row): Accepted['skipped'][number] | undefined => {
    if (entries.size > MOST_ANSWERS) return undefined;
    const answer = clean(tidy(row.answer.slice(0, LONGEST_CELL)));
    const whole = row.meaning && clean(printable(row.meaning.slice(0, LONGEST_CELL)));
    const meaning = whole && printable(whole, MEANING_CHARACTERS);
    const reason = reasonToSkip(row, answer, meaning);
    if (reason) return { line: row.line, text: excerpt(answer || meaning || row.text), reason };
    if (meaning !== whole) shortened.push(row.line);
    entries.set(answer.toLowerCase(), meaning ? { answer, meaning } : { answer });
    return undefined;
  });
  const unplayed = yield* gather(asides, ({ line, text }) => ({ line, text: excerpt(text), reason: 'aside' as const }));
  const skipped = unplayed.length > 0 ? flawed.concat(unplayed).sort((a, b) => a.line - b.line) : flawed;
  return { entries: [...entries.values()], skipped, shortened };
}
