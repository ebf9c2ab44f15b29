import { isRefusal } from '../../../game/refusal.ts';
import { limitsOf, tooMany } from '../limits.ts';
import type { FileRefusal } from '../read.ts';
import type { Aside, Line, Sheet, Source } from '../sheet.ts';
import { isBoilerplate, isComment } from './asides.ts';
import { findHeader, sheetUnder } from './header.ts';
import { headlessSheet } from './headless.ts';
import { jsonSheet } from './json.ts';
import { linesOf } from './lines.ts';

const LINE_BREAK = /\r\n?|[\u0085\u2028\u2029]/g;
const TABLE_EDGES = /^ *\|(.*)\| *$/;
const MOST_LINES_OF_CHAT = 6;

/** Decides once how the whole text is laid out, and splits it into cells. */
export function sheetOf(whole: string, source: Source): Sheet | FileRefusal {
  const text = whole.replaceAll('\ufeff', '').replace(LINE_BREAK, '\n');
  const all = linesOf(text, limitsOf(source).rows);
  if (all.length > limitsOf(source).rows) return tooMany(source);
  const { lines, around } = codeBlockIn(all);
  const sheet = jsonSheet(text, lines, source.language) ?? textSheet(lines, source);
  return isRefusal(sheet)
    ? sheet
    : { ...sheet, asides: around.map((line): Aside => ({ ...line, reason: 'remark' })).concat(sheet.asides ?? []) };
}

/** A chat assistant puts its list between fences, and a few remarks around them. */
function codeBlockIn(all: Line[]): { lines: Line[]; around: Line[] } {
  const isFence = ({ text }: Line) => text.startsWith('```');
  const open = all.findIndex(isFence);
  const close = all.findLastIndex(isFence);
  if (open === close || open + all.length - close > MOST_LINES_OF_CHAT) return { lines: all, around: [] };
  const around = [...all.slice(0, open), ...all.slice(close + 1)].filter((line) => !isComment(line));
  return { lines: all.slice(open + 1, close), around };
}

function textSheet(written: Line[], source: Source): Sheet {
  const lines = written.map(({ line, text }) => ({ line, text: text.replace(TABLE_EDGES, '$1') }));
  const header = findHeader(lines, source.language);
  if (!header) return headlessSheet(lines, source);
  const headerAt = lines.findIndex(({ line }) => line === header.line);
  const hasEdges = (i: number) => lines[i]?.text !== written[i]?.text;
  const isRow = (line: Line, i: number) =>
    i > headerAt && !isComment(line) && (hasEdges(headerAt) ? hasEdges(i) : !isBoilerplate(line.text));
  const asides = lines
    .filter((line, i) => i > 0 && i !== headerAt && !isComment(line) && !isRow(line, i))
    .map(
      (aside): Aside => ({
        ...aside,
        reason: aside.line < header.line || isBoilerplate(aside.text) ? 'heading' : 'remark',
      }),
    );
  return { ...sheetUnder(header, lines.filter(isRow), source.language), asides };
}
