import { isRefusal } from '../../game/refusal.ts';
import { flawOf, tidy } from '../entry.ts';
import { setAside } from './asides.ts';
import { itemsOf, LONGEST_ROW, outsideQuotes } from './lines.ts';
import { isBulleted, isMarked, numberingOf, unmarked, withBareAnswers } from './markers.ts';
import { roleOf } from './names.ts';
import { BAR, COMMA, commonSeparator, GLOSSARY, SEMICOLON, type Separator, TAB } from './separators.ts';
import { startOf, wordCount } from './shares.ts';
import { type Doubt, doubt, type Line, type Sheet, type Source } from './sheet.ts';
import { unlabelledRows } from './split.ts';
import { gather, keep, type Steps } from './steps.ts';

const AFTER_LAST_QUOTE = /(?<=") {0,8}[,;]{1,50}\s{0,8}$/;

const indentOf = ({ text }: Line) => text.slice(0, 20).replaceAll('\t', '  ').search(/\S/);

/** A file whose columns have no names, though a lone `word` may head it. */
export function* plainSheet(all: Line[], source: Source): Steps<Sheet | Doubt> {
  const { body, asides } = yield* setAside(all);
  const outline =
    findNestedBullet(startOf(body)) ?? findIndentedMeaning(startOf(body)) ?? findHeadingsAsAnswers(startOf(all));
  if (outline) return doubt('fileNotList', outline);
  const name = body[0]?.text.slice(0, 100).replace(/^[\s,;"]+|[\s,;"]+$/g, '') ?? '';
  const keepsCommas = /^word$/i.test(name);
  const headerLine = keepsCommas || (body.length > 1 && roleOf(name) === 'word') ? body[0]?.line : undefined;
  const marked = headerLine ? body.slice(1) : body;
  const numbering = marked.length > 1 ? numberingOf(startOf(marked).map(({ text }) => text)) : undefined;
  const lines = yield* gather(marked, ({ line, text }) => ({ line, text: unmarked(text, numbering) }));
  const choices = keepsCommas ? [BAR, ...GLOSSARY] : [BAR, SEMICOLON, COMMA, ...GLOSSARY];
  const separator = (yield* separatorAnywhere(lines, source)) ?? commonSeparator(lines, choices);
  const items = keepsCommas ? undefined : yield* itemsOfOneLine(lines, separator, source);
  const rows = yield* separator && !items ? unlabelledRows(lines, separator) : singleColumn(items ?? lines);
  if (isRefusal(rows)) return rows;
  const form = items ? 'oneLine' : separator && rows.some(({ meaning }) => meaning) ? separator.form : 'lines';
  const sheet: Sheet = { form, rows, asides, headerLine, isLabelled: keepsCommas && form === 'lines' };
  return numbering ? sheet : yield* withBareAnswers(sheet);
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

function* separatorAnywhere(lines: Line[], { isForm }: Source): Steps<Separator | undefined> {
  for (const separator of isForm ? [TAB, BAR] : [TAB]) {
    const { sign } = separator;
    const having = yield* keep(lines, ({ text }) => sign.test(text) && sign.test(outsideQuotes(text).trim()));
    if (having.length > 0) return separator;
  }
  return undefined;
}

function* itemsOfOneLine(lines: Line[], separator: Separator | undefined, source: Source): Steps<Line[] | undefined> {
  const [only] = lines;
  if (!only || lines.length > 1) return undefined;
  if (separator === COMMA || separator === SEMICOLON) return yield* itemsOf(only, separator === COMMA ? ',' : ';');
  const isTooLong = flawOf(tidy(only.text.slice(0, LONGEST_ROW)), source.language) === 'tooLong';
  return !separator && isTooLong ? yield* itemsOf(only, '\\s') : undefined;
}

function* singleColumn(lines: Line[]): ReturnType<typeof unlabelledRows> {
  const cells = yield* gather(lines, ({ line, text }) => ({ line, text: text.replace(AFTER_LAST_QUOTE, '') }));
  return yield* unlabelledRows(cells, TAB);
}
