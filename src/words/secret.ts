import type { Entry } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import { isObscene } from './blocklist.ts';
import { type Flaw, flawOf, MEANING_CHARACTERS, printable, tidy } from './entry.ts';

/** A setter's text as an entry, or what is wrong with it. */
export function secretOf(typed: string, clue: string, language: Language): Entry | Flaw {
  const answer = tidy(typed);
  const meaning = printable(clue, MEANING_CHARACTERS);
  if (isObscene(answer, language) || isObscene(meaning, language)) return 'obscene';
  return flawOf(answer, language) ?? { answer, meaning: meaning || undefined };
}
