import type { Entry } from '../../game/game.ts';
import { isObscene } from '../blocklist.ts';
import { type Flaw, flawOf, MEANING_CHARACTERS, printable, tidy } from '../entry.ts';
import { limitsOf } from './limits.ts';
import { BREAK_IN_CELL, PLAIN_QUOTE } from './shape/lines.ts';
import { excerpt, type Line, type Pair, type Sheet, type Source } from './sheet.ts';

type Skip = Line & { reason: Flaw | 'duplicate' | 'aside' };

export interface Accepted {
  entries: Entry[];
  skipped: Skip[];
  /** Lines whose meaning was cut short. */
  shortened: number[];
}

const LINK = /^<?(?:https?:\/\/|www\.)\S+$/i;
// An export puts an apostrophe before whatever a spreadsheet would run as a formula.
const FORMULA_GUARD = /^'+(?=[-=+@＝＋－＠])/;
const TRAILING_SEPARATORS = /(?<![,; ])[,; ]+$/;

export const clean = (cell: string) =>
  cell.replaceAll(PLAIN_QUOTE, '"').replace(FORMULA_GUARD, '').replace(TRAILING_SEPARATORS, '');

/** Sorts the rows into entries and skips. It stops one entry past the limit. */
export function accept(pairs: Pair[], { asides = [], isVerbatim }: Sheet, source: Source): Accepted {
  const { language, from } = source;
  const entries = new Map<string, Entry>();
  const skipped: Skip[] = asides.map(({ line, text }) => ({ line, text: excerpt(text), reason: 'aside' }));
  const shortened: number[] = [];
  const reasonToSkip = (pair: Pair, answer: string, meaning: string) => {
    if (pair.answer.includes(BREAK_IN_CELL) || pair.meaning.includes('\ufffd')) return 'badCharacter';
    const isBlocked = () => from !== 'host' && (isObscene(answer, language) || isObscene(meaning, language));
    return flawOf(answer, language) ?? (isBlocked() ? 'obscene' : undefined);
  };
  for (const pair of pairs) {
    if (entries.size > limitsOf(source).answers) break;
    const answer = clean(tidy(pair.answer));
    const whole = pair.meaning && clean(printable(pair.meaning)).replace(isVerbatim ? '' : LINK, '');
    const meaning = whole.length > MEANING_CHARACTERS ? printable(whole, MEANING_CHARACTERS) : whole;
    const key = answer.toLocaleLowerCase(language);
    const reason = entries.has(key) ? 'duplicate' : reasonToSkip(pair, answer, meaning);
    if (reason) skipped.push({ line: pair.line, text: clean(excerpt(answer || meaning || pair.text)), reason });
    else entries.set(key, meaning ? { answer, meaning } : { answer });
    if (!reason && meaning !== whole) shortened.push(pair.line);
  }
  return { entries: [...entries.values()], skipped: skipped.sort((a, b) => a.line - b.line), shortened };
}
