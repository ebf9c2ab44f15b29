import { nearlyAll } from './proportions.ts';

// A learner's note is no part of the answer: `mangiare (v.)`, `rojo/a`, `die Ansage, -n`.

const BRACKET = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g;
const FROM_SLASH = /\/\p{Ll}.*/su;
const FROM_COMMA = /, ?[-–].*/s;
const LAST_YEAR = /(?<=\S) ?[([]\d{4}[)\]]$/;

const withoutBrackets = (text: string) => text.replace(BRACKET, (bracket) => (/\p{L}/u.test(bracket) ? '' : bracket));

export function withoutNotes(answers: readonly string[]): string[] {
  const bare = answers.map((answer) => withoutBrackets(answer).replace(FROM_SLASH, '').replace(FROM_COMMA, '').trim());
  return nearlyAll(bare, (answer) => LAST_YEAR.test(answer))
    ? bare.map((answer) => answer.replace(LAST_YEAR, ''))
    : bare;
}

/** A row without the signs that belong to a note, and so part no columns. A whole word after a slash may be a column. */
export const outsideNotes = (row: string): string =>
  withoutBrackets(row).replace(/, ?[-–]|\/(?=\p{Ll}{1,2}(?!\p{L}))/gu, '');
