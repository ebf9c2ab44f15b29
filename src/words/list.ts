import type { Entry } from '../game/game.ts';
import { LANGUAGES, type Language } from '../game/languages.ts';
import { cellsOf, lettersOf } from '../game/spelling.ts';
import { forEachYielding } from '../support/waiting.ts';
import { printable } from './entry.ts';

export const GENERAL = 'general';
export const RANDOM = 'random';

export interface Word {
  entry: Entry;
  letterCount: number;
}

/** A list to choose. A server's own has a `label`: its name as it was typed. */
export interface Named {
  name: string;
  label?: string | null;
}

export interface WordList {
  name: string;
  language: Language;
  easiestFirst: readonly Word[];
}

/** The misses it takes to finish an answer when guessing the commonest letters first. */
function missesFor(letters: string, language: Language): number {
  const needed = new Set(letters);
  return LANGUAGES[language].commonestFirst.findLastIndex((letter) => needed.has(letter)) + 1 - needed.size;
}

export async function rankWords(name: string, language: Language, entries: readonly Entry[]): Promise<WordList> {
  const byMisses = LANGUAGES[language].letters.map((): Word[] => []);
  await forEachYielding(entries, (entry) => {
    const letters = lettersOf(entry.answer, language);
    byMisses[missesFor(letters, language)]?.push({ entry, letterCount: letters.length });
  });
  return { name, language, easiestFirst: byMisses.flat() };
}

// Longer than any name or label, and short enough to be cheap to compare.
const LONGEST_TYPED_NAME = 100;

export const listLabel = (typed: string): string => printable(typed, LONGEST_TYPED_NAME);
export const labelOf = ({ name, label }: Named): string => label ?? name;

/** A list's name as it is stored: in small letters, with single spaces. A small İ would otherwise have two dots. */
export const listName = (typed: string): string => listLabel(typed).replaceAll('İ', 'i').toLowerCase();

/** The list of that name in any case, as Turkish has its cases too. A name with other accents is another list's. */
export function listNamed<List extends Named>(typed: string, lists: readonly List[]): List | undefined {
  const inTurkish = (text: string) => listLabel(text).toLocaleLowerCase('tr');
  return (
    lists.find(({ name }) => name === listName(typed)) ??
    lists.find((list) => inTurkish(labelOf(list)) === inTurkish(typed))
  );
}

/** A list's name as it is searched for: without its accents either. */
export const looseName = (typed: string): string =>
  cellsOf(listName(typed), 'en').reduce((name, { letter, shown }) => name + (letter ?? shown), '');
