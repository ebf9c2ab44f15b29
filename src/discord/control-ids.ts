import { isLanguage } from '../game/languages.ts';
import type { Order } from '../store/rounds.ts';
import { isDifficulty } from '../words/draw.ts';

/** Ids live on in posted messages, so a released name or the order of its parts never changes. */
export type ControlName =
  'key' | 'menu' | 'solve' | 'solution' | 'again' | 'bring' | 'challenge' | 'secret' | 'share' | 'forget';

export const HINT_CHOICE = '?';

export function controlId(name: ControlName, ...args: (string | number | undefined)[]): string {
  return [name, ...args].join(':');
}

/** The button carries the whole order, so it works long after its round is gone. */
export function againId({ language, lives, difficulty, minLength, maxLength, category }: Order): string {
  return controlId('again', language, lives, difficulty, minLength, maxLength, category);
}

export function orderIn([language, lives, difficulty, minLength, maxLength, ...category]: string[]): Partial<Order> {
  const number = (text: string | undefined) => (text ? Number(text) : undefined);
  return {
    language: isLanguage(language) ? language : undefined,
    lives: number(lives),
    difficulty: isDifficulty(difficulty) ? difficulty : undefined,
    minLength: number(minLength),
    maxLength: number(maxLength),
    category: category.join(':'),
  };
}
