import { isTranslated } from '../../game/languages.ts';
import type { StartOptions } from '../../round/round.ts';
import { DIFFICULTIES } from '../../words/draw.ts';
import { ANSWER } from '../../words/entry.ts';

/** Each button, menu and form, and the parts of its id. Ids live on in posted messages, so a released one never changes. */
export interface Controls {
  key: [roundId: string, letter: string];
  menu: [roundId: string];
  solve: [roundId: string];
  /** Phones keep a form by its id, so each opening gets a fresh one. */
  solution: [roundId: string, fresh?: string];
  /** Play again, on boards that were posted without `rounds` and `clue`. `replay` has the same parts after its own. */
  again: string[];
  replay: [rounds: string, clue: string, ...again: string[]];
  next: [roundId: string];
  tiebreak: [roundId: string];
  /** Next word, on a solo board. */
  word: [roundId: string];
  bring: [roundId: string];
  challenge: [language: string];
  secret: [language: string];
  share: [roundId: string];
  daily: [language: string];
  forget: [];
  reset: [player: string];
  list: [fresh: string, openedOn: string, language: string, name: string, lock?: string];
  answers: [importId: string];
  clues: [importId: string];
  header: [importId: string];
  language: [importId: string];
  sheet: [importId: string];
  encoding: [importId: string];
  notes: [importId: string, wish: 'keep' | 'drop'];
  save: [importId: string];
}

export type ControlName = keyof Controls;
export type FieldName = 'answer' | 'clue' | 'words';

export const HINT_CHOICE = '?';

export const controlId = <Name extends ControlName>(name: Name, ...args: Controls[Name]): string =>
  [name, ...args].join(':');

/** The button carries all the options, so it works long after its round is gone. */
export function replayId({ rounds, clue, language, lives, difficulty, minLength, maxLength, category }: StartOptions) {
  const bound = maxLength && Math.min(maxLength, ANSWER.mostLetters);
  const options = [language, lives, difficulty, minLength, bound, category].join(':');
  return controlId('replay', String(rounds ?? ''), clue ? '1' : '', options);
}

export function startOptionsIn([
  language,
  lives,
  difficulty,
  minLength,
  maxLength,
  ...category
]: string[]): Partial<StartOptions> {
  const number = (text: string | undefined) => (text ? Number(text) : undefined);
  return {
    language: isTranslated(language) ? language : undefined,
    lives: number(lives),
    difficulty: DIFFICULTIES.find((name) => name === difficulty),
    minLength: number(minLength),
    maxLength: number(maxLength),
    category: category.join(':'),
  };
}
