import { isLanguage } from '../../game/languages.ts';
import type { StartOptions } from '../../store/json.ts';
import { DIFFICULTIES } from '../../words/draw.ts';

/** Each button, menu and form, and the parts of its id. Ids live on in posted messages, so a released one never changes. */
export interface Controls {
  key: [roundId: string, letter: string];
  menu: [roundId: string];
  solve: [roundId: string];
  solution: [roundId: string];
  again: string[];
  bring: [roundId: string];
  challenge: [language: string];
  secret: [language: string];
  share: [roundId: string];
  forget: [];
}

export type ControlName = keyof Controls;
export type FieldName = 'answer' | 'clue';

export const HINT_CHOICE = '?';

export const controlId = <Name extends ControlName>(name: Name, ...args: Controls[Name]): string =>
  [name, ...args].join(':');

/** The button carries all the options, so it works long after its round is gone. */
export function againId({ language, lives, difficulty, minLength, maxLength, category }: StartOptions): string {
  return controlId('again', [language, lives, difficulty, minLength, maxLength, category].join(':'));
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
    language: isLanguage(language) ? language : undefined,
    lives: number(lives),
    difficulty: DIFFICULTIES.find((name) => name === difficulty),
    minLength: number(minLength),
    maxLength: number(maxLength),
    category: category.join(':'),
  };
}
