import type { Entry } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import { isInAlphabet, lettersOf } from '../game/spelling.ts';

export const ANSWER = { fewestLetters: 2, mostLetters: 40, mostCharacters: 60 };
export const MEANING_CHARACTERS = 300;

export type Flaw = 'tooFewLetters' | 'tooLong' | 'foreignLetter' | 'badCharacter' | 'obscene';

// The only invisible characters that are meant: the joiners inside an emoji, and the tags that spell a region's flag.
const INVISIBLE = /(\u200d(?=\p{Extended_Pictographic})|🏴[\u{e0061}-\u{e007a}]{5}\u{e007f})|[\p{Cf}\p{Cs}]/gu;
const COLOUR_CODE = /\p{Cc}(?<!\s)\[[\d;]{0,20}m/gu;
// No language stacks more, and normalising a long stack takes quadratic time.
const STACKED_MARKS = /(\p{M}{4})\p{M}+/gu;
const CHARACTERS = new Intl.Segmenter();
const UNPRINTABLE = /[\p{Cc}\ufffd]/gu;

/** What an answer is remembered by, whatever its case or its meaning. */
export const keyOf = ({ answer }: Entry): string => answer.toLowerCase();

/** Text as its writer meant it, whatever their editor did to spaces, accents and apostrophes. */
export function tidy(text: string): string {
  return text
    .replace(INVISIBLE, '$1')
    .replace(STACKED_MARKS, '$1')
    .replace(/[‘’ʼʻ´]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
}

/** One line that is safe in a terminal, of at most `limit` characters. */
export function printable(text: string, limit = Infinity): string {
  const line = tidy(tidy(text.replace(COLOUR_CODE, '')).replace(UNPRINTABLE, ''));
  return line.length > limit ? `${cut(line, limit - 1).trimEnd()}…` : line;
}

/** At most `limit` UTF-16 units, ending between whole characters, so that no flag or family is split. */
export function cut(text: string, limit: number): string {
  return text.slice(0, CHARACTERS.segment(text.slice(0, limit + 2)).containing(limit)?.index);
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
