import { isMarked } from './markers.ts';
import { most, nearlyAll, sampleOf, shareOf, startOf, wordCount } from './shares.ts';
import type { Line } from './sheet.ts';
import { gather, type Steps } from './steps.ts';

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
const TITLE_WORD =
  /(?<!\p{L})(?:words|list|vocab\p{L}*|glossary|spelling|(?:week|unit|lesson|chapter) \d+|palabras|mots|wörter|palavras|liste|lista|слова|список)(?!\p{L})/iu;
const HEADING_TRAITS = [
  (text: string) => /^\p{Lu}/u.test(text),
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
function labels(sample: Placed[]): Rule {
  const hasColons = most(sample, ({ text }) => /: *\S/.test(text));
  const patterns = [FRAMED, LEAD_IN, SECTION, BOILERPLATE, ...(hasColons ? [] : [FRONT_MATTER])].filter(
    (pattern) => !nearlyAll(sample, ({ text }) => pattern.test(text)),
  );
  const isMeaningMissing = ({ text, opensGroup }: Placed) => hasColons && !opensGroup && LEAD_IN.test(text);
  return (line) =>
    patterns.some((pattern) => pattern.test(line.text)) && !isMeaningMissing(line) && !/^\d+\W/.test(line.text);
}

/** What stands around and between the items of a bulleted or numbered list. */
function unlisted(sample: Placed[]): Rule {
  const marked = sample.filter(({ text }) => isMarked(text));
  const isList = marked.length > 1 && shareOf(sample, ({ text }) => isMarked(text) || LEAD_IN.test(text)) >= 0.5;
  const areYears = marked.every(({ text }) => /^\d{4}/.test(text));
  return ({ text, opensGroup, next }) =>
    isList && !areYears && !isMarked(text) && (opensGroup || isMarked(next) || wordCount(text) > 3);
}

/** The first line of every group, where those differ from all the other lines. */
function groupHeadings(sample: Placed[]): Rule {
  const openers = sample.filter(({ opensGroup, closesGroup }) => opensGroup && !closesGroup);
  const members = sample.filter(({ opensGroup }) => !opensGroup);
  const trait = HEADING_TRAITS.find(
    (has) => openers.length > 1 && openers.every(({ text }) => has(text)) && !members.some(({ text }) => has(text)),
  );
  return ({ text, opensGroup }) => opensGroup && Boolean(trait?.(text));
}

/** A title or a greeting before a list of short answers, or a farewell after it. */
function remarks(sample: Placed[], count: number): Rule {
  const body = sample.filter(({ opensGroup, closesGroup }, i) => i > 0 && !(opensGroup && closesGroup));
  const isTerse = nearlyAll(body, ({ text }) => wordCount(text.split(SEPARATED)[0] ?? '') <= 2);
  const hasMeanings = nearlyAll(body, ({ text }) => SEPARATED.test(text));
  return ({ text, opensGroup, closesGroup }, index) => {
    if (body.length < 2 || (index > 1 && index < count - 1) || !opensGroup || text.includes('\t')) return false;
    const words = wordCount(text);
    const isSentence = words > 3 && /[.!?]$/.test(text) && !nearlyAll(body, (line) => /[.!?]$/.test(line.text));
    if (hasMeanings && SEPARATED.test(text)) return closesGroup && isSentence;
    if (index === 0 && isTerse && words > 1 && /^\p{Lu}/u.test(text) && TITLE_WORD.test(text)) return true;
    return closesGroup && (hasMeanings ? words > 1 : isTerse && words > 2);
  };
}

/** Drops comments, and sets titles, headings and remarks apart from the rows of the list. */
export function* setAside(lines: readonly Line[]): Steps<{ body: Line[]; asides: Line[] }> {
  const underlined = new Set<Line>();
  const placed = yield* gather(lines, (source, i): Placed | undefined => {
    if (isComment(source)) return undefined;
    const [before, after] = [lines[i - 1], lines[i + 1]];
    const opensGroup = !before || before.line < source.line - 1;
    const closesGroup = !after || after.line > source.line + 1;
    const next = after?.text.slice(0, LONGEST_LOOK) ?? '';
    if (opensGroup && !closesGroup && UNDERLINE.test(next)) underlined.add(source);
    return { source, text: source.text.slice(0, LONGEST_LOOK).trim(), opensGroup, closesGroup, next };
  });
  const sample = sampleOf(placed);
  const rules = [labels(sample), unlisted(sample), groupHeadings(startOf(placed)), remarks(sample, placed.length)];
  const isAside: Rule = (line, i) => underlined.has(line.source) || rules.some((rule) => rule(line, i));
  const asides: Line[] = [];
  const body = yield* gather(placed, (line, i) => (isAside(line, i) ? void asides.push(line.source) : line.source));
  return { body, asides };
}
