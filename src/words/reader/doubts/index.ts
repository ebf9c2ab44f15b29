import { LANGUAGES, type Language } from '../../../game/languages.ts';
import { type Accepted, clean } from '../accept.ts';
import { firstIfNearlyAll, isFalling, NEARLY_ALL, nearlyAll, wordCount } from '../shares.ts';
import { type Check, type Doubt, doubt, type Row, type Sheet, type Source } from '../sheet.ts';
import * as columns from './columns.ts';
import { CODE, GARBLED, MARKUP, SYNTAX } from './leftovers.ts';

const LONGEST_LOOK = 120;
const FEWEST_IN_GRID = 20;
const LITTLE_WORD = /(?<!\S)(?:\S{1,2}|the|and|your?|der|die|das|den|ein|und|les|des|los|las|del|que)(?!\S)/i;

const code: Check = (rows, { form }) => {
  const isCode = ({ text, answer, meaning }: Row) => CODE.test(form === 'glossary' || !meaning ? text : answer);
  return form === 'json' ? undefined : [...rows.slice(0, 3), ...rows.slice(-1)].find(isCode);
};

const leftovers: Check = (rows, { isLabelled }) => {
  for (const { pattern, share, fewest = 2 } of isLabelled ? MARKUP : [...MARKUP, ...SYNTAX]) {
    const having = rows.filter(({ answer }) => pattern.test(answer));
    if (having.length >= Math.max(share * rows.length, Math.min(fewest, rows.length))) return having[0];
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

/** Each meaning on a line of its own, under its answer. */
const alternating: Check = (rows, { form }) => {
  const pairs = rows.flatMap((row, i) => (i % 2 ? [[rows[i - 1]?.answer ?? '', row.answer] as const] : []));
  const isPair = ([answer, meaning]: readonly [string, string]) =>
    wordCount(answer) <= 2 && wordCount(meaning) >= wordCount(answer) + 2;
  return form === 'lines' && pairs.length > 2 && nearlyAll(pairs, isPair) ? rows[1] : undefined;
};

/** Several answers to a line, with only spaces between. Phrases would have little words, and names capitals. */
const wordGrid: Check = (rows, { form }) => {
  const isPhrase = ({ answer }: Row) => LITTLE_WORD.test(answer) || /^\p{Lu}\p{Ll}/u.test(answer);
  const words = rows.reduce((sum, { answer }) => sum + wordCount(answer), 0);
  if (form !== 'lines' || words < FEWEST_IN_GRID) return undefined;
  return firstIfNearlyAll(rows, (row) => wordCount(row.answer) > 2 && !isPhrase(row));
};

const ALWAYS: [Doubt['code'], Check][] = [
  ['fileNotList', code],
  ['fileLeftovers', leftovers],
];
const UNLESS_LABELLED: [Doubt['code'], Check][] = [
  ['fileLeftovers', counts],
  ['fileLeftovers', wordGrid],
  ['fileNotList', alternating],
  ['fileRepeats', columns.repeats],
  ['fileUnclearColumns', columns.countsAsMeanings],
  ['fileUnclearColumns', columns.answersSideBySide],
  ['fileUnclearColumns', columns.furtherColumns],
  ['fileUnclearColumns', columns.cluesFirst],
  ['fileUnclearColumns', columns.unknownHeader],
  ['fileUnclearSplit', columns.titleWithSign],
  ['fileUnclearSplit', columns.cutTitles],
  ['fileUnclearSplit', columns.cutSayings],
];

/** A reason to think that the file has some other shape than the one it was read in. */
export function doubtAboutShape(sheet: Sheet, language: Language): Doubt | undefined {
  const cut = (text: string) => text.slice(0, LONGEST_LOOK).trim();
  const rows = sheet.rows.map(({ line, text, answer, meaning }) => ({
    line,
    text: cut(text),
    answer: clean(cut(answer)),
    meaning: clean(cut(meaning)),
  }));
  for (const [code, check] of sheet.isLabelled ? ALWAYS : [...ALWAYS, ...UNLESS_LABELLED]) {
    const row = check(rows, sheet, language);
    if (row) return doubt(code, row);
  }
  return undefined;
}

export function doubtAboutEncoding({ rows }: Sheet, { language, encoding }: Source): Doubt | undefined {
  if (encoding !== LANGUAGES[language].codePage) return undefined;
  const garbled = rows.find(({ text }) => GARBLED.some((pattern) => pattern.test(text)));
  return garbled && doubt('fileWrongEncoding', garbled);
}

/** The few rows that pass in such a file are accidents. With none at all, the report of each row says more. */
export function doubtAboutSkips({ entries, skipped }: Accepted): Doubt | undefined {
  const flawed = skipped.filter(({ reason }) => reason !== 'duplicate' && reason !== 'aside' && reason !== 'obscene');
  const isNearlyAll = entries.length > 0 && flawed.length > NEARLY_ALL * (flawed.length + entries.length);
  return isNearlyAll && flawed[0] ? doubt('fileMostlySkipped', flawed[0]) : undefined;
}
