// Text that is as long, and as hard to show, as Discord and the bot allow.
import fc from 'fast-check';
import { LANGUAGES, type Language } from '../../src/game/languages.ts';
import { ANSWER } from '../../src/words/entry.ts';
import type { Version } from './model.ts';
import { textOf } from './screen.ts';

const MARKDOWN = [...'*_~|\\[]<>#@:/-', '<@1>', 'https://a.b', '@everyone'];
const WIDE = ['😀', '👨‍👩‍👧', '𝓐', 'ß', 'ﷺ', '\u0301', '\u202e', ' '];

/** Exactly `length` characters. A few pieces are repeated, since the worst case is one piece throughout. */
function filled(pieces: string[], length: number) {
  const repeated = (chosen: string[]) => [...chosen.join('').repeat(length)].slice(0, length).join('');
  return fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 3 }).map(repeated);
}

/** Of at most `length` UTF-16 units, none of them half a character. */
export const awkwardText = (length: number) =>
  filled([...MARKDOWN, ...WIDE, '`', '```', 'w', 'ж'], length).map((text) =>
    text.slice(0, length).replace(/\p{Cs}$/u, ''),
  );

/** A valid answer of the most characters. */
export function awkwardAnswer(language: Language) {
  const letters = fc.constantFrom(ANSWER.fewestLetters, 20, ANSWER.mostLetters).chain((count) => {
    const commonest = fc.constantFrom(...LANGUAGES[language].commonestFirst.slice(0, 8));
    return fc.array(commonest, { minLength: count, maxLength: count });
  });
  const padding = filled([...'*_~|\\[]<>#@:/😀'], ANSWER.mostCharacters);
  return fc.tuple(letters, padding).map(([word, rest]) => [...word, ...rest].slice(0, ANSWER.mostCharacters).join(''));
}

/** A valid list name of the most characters. */
export const awkwardListName = filled(['_', '-', '𝓩', 'ß', 'ж'], 31).map((rest) => `𝓩${rest}`);

/** A message has one code block or none, and a fence has its line to itself. */
export function hasBrokenFence(message: Version): boolean {
  const fences = textOf(message).match(/^.*```.*$/gm) ?? [];
  return fences.length > 0 && fences.join() !== '```,```';
}
