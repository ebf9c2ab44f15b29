import { isRefusal } from '../../../game/refusal.ts';
import { flawOf, tidy } from '../../entry.ts';
import { wordCount } from '../shares.ts';
import { type Doubt, doubt, type Line, type Row, type Sheet, type Source } from '../sheet.ts';
import { setAside } from './asides.ts';
import { itemsOf, LONGEST_ROW, outsideQuotes } from './lines.ts';
import { isBulleted, isMarked, numberingOf, unmarked, withBareAnswers } from './markers.ts';
import { roleOf } from './names.ts';
import { BAR, COMMA, commonSeparator, GLOSSARY, SEMICOLON, type Separator, TAB } from './separators.ts';
import { unlabelledRows } from './split.ts';

const AFTER_LAST_QUOTE = /(?<=") {0,8}[,;]{1,50}\s{0,8}$/;

const indentOf = ({ text }: Line) => text.slice(0, 20).replaceAll('\t', '  ').search(/\S/);

/** A file whose columns have no names, though a lone `word` may head it. */
export function plainSheet(all: Line[], source: Source): Sheet | Doubt {
  const { body, asides } = setAside(all);
  const outline = findNestedBullet(body) ?? findIndentedMeaning(body) ?? findHeadingsAsAnswers(all);
  if (outline) return doubt('fileNotList', outline);
  const [first, ...rest] = body;
  const name = first?.text.slice(0, 100).replace(/^[\s,;"]+|[\s,;"]+$/g, '') ?? '';
  const isUnderWord = /^word$/i.test(name);
  const header = isUnderWord || (rest.length > 0 && roleOf(name) === 'word') ? first : undefined;
  const sheet = bodySheet(header ? rest : body, source, isUnderWord);
  // A name such as "answer" or "term" may have been meant as an answer, so it is reported as well.
  const reported = header && !isUnderWord ? [header, ...asides] : asides;
  return isRefusal(sheet) ? sheet : { ...sheet, asides: reported, headerLine: header?.line };
}

/** Under a lone `word` there is one column, so commas belong to the answers. */
function bodySheet(body: Line[], source: Source, keepsCommas: boolean): Sheet | Doubt {
  const numbering = body.length > 1 ? numberingOf(body.map(({ text }) => text)) : undefined;
  const lines = body.map(({ line, text }) => ({ line, text: unmarked(text, numbering) }));
  const choices = keepsCommas ? [BAR, ...GLOSSARY] : [BAR, SEMICOLON, COMMA, ...GLOSSARY];
  const separator = separatorAnywhere(lines, source) ?? commonSeparator(lines, choices);
  const items = keepsCommas ? undefined : itemsOfOneLine(lines, separator, source);
  const rows = separator && !items ? unlabelledRows(lines, separator) : singleColumn(items ?? lines);
  if (isRefusal(rows)) return rows;
  const columns = separator && rows.some(({ meaning }) => meaning) ? separator.form : 'lines';
  const form = items ? 'oneLine' : columns;
  const sheet: Sheet = { form, rows, isLabelled: keepsCommas && form === 'lines' };
  return numbering ? sheet : withBareAnswers(sheet);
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

function separatorAnywhere(lines: Line[], { isForm }: Source): Separator | undefined {
  const choices = isForm ? [TAB, BAR] : [TAB];
  return choices.find(({ sign }) => lines.some(({ text }) => sign.test(outsideQuotes(text).trim())));
}

function itemsOfOneLine(lines: Line[], separator: Separator | undefined, source: Source): Line[] | undefined {
  const [only] = lines;
  if (!only || lines.length > 1) return undefined;
  if (separator === COMMA || separator === SEMICOLON) return itemsOf(only, separator === COMMA ? ',' : ';');
  const isTooLong = flawOf(tidy(only.text.slice(0, LONGEST_ROW)), source.language) === 'tooLong';
  return !separator && isTooLong ? itemsOf(only, '\\s') : undefined;
}

function singleColumn(lines: Line[]): Row[] | Doubt {
  const cells = lines.map(({ line, text }) => ({ line, text: text.replace(AFTER_LAST_QUOTE, '') }));
  return unlabelledRows(cells, TAB);
}
