import { firstIfNearlyAll, fractionOf, isFalling, most, nearlyAll, wordCount } from '../proportions.ts';
import { GLOSSARY } from '../shape/separators.ts';
import type { Check, Pair } from '../sheet.ts';

// Doubts about two columns that have no names. Each gives the row to show.

const NUMBERED_ITEM = /^\d+[.)] \p{L}/u;
const SHORT_ITEMS = /^[^\s,]+(?: [^\s,]+)?(?:, ?[^\s,]+(?: [^\s,]+)?){2,}$/;
const TITLE_CASE = /^[\p{Lu}\d]\S*(?: (?:\p{Ll}{1,3} )*[\p{Lu}\d]\S*)+$/u;
const CAPITALISED_WORD = /^\p{Lu}\S*$/u;

/** A first column of categories. */
export const repeats: Check = (rows) => {
  const meanings = new Map<string, Set<string>>();
  for (const { answer, meaning } of rows)
    if (meaning) meanings.set(answer, (meanings.get(answer) ?? new Set()).add(meaning));
  const isRepeated = ({ answer }: Pair) => answer && (meanings.get(answer)?.size ?? 0) > 1;
  return rows.length > 2 && most(rows, isRepeated) ? rows.find(isRepeated) : undefined;
};

/** Counts and scores, though a year or a rising number may well be the meaning. */
export const countsAsMeanings: Check = (rows) => {
  const numbers = rows.map(({ meaning }) => Number(meaning || Number.NaN)).filter(Number.isFinite);
  const areYears = numbers.every((number) => number >= 1000 && number < 2100);
  if (areYears || isFalling(numbers.toReversed())) return undefined;
  return firstIfNearlyAll(rows, ({ meaning }) => /^[\d.]+$/.test(meaning));
};

/** A numbered list that was printed in two columns. */
export const answersSideBySide: Check = (rows) => firstIfNearlyAll(rows, ({ meaning }) => NUMBERED_ITEM.test(meaning));

/** What follows the first sign of a glossary's row, if that sign comes again. */
function middlePart({ text, answer, meaning }: Pair): string | undefined {
  const separator = GLOSSARY.find(({ pattern }) => pattern.test(text.slice(answer.length, answer.length + 4)));
  return separator?.pattern.test(meaning) ? separator.split(meaning)[0]?.trim() : undefined;
}

/** `otter - noun - swims`, or `Beasts: otter, badger, heron`. */
export const furtherColumns: Check = (rows, { layout: { form } }) =>
  form === 'glossary' ? firstIfNearlyAll(rows, (row) => SHORT_ITEMS.test(row.meaning) || middlePart(row)) : undefined;

/** `Mission: Impossible: a spy film`, where the answer may end at either sign. */
export const titleWithSign: Check = (rows, { layout: { form } }) => {
  const isCapitalised = (text = '') => CAPITALISED_WORD.test(text) || TITLE_CASE.test(text);
  const isUnclear = (row: Pair) => isCapitalised(row.answer) && isCapitalised(middlePart(row));
  return form === 'glossary' ? rows.find(isUnclear) : undefined;
};

/** A quiz from a spreadsheet. After a tab or a glossary's sign, one word is more likely an idiom's meaning. */
export const cluesFirst: Check = (rows, { layout: { form } }) => {
  if (form !== 'commas' && form !== 'semicolons') return undefined;
  const areDistinct = new Set(rows.map(({ meaning }) => meaning)).size === rows.length;
  const isReversed = ({ answer, meaning }: Pair) => wordCount(answer) > 2 && /^\p{L}+$/u.test(meaning);
  return areDistinct && rows.length > 2 ? firstIfNearlyAll(rows, isReversed) : undefined;
};

/** Two capitalised names over rows of small letters. */
export const unknownHeader: Check = ([first, ...rest]) => {
  const areNames = first && CAPITALISED_WORD.test(first.answer) && CAPITALISED_WORD.test(first.meaning);
  return areNames && rest.length > 1 && rest.every(({ answer }) => /^\p{Ll}/u.test(answer)) ? first : undefined;
};

/** `Alien: Covenant` among its like, which may as well be a glossary. */
export const cutTitles: Check = (rows, { layout: { form } }, language) => {
  // German capitalises its nouns, so a short meaning looks like a subtitle.
  if (language === 'de' && most(rows, ({ answer }) => wordCount(answer) === 1)) return undefined;
  const isSubtitle = ({ meaning }: Pair) => TITLE_CASE.test(meaning);
  const areCapitalised = nearlyAll(
    rows,
    (row) => !row.meaning || isSubtitle(row) || CAPITALISED_WORD.test(row.meaning),
  );
  return form === 'glossary' && areCapitalised && fractionOf(rows, isSubtitle) >= 1 / 3
    ? rows.find(isSubtitle)
    : undefined;
};

/** `easy come, easy go` among its like. */
export const cutSayings: Check = (rows, { layout: { form } }) => {
  const isSaying = ({ text, answer, meaning }: Pair) =>
    text.includes(`${answer}, `) && wordCount(answer) > 1 && wordCount(meaning) <= wordCount(answer) + 1;
  return form === 'commas' && most(rows, isSaying) ? rows.find(isSaying) : undefined;
};
