import { flawOf, tidy } from '../../entry.ts';
import { limitsOf } from '../limits.ts';
import { nearlyAll, wordCount } from '../proportions.ts';
import { doubt, FIRST_TWO, isFilled, type Line, type Row, rowOf, type Sheet, type Source } from '../sheet.ts';
import { setAside } from './asides.ts';
import { itemsOf, LONGEST_ROW, outsideQuotes } from './lines.ts';
import { isBulleted, isMarked, numberingOf, unmarked } from './markers.ts';
import { roleOf } from './names.ts';
import { BAR, CELLS, COMMA, commonSeparator, GLOSSARY, rowsOf, SEMICOLON, type Separator, TAB } from './separators.ts';
import { partedBySharedSign } from './shared-sign.ts';

const SERIAL_NUMBER = /^\s*#?\d+\s*$/;
const AFTER_LAST_QUOTE = /(?<=") {0,8}[,;]{1,50}\s{0,8}$/;

const indentOf = ({ text }: Line) => text.slice(0, 20).replaceAll('\t', '  ').search(/\S/);

/** A file whose columns have no names, though a lone `word` may head it. */
export function headlessSheet(all: Line[], source: Source, areCells: boolean): Sheet {
  const { body, asides } = setAside(all);
  const [first, ...rest] = body;
  const name = first?.text.slice(0, 100).replace(/^[\s,;"]+|[\s,;"]+$/g, '') ?? '';
  const isUnderWord = /^word$/i.test(name);
  const header = isUnderWord || (rest.length > 0 && roleOf(name) === 'word') ? first : undefined;
  const lines = withoutMarkers(header ? rest : body);
  const parted = areCells ? { rows: rowsOf(lines, CELLS), separator: CELLS } : partedText(lines, source, isUnderWord);
  const sheet = sheetOfRows(parted, isUnderWord);
  const outline = findNestedBullet(body) ?? findIndentedMeaning(body) ?? findHeadingsAsAnswers(all);
  if (outline) sheet.doubt = doubt('doubt.notList', 'rows', outline);
  if (!header) return { ...sheet, asides };
  sheet.rows.unshift(rowOf(header, [name]));
  // A name such as "answer" or "term" may have been meant as an answer, so it is reported as well.
  return {
    ...sheet,
    choice: { ...sheet.choice, hasHeader: true },
    asides: isUnderWord ? asides : [{ ...header, reason: 'heading' }, ...asides],
  };
}

function withoutMarkers(lines: Line[]): Line[] {
  const numbering = lines.length > 1 ? numberingOf(lines.map(({ text }) => text)) : undefined;
  return lines.map(({ line, text }) => ({ line, text: unmarked(text, numbering) }));
}

interface Parted {
  rows: Row[];
  separator?: Separator;
  isOneLine?: boolean;
}

/** Under a lone `word` there is one column, so commas belong to the answers. */
function partedText(lines: Line[], source: Source, isUnderWord: boolean): Parted {
  const choices = isUnderWord ? [BAR, ...GLOSSARY] : [BAR, SEMICOLON, COMMA, ...GLOSSARY];
  const separator = separatorAnywhere(lines, source) ?? commonSeparator(lines, choices);
  const items = isUnderWord ? undefined : itemsOfOneLine(lines, separator, source);
  if (separator && !items) return { rows: rowsOf(lines, separator), separator };
  const unended = ({ line, text }: Line) => ({ line, text: text.replace(AFTER_LAST_QUOTE, '') });
  return { rows: rowsOf((items ?? lines).map(unended), TAB), isOneLine: Boolean(items) };
}

function sheetOfRows({ rows, separator, isOneLine }: Parted, isUnderWord: boolean): Sheet {
  if (separator && rows.some(({ cells }) => cells.filter(isFilled).length > 1)) return tableOf(rows, separator);
  for (const row of rows) row.cells = row.cells.filter(isFilled);
  const bySign = isUnderWord ? undefined : partedBySharedSign(rows);
  return (
    bySign ?? { layout: { form: isOneLine ? 'oneLine' : 'lines' }, rows, choice: FIRST_TWO, isLabelled: isUnderWord }
  );
}

/** With no header there is room for an answer and a meaning, perhaps after a serial number. */
function tableOf(rows: Row[], layout: Separator): Sheet {
  const isSerial = ([first = '', second]: string[]) => second !== undefined && SERIAL_NUMBER.test(first);
  const filled = rows.map(({ cells }) => cells.filter(isFilled));
  const hasSerials = nearlyAll(filled, isSerial);
  const tooWide = rows.find((_, i) => (filled[i]?.length ?? 0) > (hasSerials ? 3 : 2));
  if (tooWide) return { layout, rows, choice: FIRST_TWO, doubt: doubt('doubt.columns', 'header', tooWide) };
  const indent = Math.min(rows[filled.findIndex((cells) => cells.length > 1)]?.cells.findIndex(isFilled) ?? 0, 20);
  // Stray separators are closed up, but the answers stay in the column where a header would have to name them.
  const answers = hasSerials ? indent + 1 : indent;
  const linedUp = rows.map((row, i) => {
    const cells = filled[i] ?? [];
    const hasOnlyMeaning = cells.length === 1 && row.cells.findIndex(isFilled) > indent;
    const pair = hasSerials && isSerial(cells) ? cells.slice(1) : cells;
    return rowOf(row, [...Array(hasOnlyMeaning ? answers + 1 : answers).fill(''), ...pair]);
  });
  return { layout, rows: linedUp, choice: { hasHeader: false, answers, clues: answers + 1 } };
}

/** A bullet set deeper than the first may be a meaning, or an answer under its category. */
function findNestedBullet(lines: Line[]): Line | undefined {
  const marked = lines.filter(({ text }) => isMarked(text));
  return marked.find((line) => isBulleted(line.text) && indentOf(line) >= indentOf(marked[0] ?? line) + 2);
}

function findIndentedMeaning(lines: Line[]): Line | undefined {
  const alternates = lines.every((line, i) => (i % 2 ? indentOf(line) >= 2 : indentOf(line) === 0));
  return lines.length >= 6 && alternates ? lines[1] : undefined;
}

/** Headings are comments, so only the sentence under each would be left. */
function findHeadingsAsAnswers(lines: Line[]): Line | undefined {
  const isHeading = (line?: Line) => line?.text.startsWith('#');
  const isSentence = ({ text }: Line) => !text.includes('\t') && wordCount(text.slice(0, 100)) > 2;
  const headings = lines.filter((line, i) => isHeading(line) && !isHeading(lines[i + 1]));
  const rest = lines.filter((line) => !isHeading(line));
  return headings.length > 2 && rest.length <= headings.length && rest.every(isSentence) ? headings[0] : undefined;
}

/** A form cannot hold a tab that is typed, so there a bar does the same work. */
function separatorAnywhere(lines: Line[], { from }: Source): Separator | undefined {
  const choices = from === 'form' ? [TAB, BAR] : [TAB];
  return choices.find(({ pattern }) => lines.some(({ text }) => pattern.test(outsideQuotes(text).trim())));
}

function itemsOfOneLine(lines: Line[], separator: Separator | undefined, source: Source): Line[] | undefined {
  const [only] = lines;
  if (!only || lines.length > 1) return undefined;
  const most = limitsOf(source).rows;
  if (separator === COMMA || separator === SEMICOLON) return itemsOf(only, separator.sign, most);
  const isTooLong = flawOf(tidy(only.text.slice(0, LONGEST_ROW)), source.language) === 'tooLong';
  return !separator && isTooLong ? itemsOf(only, '\\s', most) : undefined;
}
