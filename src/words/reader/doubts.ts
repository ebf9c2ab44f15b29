import { type Accepted, clean } from './accept.ts';
import { CODE, MARKUP, SYNTAX } from './leftovers.ts';
import { GLOSSARY } from './separators.ts';
import { most, NEARLY_ALL, nearlyAll, sampleOf, shareOf, wordCount } from './shares.ts';
import { type Doubt, doubt, type Row, type Sheet } from './sheet.ts';

/** Gives the row that casts doubt on a sample of rows, if any does. */
type Check = (rows: Row[], sheet: Sheet) => Row | undefined;

const LONGEST_LOOK = 120;
const PRONUNCIATION_OR_GRAMMAR = /^(?:[/[].*[\]/]|\(?(?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)?)$/i;
const SHORT_ITEMS = /^[^\s,]+(?: [^\s,]+)?(?:, ?[^\s,]+(?: [^\s,]+)?){2,}$/;
const TITLE_CASE = /^[\p{Lu}\d]\S*(?: (?:\p{Ll}{1,3} )*[\p{Lu}\d]\S*)+$/u;

const firstIfNearlyAll = (rows: Row[], test: (row: Row) => unknown) =>
  nearlyAll(rows, test) ? rows.find(test) : undefined;
const isFalling = (numbers: number[]) => numbers.every((number, i) => number <= (numbers[i - 1] ?? number));

const code: Check = (rows, { form }) =>
  form === 'json'
    ? undefined
    : [...rows.slice(0, 3), ...rows.slice(-1)].find(({ text, answer, meaning }) =>
        CODE.test(form === 'glossary' || !meaning ? text : answer),
      );

const leftovers: Check = (rows, { isLabelled }) => {
  for (const { pattern, share } of isLabelled ? MARKUP : [...MARKUP, ...SYNTAX]) {
    const having = rows.filter(({ answer }) => pattern.test(answer));
    if (having.length >= Math.max(share * rows.length, Math.min(2, rows.length / 2 + 0.5))) return having[0];
  }
  return undefined;
};

/** `otter 9120` in a frequency list, but not `Apollo 13` among titles. */
const counts: Check = (rows) => {
  const parts = rows.map(
    ({ answer }) => /^(?<count>\d+) +(?<word>.+)$/.exec(answer) ?? /^(?<word>.+?)[ :]+(?<count>[\d.,]+)$/.exec(answer),
  );
  const counted = parts.flatMap((found) => (found?.groups ? [found.groups] : []));
  if (counted.length < Math.max(2, NEARLY_ALL * rows.length)) return undefined;
  const areDistinct = new Set(counted.map(({ word }) => word)).size > counted.length / 2;
  const areWords = nearlyAll(counted, ({ word = '' }) => /^\p{Ll}\S*$/u.test(word));
  const isRanked = counted.length > 2 && isFalling(counted.map(({ count }) => Number(count)));
  return areDistinct && (areWords || isRanked) ? rows[parts.findIndex(Boolean)] : undefined;
};

/** Each meaning on a line of its own, under its answer or under a Markdown heading. */
const alternating: Check = (rows, { form }) => {
  const pairs = rows.flatMap((row, i) => (i % 2 ? [[rows[i - 1]?.answer ?? '', row.answer] as const] : []));
  const isPair = ([answer, meaning]: readonly [string, string]) => wordCount(answer) <= 2 && wordCount(meaning) > 2;
  return form === 'lines' && pairs.length > 2 && pairs.every(isPair) ? rows[1] : undefined;
};

const repeats: Check = (rows) => {
  const meanings = new Map<string, Set<string>>();
  for (const { answer, meaning } of rows)
    if (meaning) meanings.set(answer, (meanings.get(answer) ?? new Set()).add(meaning));
  const isRepeated = ({ answer }: Row) => answer && (meanings.get(answer)?.size ?? 0) > 1;
  return rows.length > 2 && most(rows, isRepeated) ? rows.find(isRepeated) : undefined;
};

const notMeanings: Check = (rows, { form }) => {
  const numbers = rows.map(({ meaning }) => Number(meaning || Number.NaN)).filter(Number.isFinite);
  const areYears = numbers.every((number) => number >= 1000 && number < 2100);
  const areCounts =
    !areYears && ((numbers.length > 2 && isFalling(numbers)) || most(numbers, (number) => number > 1000));
  const hasThirdPart = ({ text, answer, meaning }: Row) =>
    GLOSSARY.some(({ sign }) => text.slice(answer.length, answer.length + 4).search(sign) >= 0 && sign.test(meaning));
  return (
    firstIfNearlyAll(rows, ({ meaning }) => PRONUNCIATION_OR_GRAMMAR.test(meaning) || (areCounts && Number(meaning))) ??
    (form === 'glossary'
      ? firstIfNearlyAll(rows, (row) => SHORT_ITEMS.test(row.meaning) || hasThirdPart(row))
      : undefined)
  );
};

/** Titles that nearly all have a subtitle, or sayings that nearly all have a comma. */
const cutPhrases: Check = (rows, { form }) => {
  const hasSubtitle = ({ meaning }: Row) => TITLE_CASE.test(meaning);
  const isCapitalised = ({ meaning }: Row) => TITLE_CASE.test(meaning) || /^(?:\p{Lu}\S*)?$/u.test(meaning);
  if (form === 'glossary')
    return nearlyAll(rows, isCapitalised) && shareOf(rows, hasSubtitle) >= 1 / 3 ? rows.find(hasSubtitle) : undefined;
  const isSaying = ({ text, answer, meaning }: Row) =>
    text.includes(`${answer}, `) && wordCount(answer) > 1 && wordCount(meaning) <= wordCount(answer) + 1;
  return form === 'commas' && most(rows, isSaying) ? rows.find(isSaying) : undefined;
};

const ALWAYS: [Doubt['code'], Check][] = [
  ['fileNotList', code],
  ['fileLeftovers', leftovers],
];
const UNLESS_LABELLED: [Doubt['code'], Check][] = [
  ['fileLeftovers', counts],
  ['fileNotList', alternating],
  ['fileRepeats', repeats],
  ['fileUnclearColumns', notMeanings],
  ['fileUnclearSplit', cutPhrases],
];

/** A reason to think that the file has some other shape than the one it was read in. */
export function doubtAbout(sheet: Sheet): Doubt | undefined {
  const cut = (text: string) => text.slice(0, LONGEST_LOOK).trim();
  const rows = sampleOf(sheet.rows).map(({ line, text, answer, meaning }) => ({
    line,
    text: cut(text),
    answer: clean(cut(answer)),
    meaning: clean(cut(meaning)),
  }));
  for (const [code, check] of sheet.isLabelled ? ALWAYS : [...ALWAYS, ...UNLESS_LABELLED]) {
    const row = check(rows, sheet);
    if (row) return doubt(code, row);
  }
  return undefined;
}

/** The few rows that pass in such a file are accidents. With none at all, the report of each row says more. */
export function doubtAboutSkips({ entries, skipped }: Accepted): Doubt | undefined {
  const flawed = skipped.filter(({ reason }) => reason !== 'duplicate' && reason !== 'aside' && reason !== 'obscene');
  const isNearlyAll = entries.length > 0 && flawed.length > NEARLY_ALL * (flawed.length + entries.length);
  return isNearlyAll && flawed[0] ? doubt('fileMostlySkipped', flawed[0]) : undefined;
}
