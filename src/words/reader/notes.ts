import { nearlyAll } from './proportions.ts';

// A learner's note is no part of the answer: `mangiare (v.)`, `rojo/a`, `die Ansage, -n`.

const BRACKET = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g;
/** A longer word after a slash is part of the answer, as in `ab/fahren`. */
const ENDING = /\/(?:\p{Ll}\p{M}*){1,2}(?![\p{L}\p{M}\p{N}'’-])/gu;
const PLURAL = /, ?[-–¨]/;
const LAST_YEAR = /(?<=\S) ?[([]\d{4}[)\]]$/;

const withoutBracketsAndEndings = (text: string) =>
  text.replace(BRACKET, (bracket) => (/\p{L}/u.test(bracket) ? '' : bracket)).replace(ENDING, '');

export function withoutNotes(answers: readonly string[]): string[] {
  const bare = answers.map((answer) => (withoutBracketsAndEndings(answer).split(PLURAL)[0] ?? '').trim());
  return nearlyAll(bare, (answer) => LAST_YEAR.test(answer))
    ? bare.map((answer) => answer.replace(LAST_YEAR, ''))
    : bare;
}

/** A row without the signs that belong to a note, and so part no columns. */
export const outsideNotes = (row: string): string => withoutBracketsAndEndings(row).split(PLURAL).join('');
