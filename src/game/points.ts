import { LANGUAGES, type Language } from './languages.ts';

const COMMONEST_LETTERS = 9;
/** A message holds five rows of five controls. The menu of the other letters takes one row, and Solve one place. */
export const LETTER_BUTTONS = 19;

export const POINTS_FOR_FINISHING = 3;
/** At 2, the first guess of a round would be a losing bet, and nobody would open. */
export const COST_OF_A_MISS = 1;

/** A letter earns more the rarer it is, however many cells it fills. */
export function pointsForLetter(letter: string, language: Language): number {
  const rank = LANGUAGES[language].commonestFirst.indexOf(letter);
  if (rank < COMMONEST_LETTERS) return 1;
  return rank < LETTER_BUTTONS ? 2 : 3;
}
