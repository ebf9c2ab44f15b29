import { LANGUAGES } from '../../../game/languages.ts';
import { fractionOf, most, nearlyAll, wordCount } from '../proportions.ts';
import type { Aside, Line } from '../sheet.ts';
import { isMarked } from './markers.ts';

/** A line among its neighbours. Blank lines part a file into groups. */
interface Placed {
  source: Line;
  text: string;
  opensGroup: boolean;
  closesGroup: boolean;
  next: string;
}

type Rule = (line: Placed, index: number) => boolean;

const COMMENT = /^\s*(?:#|\/[/*]|```|sep=.$|\[[^[\]",]{2,60}\]\s*$)/;
const RULE = /^[\s|:+]*[-=_*~]{3}[-=_*~\s|:+]*$|^\s*\|[\s|:]*-[-\s|:]*$/;
const UNDERLINE = /^\s*(?:={3,}|-{3,})\s*$/;
const FRAMED = /^(\*\*|__|==|--).*\1[:,;]*$/;
const LEAD_IN = /^[^\t|]*:(?: +#.*)?$/;
const SECTION = /^(?:week|unit|lesson|chapter|list) \d{1,2}[\s,;]*$/i;
const BOILERPLATE = /^(?:copyright\W+(?:c\W+)?\d|©|all rights reserved\.|https?:\/\/)|^[^\t|,;]*: ?_{3}/i;
const FRONT_MATTER = /^(?:title|author|date|name|source|description): /i;
const SEPARATED = /[\t|=—]|[,;:]\s*[^\s,;]|\s[-–]\s/;
const TITLE_WORDS = Object.values(LANGUAGES).flatMap(({ titleWords }) => titleWords.split(' '));
const TITLE_WORD = new RegExp(
  `(?<!\\p{L})(?:${TITLE_WORDS.join('|')}|(?:week|unit|lesson|chapter) \\d+)(?!\\p{L})`,
  'iu',
);
const CAPITAL = /^\p{Lu}/u;
const SENTENCE_END = /[.!?]$/;
const HEADING_TRAITS = [
  (text: string) => CAPITAL.test(text),
  (text: string) => /^\P{Ll}{4,}$/u.test(text),
  (text: string) => !SEPARATED.test(text),
];
const LONGEST_LOOK = 300;

export const isComment = ({ text }: Line): boolean => {
  const start = text.slice(0, LONGEST_LOOK);
  return COMMENT.test(start) || RULE.test(start);
};

export const isBoilerplate = (text: string): boolean => {
  const start = text.slice(0, LONGEST_LOOK);
  return SECTION.test(start) || BOILERPLATE.test(start);
};

/** `Animals:` or `**Animals**`, unless that is how the answers themselves are written. */
function labels(lines: Placed[]): Rule {
  const hasColons = most(lines, ({ text }) => /: *\S/.test(text));
  const patterns = [FRAMED, LEAD_IN, SECTION, BOILERPLATE, ...(hasColons ? [] : [FRONT_MATTER])].filter(
    (pattern) => !nearlyAll(lines, ({ text }) => pattern.test(text)),
  );
  const isMeaningMissing = ({ text, opensGroup }: Placed) => hasColons && !opensGroup && LEAD_IN.test(text);
  return (line) =>
    patterns.some((pattern) => pattern.test(line.text)) && !isMeaningMissing(line) && !/^\d+\W/.test(line.text);
}

/** What stands around and between the items of a bulleted or numbered list. */
function unlisted(lines: Placed[]): Rule {
  const marked = lines.filter(({ text }) => isMarked(text));
  const isList = marked.length > 1 && fractionOf(lines, ({ text }) => isMarked(text) || LEAD_IN.test(text)) >= 0.5;
  const areYears = marked.every(({ text }) => /^\d{4}/.test(text));
  return ({ text, opensGroup, next }) =>
    isList && !areYears && !isMarked(text) && (opensGroup || isMarked(next) || wordCount(text) > 3);
}

/** The first line of every group, where those differ from all the other lines. */
function groupHeadings(lines: Placed[]): Rule {
  const openers = lines.filter(({ opensGroup, closesGroup }) => opensGroup && !closesGroup);
  const members = lines.filter(({ opensGroup }) => !opensGroup);
  const trait = HEADING_TRAITS.find(
    (has) => openers.length > 1 && openers.every(({ text }) => has(text)) && !members.some(({ text }) => has(text)),
  );
  return ({ text, opensGroup }) => opensGroup && Boolean(trait?.(text));
}

const isTitle = (text: string) => wordCount(text) > 1 && CAPITAL.test(text) && TITLE_WORD.test(text);

/** A title or a greeting before the list, or a farewell after it. It must be of another kind than the rows. */
function remarks(lines: Placed[]): Rule {
  const body = lines.filter(({ opensGroup, closesGroup }, i) => i > 0 && !(opensGroup && closesGroup));
  const isTerse = nearlyAll(body, ({ text }) => wordCount(text.split(SEPARATED, 1)[0] ?? '') <= 2);
  const hasMeanings = nearlyAll(body, ({ text }) => SEPARATED.test(text));
  const hasSentences = nearlyAll(body, ({ text }) => SENTENCE_END.test(text));
  const hasCapitals = body.some(({ text }) => CAPITAL.test(text));
  const isSentence = (text: string) => SENTENCE_END.test(text) && !hasSentences;
  const standsOut = (text: string) =>
    isSentence(text) || wordCount(text) > 4 || TITLE_WORD.test(text) || (CAPITAL.test(text) && !hasCapitals);
  return ({ text, opensGroup, closesGroup }, index) => {
    const isAtAnEnd = index < 2 || index === lines.length - 1;
    if (body.length < 2 || !isAtAnEnd || !opensGroup || text.includes('\t')) return false;
    if (hasMeanings && SEPARATED.test(text)) return closesGroup && isSentence(text) && wordCount(text) > 3;
    if (index === 0 && isTerse && isTitle(text)) return true;
    const isUnlikeRows = hasMeanings ? wordCount(text) > 1 : isTerse && wordCount(text) > 2 && standsOut(text);
    return closesGroup && isUnlikeRows;
  };
}

const isUnderlined: Rule = ({ opensGroup, closesGroup, next }) => opensGroup && !closesGroup && UNDERLINE.test(next);

const place = (source: Line, before?: Line, after?: Line): Placed => ({
  source,
  text: source.text.slice(0, LONGEST_LOOK).trim(),
  opensGroup: !before || before.line < source.line - 1,
  closesGroup: !after || after.line > source.line + 1,
  next: after?.text.slice(0, LONGEST_LOOK) ?? '',
});

/** Drops comments, and sets titles, headings and remarks apart from the rows of the list. */
export function setAside(lines: readonly Line[]): { body: Line[]; asides: Aside[] } {
  const placed = lines
    .map((line, i) => place(line, lines[i - 1], lines[i + 1]))
    .filter(({ source }) => !isComment(source));
  const isLabel = labels(placed);
  const rules = [isUnderlined, isLabel, unlisted(placed), groupHeadings(placed), remarks(placed)];
  const body: Line[] = [];
  const asides: Aside[] = [];
  for (const [index, line] of placed.entries()) {
    const isHeading = () => isLabel(line, index) || (line.opensGroup && index < placed.length - 1);
    if (!rules.some((rule) => rule(line, index))) body.push(line.source);
    else asides.push({ ...line.source, reason: isHeading() ? 'heading' : 'remark' });
  }
  return { body, asides };
}
