import { NEARLY_ALL } from '../shares.ts';

interface Leftover {
  pattern: RegExp;
  /** The share of answers from which it is the file's syntax, and no longer their own punctuation. */
  share: number;
  /** How many answers it takes, when not two. */
  fewest?: number;
}

const SOME = 1 / 3;
const MOST = 0.51;

/** What no answer is meant to hold, even in a column that is named. */
export const MARKUP: Leftover[] = [
  { pattern: /<\/?[a-z][^<>]*>|&#?\w+;|\{\{|\]\(|\*$/i, share: SOME },
  // Another delimiter, or columns lined up with spaces.
  { pattern: /\p{L}[,;]\p{L}|\S\s*[|\t]\s*\S/u, share: SOME, fewest: 1 },
  { pattern: /\S {3,}\S/, share: MOST },
];

/** What answers do not share unless the file has a shape that was not understood. */
export const SYNTAX: Leftover[] = [
  // A meaning, told from a subtitle by its small letters.
  {
    pattern: /(?:\p{L} ?[:;]|\s[-–]|\p{L}-(?=\s)|[—=→>]) ?(?:\p{Ll}|\p{Lu}\p{Ll}* (?:\p{Ll}+ )*\p{Ll}{4})/u,
    share: SOME,
  },
  { pattern: /[()[\]{}<>"“”«»/\\=~*@^;→•·]| [#+] |\s\d+\. |^'.*'$|^_.*_$/, share: MOST },
  // A spelling dictionary's flags.
  { pattern: /\p{Ll}\/[A-Z\d]\w*$/u, share: 0.1 },
  // Several answers on a line, or a meaning on too few lines to count.
  { pattern: /^[^\s,]+(?:, [^\s,]+){2,},?$|^(?:[^,]+,){3}[^,]/, share: 0.5 },
  { pattern: /^\p{Ll}+, \S+ \S/u, share: MOST },
  // Parts of speech, lettered items, and a meaning after a full stop, a hyphen or a wide space.
  { pattern: /\s(?:n|v|adj|adv|prep)\.(?:\s|,|$)|\s(?:noun|verb|adjective|adverb)$/, share: MOST },
  { pattern: /^(?:[a-z]|[ivx]+)\. |^[A-Z]+\. \p{Ll}/u, share: MOST },
  { pattern: /^\p{L}{4,}\. \S+ \S|^\p{L}+-\p{Ll}+ \S+ \S|^\S+ {2}\S+ \S/u, share: NEARLY_ALL },
  { pattern: /^\p{L}+ (?:means|is an?) \S/u, share: NEARLY_ALL },
];

/** The opening or the end of a program or a marked-up document, or a character that no one types. */
export const CODE = /[[{]\s*$|=\s*[[({"'`]|^\s*(?:[\]}]|\[\s*['"]|<[?!a-z].*>|\{\\)|^\w+\d=|\0/i;
