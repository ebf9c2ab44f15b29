import { readFileSync } from 'node:fs';
import { LANGUAGE_CODES, type Language } from '../game/languages.ts';
import { isInAlphabet, lettersOf } from '../game/spelling.ts';
import { foldedFormOf, formsOf } from './disguises.ts';
import { type Rule, type Term, termsOf } from './terms.ts';

export const WORDS_FOLDER = new URL('../../words/', import.meta.url);

/** A trie of terms: `rules` belong to those that end here. */
interface Branch {
  next?: Map<string, Branch>;
  rules?: Rule[];
}

/** `loose` has stretched a letter or closed up a phrase; `split` has stepped over a space that the term lacks. */
type Fit = 'exact' | 'loose' | 'split';

/** One pass over a form, which keeps the furthest end of the blocked and of the exempt terms met so far. */
class Scan {
  #start = 0;
  #blockedUntil = 0;
  #exemptUntil = 0;

  constructor(private readonly text: string) {}

  findsBlocked(atWordStart: Branch, anywhere: Branch): boolean {
    for (let start = 0; start < this.text.length; start++) {
      if (this.text[start] === ' ') continue;
      this.#start = start;
      if (this.#isEdge(start - 1)) this.#follow(atWordStart, start, 'exact');
      this.#follow(anywhere, start, 'exact');
      if (this.#blockedUntil > this.#exemptUntil) return true;
    }
    return false;
  }

  #isEdge(at: number): boolean {
    return at < 0 || at >= this.text.length || this.text[at] === ' ';
  }

  #follow(branch: Branch, at: number, fit: Fit): void {
    const character = this.text.charAt(at);
    const loosened = fit === 'exact' ? 'loose' : fit;
    const nextWord = branch.next?.get(' ');
    if (nextWord && character === ' ') this.#follow(nextWord, at + 1, fit);
    else if (nextWord) this.#follow(nextWord, at, loosened);
    if (character === ' ') {
      if (this.#isEdge(this.#start - 1)) this.#follow(branch, at + 1, 'split');
      return;
    }
    const child = branch.next?.get(character);
    if (!child) return;
    for (let end = at + 1; this.text[end - 1] === character; end++) {
      const fitSoFar = end === at + 1 ? fit : loosened;
      for (const rule of child.rules ?? []) this.#note(rule, end, fitSoFar);
      this.#follow(child, end, fitSoFar);
    }
  }

  #note({ kind, mayEndInWord }: Rule, end: number, fit: Fit): void {
    // A split term must fill its words, or "a bit chilly" would hold one.
    if (!this.#isEdge(end) && (!mayEndInWord || fit === 'split')) return;
    if (kind === 'exempt') {
      if (fit === 'exact') this.#exemptUntil = Math.max(this.#exemptUntil, end);
      return;
    }
    // The game ignores spaces, so a term that is the whole text counts however it is split.
    const isWholeText = this.#start === 0 && end === this.text.length;
    const counts = isWholeText || kind === 'blockedEvenSplit' || (kind === 'blocked' && fit !== 'split');
    if (counts) this.#blockedUntil = Math.max(this.#blockedUntil, end);
  }
}

/** Finds a blocked term that no exempt phrase covers, in any form of a text. */
export class Blocklist {
  readonly #atWordStart: Branch = {};
  readonly #anywhere: Branch = {};

  constructor(
    lines: readonly string[],
    private readonly language: Language,
    isKept: (term: Term) => boolean = () => true,
  ) {
    for (const term of lines.flatMap((line) => termsOf(line, language)).filter(isKept)) this.#add(term);
  }

  #add({ letters, rule }: Term): void {
    let branch = rule.mayStartInWord ? this.#anywhere : this.#atWordStart;
    for (const letter of letters) {
      branch.next ??= new Map();
      const child = branch.next.get(letter) ?? {};
      branch.next.set(letter, child);
      branch = child;
    }
    branch.rules = [...(branch.rules ?? []), rule];
  }

  matches(text: string): boolean {
    return formsOf(text, this.language).some((form) => this.matchesForm(form));
  }

  matchesForm(form: string): boolean {
    return new Scan(form).findsBlocked(this.#atWordStart, this.#anywhere);
  }
}

const loaded: Partial<Record<Language, ReturnType<typeof blocklistsOf>>> = {};
const linesOf = (list: string) => readFileSync(new URL(`blocked/${list}.txt`, WORDS_FOLDER), 'utf8').split('\n');
const exemptionsIn = (lines: string[]) => lines.filter((line) => line.startsWith('!'));

const LONGEST_SHORT_TERM = 5;
/** All but the accented Latin letters. Turkish ı is not one of those, since its capital is an ordinary I. */
const UNACCENTED = /[^À-İĲ-ț ]+/g;

/** A short term with an accent is likelier an ordinary word than a disguise, unless the list marks it with ~ or *. */
const isUnmistakable = ({ letters, rule }: Term) =>
  letters.length > LONGEST_SHORT_TERM || rule.kind !== 'blocked' || rule.mayStartInWord || rule.mayEndInWord;

function blocklistsOf(language: Language) {
  const own = language === 'en' ? [] : linesOf(language);
  const shared = [...linesOf('en'), ...linesOf('everywhere')];
  return {
    own: new Blocklist([...own, ...exemptionsIn(shared)], language),
    shared: new Blocklist([...shared, ...exemptionsIn(own)], 'en'),
    unmistakable: new Blocklist([...shared, ...exemptionsIn(own)], 'en', isUnmistakable),
    phrases: new Blocklist([...own, ...shared], language, ({ letters }) => letters.includes(' ')),
  };
}

/**
 * English obscenities and the other languages' worst are known everywhere. But an accented letter of the game's own
 * alphabet makes another word, such as Czech `dárky` (gifts), so only unmistakable terms are matched through those.
 */
export function isObscene(text: string, language: Language): boolean {
  loaded[language] ??= blocklistsOf(language);
  const { own, shared, unmistakable } = loaded[language];
  return formsOf(text, language).some((form) => {
    const withAccents = form.replace(UNACCENTED, (letters) => foldedFormOf(letters, 'en'));
    const without = foldedFormOf(form, 'en');
    const isDisguised = () => without !== withAccents && unmistakable.matchesForm(without);
    return own.matchesForm(form) || shared.matchesForm(withAccents) || isDisguised();
  });
}

let ordinaryWords: Set<string> | undefined;

function isOrdinary(word: string): boolean {
  ordinaryWords ??= new Set(
    readFileSync(new URL('ordinary.txt', WORDS_FOLDER), 'utf8')
      .replace(/^(#.*|\w+:)/gm, '')
      .split(/\s+/),
  );
  return ordinaryWords.has(word.toLowerCase());
}

/**
 * An upload's meaning may be a translation, as Spanish `negro` is of black. So a word that is ordinary in any of the
 * languages passes, unless it is part of a blocked phrase, and text in another script is judged in a language of its own.
 */
export function isObsceneMeaning(text: string, language: Language): boolean {
  if (!isObscene(text, language)) return false;
  const writtenIn = [language, ...LANGUAGE_CODES].find((code) => isInAlphabet(lettersOf(text, code), code)) ?? language;
  const rest = text.replace(/\p{L}+/gu, (word) => (isOrdinary(word) ? 'and' : word));
  return isObscene(rest, writtenIn) || Boolean(loaded[writtenIn]?.phrases.matches(text));
}
