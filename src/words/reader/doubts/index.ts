import { LANGUAGES } from '../../../game/languages.ts';
import { flawOf, tidy } from '../../entry.ts';
import { strangeIn } from '../../strange-text.ts';
import { type Accepted, clean } from '../accept.ts';
import { pairsOf } from '../choice.ts';
import { ODD_SIGN } from '../plain-list.ts';
import { firstIfNearlyAll, isFalling, NEARLY_ALL, nearlyAll, wordCount } from '../proportions.ts';
import { roleOf } from '../shape/names.ts';
import { type Check, type Doubt, doubt, isCodePage, type Pair, type Sheet, type Source } from '../sheet.ts';
import * as columns from './columns.ts';

const LONGEST_LOOK = 120;
const MOST_LOOKED_AT = 20_000;
const FEWEST_IN_GRID = 20;

/** The opening or the end of a program or a marked-up document. */
const CODE = /[[{]\s*$|=\s*[[({"'`]|^\s*(?:[\]}]|\[\s*['"]|<[?!a-z].*>|\{\\)|^\w+\d=|\0/i;
/** A delimiter that the file was not split at, or columns lined up with spaces. */
const DELIMITER = /\p{L}[,;]\p{L}|\S\s*[|\t]\s*\S|\S {3,}\S/u;
/** A separator on too few rows to count. A meaning is told from a subtitle by its small letters. */
const SEPARATOR =
  /(?:\p{L} ?[:;]|\s[-–]|\p{L}-(?=\s)|[—=→>]) ?(?:\p{Ll}|\p{Lu}\p{Ll}* (?:\p{Ll}+ )*\p{Ll}{4})|\p{Ll}\/(?!\p{Ll})|^\S+, \S+, |,.+,.+,/u;
/** Syntax that is made of plain characters: quotes, numbering, a part of speech, or a meaning that follows in words. */
const PLAIN_SYNTAX =
  /^'.*'$|\s\d+\. |\s(?:n|v|adj|adv|prep)\.(?:\s|,|$)|\s(?:noun|verb|adjective|adverb)$|^\p{L}+ (?:means|is an?) \S/u;
/** These are odd in an upload, but no syntax. */
const PUNCTUATION = /[…–]|(?<=\S)_(?=\S)/g;

const code: Check = (rows, { layout: { form } }) => {
  const isCode = ({ text, answer, meaning }: Pair) => CODE.test(form === 'glossary' || !meaning ? text : answer);
  return form === 'json' ? undefined : [...rows.slice(0, 3), ...rows.slice(-1)].find(isCode);
};

/** The first of at least two rows that pass a test, if they are more than `fraction` of all. */
function sharedBy(rows: Pair[], fraction: number, test: (answer: string) => boolean): Pair | undefined {
  const having = rows.filter(({ answer }) => test(answer));
  return having.length >= Math.min(2, rows.length) && having.length >= fraction * rows.length ? having[0] : undefined;
}

const delimiters: Check = (rows) => sharedBy(rows, 1 / 3, (answer) => DELIMITER.test(answer));

/** A sign that is odd in one answer is the file's own syntax when most of them have one. */
const leftovers: Check = (rows) =>
  sharedBy(rows, 1 / 3, (answer) => SEPARATOR.test(answer)) ??
  sharedBy(rows, 0.51, (answer) => ODD_SIGN.test(tidy(answer).replace(PUNCTUATION, '')) || PLAIN_SYNTAX.test(answer));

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
  ['doubt.leftovers', 'rows', delimiters],
];
const UNLESS_LABELLED: typeof ALWAYS = [
  ['doubt.leftovers', 'rows', leftovers, counts, wordGrid],
  ['doubt.notList', 'rows', alternating, keysAndValues],
  ['doubt.repeats', 'header', columns.repeats],
  ['doubt.columns', 'rows', columns.answersSideBySide, columns.furtherColumns],
  ['doubt.columns', 'header', columns.countsAsMeanings, columns.cluesFirst],
  ['doubt.split', 'split', columns.titleWithSign, columns.cutTitles, columns.cutSayings],
];

const UNKNOWN_HEADER: (typeof ALWAYS)[number] = ['doubt.columns', 'header', columns.unknownHeader];
/** The doubts with these fixes ask which cells are the answers. */
const SETTLED_BY_COLUMNS: Doubt['fix'][] = ['header', 'split', 'json'];

/** Judges the columns that the owner chose, or else the reader's own. What a choice has settled is not asked again. */
export function doubtAboutShape(sheet: Sheet, source: Source): Doubt | undefined {
  const { language, choice = sheet.choice, seenColumns, isHeaderChosen } = source;
  const isOpen = (fix: Doubt['fix']) => !seenColumns || !SETTLED_BY_COLUMNS.includes(fix);
  if (sheet.doubt && isOpen(sheet.doubt.fix)) return sheet.doubt;
  if (sheet.isVerbatim || choice.answers === 'wholeLine') return undefined;
  const unlessLabelled = [
    ...UNLESS_LABELLED.filter(([, fix]) => isOpen(fix)),
    ...(isHeaderChosen ? [] : [UNKNOWN_HEADER]),
  ];
  const cut = (text: string) => text.slice(0, LONGEST_LOOK).trim();
  const pairs = pairsOf({ ...sheet, rows: sheet.rows.slice(0, MOST_LOOKED_AT) }, choice).map((pair) => {
    return { ...pair, text: cut(pair.text), answer: clean(cut(pair.answer)), meaning: clean(cut(pair.meaning)) };
  });
  for (const [code, fix, ...checks] of sheet.isLabelled ? ALWAYS : [...ALWAYS, ...unlessLabelled]) {
    const row = checks.map((check) => check(pairs, sheet, language)).find(Boolean);
    if (row) return doubt(code, fix, row);
  }
  return undefined;
}

/** Many foreign answers mean another language. On the host no one checks a code page, so there one strange row will do. */
export function doubtAboutLetters(pairs: Pair[], sheet: Sheet, source: Source): Doubt | undefined {
  const { language, from } = source;
  if (from === 'host' && !isCodePage(sheet)) return undefined;
  const isStrange = strangeIn(language);
  const isForeign = ({ answer }: Pair) => isStrange(answer) || flawOf(answer, language) === 'foreignLetter';
  const strange = pairs.filter(
    from === 'host' ? ({ answer, meaning }) => isStrange(`${answer} ${meaning}`) : isForeign,
  );
  const isEnough = from === 'host' || strange.length >= Math.max(2, pairs.length / 5);
  return isEnough && strange[0] ? doubt('doubt.letters', 'language', strange[0]) : undefined;
}

/** The few rows that pass in such a file are accidents. With none at all, the report of each row says more. */
export function doubtAboutSkips({ taken, skipped }: Accepted): Doubt | undefined {
  const flawed = skipped.filter(({ reason }) => !['duplicate', 'heading', 'remark', 'obscene'].includes(reason));
  const isNearlyAll = taken.length > 0 && flawed.length > NEARLY_ALL * (flawed.length + taken.length);
  return isNearlyAll && flawed[0] ? doubt('doubt.mostlySkipped', 'language', flawed[0]) : undefined;
}
