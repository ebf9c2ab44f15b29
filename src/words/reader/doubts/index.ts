import { LANGUAGES, type Language } from '../../../game/languages.ts';
import { flawOf } from '../../entry.ts';
import { strangeIn } from '../../strange-text.ts';
import { type Accepted, clean } from '../accept.ts';
import { pairsOf } from '../choice.ts';
import { roleOf } from '../shape/names.ts';
import { firstIfNearlyAll, isFalling, NEARLY_ALL, nearlyAll, wordCount } from '../shares.ts';
import { type Check, type Doubt, doubt, type Pair, type Sheet, type Source } from '../sheet.ts';
import * as columns from './columns.ts';
import { CODE, MARKUP, SYNTAX } from './leftovers.ts';

const LONGEST_LOOK = 120;
const MOST_LOOKED_AT = 20_000;
const FEWEST_IN_GRID = 20;

const code: Check = (rows, { layout: { form } }) => {
  const isCode = ({ text, answer, meaning }: Pair) => CODE.test(form === 'glossary' || !meaning ? text : answer);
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
const alternating: Check = (rows, { layout: { form } }) => {
  const pairs = rows.flatMap((row, i) => (i % 2 ? [[rows[i - 1]?.answer ?? '', row.answer] as const] : []));
  const isPair = ([answer, meaning]: readonly [string, string]) =>
    wordCount(answer) <= 2 && wordCount(meaning) >= wordCount(answer) + 2;
  return form === 'lines' && pairs.length > 2 && nearlyAll(pairs, isPair) ? rows[1] : undefined;
};

/** Several answers to a line, with only spaces between. Phrases would have little words, and names capitals. */
const wordGrid: Check = (rows, { layout: { form } }, language) => {
  const isSmall = (word: string) => word.length <= 2 || LANGUAGES[language].smallWords.has(word.toLowerCase());
  const isPhrase = ({ answer }: Pair) => answer.split(' ').some(isSmall) || /^\p{Lu}\p{Ll}/u.test(answer);
  const words = rows.reduce((sum, { answer }) => sum + wordCount(answer), 0);
  if (form !== 'lines' || words < FEWEST_IN_GRID) return undefined;
  return firstIfNearlyAll(rows, (row) => wordCount(row.answer) > 2 && !isPhrase(row));
};

/** `Word: otter` and `Clue: swims`, each on a line of its own. */
const keysAndValues: Check = (rows, sheet, language) => {
  const repeated = columns.repeats(rows, sheet, language);
  return repeated && roleOf(repeated.answer) ? repeated : undefined;
};

const ALWAYS: [Doubt['code'], Doubt['fix'], ...Check[]][] = [
  ['doubt.notList', 'rows', code],
  ['doubt.leftovers', 'rows', leftovers],
];
const UNLESS_LABELLED: typeof ALWAYS = [
  ['doubt.leftovers', 'rows', counts, wordGrid],
  ['doubt.notList', 'rows', alternating, keysAndValues],
  ['doubt.repeats', 'header', columns.repeats],
  ['doubt.columns', 'rows', columns.answersSideBySide, columns.furtherColumns],
  ['doubt.columns', 'header', columns.countsAsMeanings, columns.cluesFirst, columns.unknownHeader],
  ['doubt.split', 'split', columns.titleWithSign, columns.cutTitles, columns.cutSayings],
];

/** Judges the reader's own choice of columns. */
export function doubtAboutShape(sheet: Sheet, language: Language): Doubt | undefined {
  const cut = (text: string) => text.slice(0, LONGEST_LOOK).trim();
  const pairs = pairsOf({ ...sheet, rows: sheet.rows.slice(0, MOST_LOOKED_AT) }, sheet.choice).map((pair) => {
    return { ...pair, text: cut(pair.text), answer: clean(cut(pair.answer)), meaning: clean(cut(pair.meaning)) };
  });
  for (const [code, fix, ...checks] of sheet.isLabelled ? ALWAYS : [...ALWAYS, ...UNLESS_LABELLED]) {
    const row = checks.map((check) => check(pairs, sheet, language)).find(Boolean);
    if (row) return doubt(code, fix, row);
  }
  return undefined;
}

/** A code page is only a guess, so there one strange row casts doubt. In an upload, a fifth of the answers do. */
export function doubtAboutLetters(pairs: Pair[], { language, encoding, from }: Source): Doubt | undefined {
  const isStrange = strangeIn(language);
  const isGarbled = ({ answer, meaning }: Pair) => isStrange(`${answer} ${meaning}`);
  const isForeign = ({ answer }: Pair) => isStrange(answer) || flawOf(answer, language) === 'foreignLetter';
  const garbled = encoding === LANGUAGES[language].codePage ? pairs.find(isGarbled) : undefined;
  const foreign = from === 'host' ? [] : pairs.filter(isForeign);
  const row = garbled ?? (foreign.length >= Math.max(2, pairs.length / 5) ? foreign[0] : undefined);
  return row && doubt('doubt.letters', 'language', row);
}

/** The few rows that pass in such a file are accidents. With none at all, the report of each row says more. */
export function doubtAboutSkips({ entries, skipped }: Accepted): Doubt | undefined {
  const flawed = skipped.filter(({ reason }) => reason !== 'duplicate' && reason !== 'aside' && reason !== 'obscene');
  const isNearlyAll = entries.length > 0 && flawed.length > NEARLY_ALL * (flawed.length + entries.length);
  return isNearlyAll && flawed[0] ? doubt('doubt.mostlySkipped', 'language', flawed[0]) : undefined;
}
