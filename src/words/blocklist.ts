import { readFileSync } from 'node:fs';
import type { Language } from '../game/languages.ts';
import { wordsOf } from '../game/spelling.ts';
import { tidy } from './entry.ts';

export const WORDS_FOLDER = new URL('../../words/', import.meta.url);

/** Matches whole words and phrases only, so that "classic" passes. */
export class Blocklist {
  readonly #terms = new Set<string>();
  #longestPhrase = 1;

  /** A line that starts with `!` allows what an earlier line blocked. */
  constructor(
    lines: readonly string[],
    private readonly language: Language,
  ) {
    for (const line of lines.filter((text) => !text.startsWith('#'))) {
      const words = wordsOf(line, language);
      this.#longestPhrase = Math.max(this.#longestPhrase, words.length);
      if (line.startsWith('!')) this.#terms.delete(words.join(' '));
      else if (words.length > 0) this.#terms.add(words.join(' '));
    }
  }

  matches(text: string): boolean {
    const words = wordsOf(tidy(text), this.language);
    const startsTerm = (_: string, first: number) =>
      words
        .slice(first, first + this.#longestPhrase)
        .some((_, last, phrase) => this.#terms.has(phrase.slice(0, last + 1).join(' ')));
    // The game ignores spaces, so the text is also read without them.
    return words.some(startsTerm) || this.#terms.has(words.join(''));
  }
}

const loaded: Partial<Record<Language, Blocklist>> = {};
const linesOf = (language: Language) =>
  readFileSync(new URL(`blocked/${language}.txt`, WORDS_FOLDER), 'utf8').split('\n');

/** English obscenities are known everywhere, so they are blocked in every language. */
export function isObscene(text: string, language: Language): boolean {
  loaded[language] ??= new Blocklist([...linesOf('en'), ...linesOf(language)], language);
  return loaded[language].matches(text);
}
