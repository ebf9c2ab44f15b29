import type { Language } from '../game/languages.ts';
import { isInAlphabet, lettersOf } from '../game/spelling.ts';

export const ANSWER = { fewestLetters: 2, mostLetters: 40, mostCharacters: 60 };
export const MEANING_CHARACTERS = 300;

export type Flaw = 'tooFewLetters' | 'tooLong' | 'foreignLetter' | 'badCharacter' | 'obscene';

// A joiner inside an emoji is the one invisible character that is meant.
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})[\p{Cf}\p{Cs}]/gu;
const COLOUR_CODE = /\p{Cc}(?<!\s)\[[\d;]{0,20}m/gu;
// No language stacks more, and normalising a long stack takes quadratic time.
const STACKED_MARKS = /(\p{M}{4})\p{M}+/gu;
const UNPRINTABLE = /[\p{Cc}\ufffd]/gu;

/** Text as its writer meant it, whatever their editor did to spaces, accents and apostrophes. */
export function tidy(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(STACKED_MARKS, '$1')
    .replace(/[‘’ʼʻ´]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

/** One line that is safe in a terminal, of at most `limit` characters. */
export function printable(text: string, limit = Infinity): string {
  const line = tidy(tidy(text.replace(COLOUR_CODE, '')).replace(UNPRINTABLE, ''));
  return line.length > limit ? `${tidy(line.slice(0, limit - 1))}…` : line;
}

/** Why a tidied text cannot be an answer, if it cannot. */
export function flawOf(answer: string, language: Language): Flaw | undefined {
  if ([...answer].length > ANSWER.mostCharacters) return 'tooLong';
  if (answer.includes('`') || answer.search(UNPRINTABLE) >= 0) return 'badCharacter';
  const letters = lettersOf(answer, language);
  if (!isInAlphabet(letters, language)) return 'foreignLetter';
  if (letters.length < ANSWER.fewestLetters) return 'tooFewLetters';
  return letters.length > ANSWER.mostLetters ? 'tooLong' : undefined;
}
