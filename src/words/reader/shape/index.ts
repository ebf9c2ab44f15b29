import { isRefusal } from '../../../game/refusal.ts';
import { limitsOf, tooMany } from '../limits.ts';
import type { FileRefusal } from '../read.ts';
import { type Aside, isFilled, type Line, type Sheet, type Source } from '../sheet.ts';
import { isBoilerplate, isComment } from './asides.ts';
import { findHeader, sheetUnder } from './header.ts';
import { headlessSheet } from './headless.ts';
import { jsonSheet } from './json.ts';
import { BREAK_IN_CELL, linesOf, withoutMarkup } from './lines.ts';
import { CELLS, SEPARATORS } from './separators.ts';

const LINE_BREAK = /\r\n?|[\u0085\u2028\u2029]/g;
const TABLE_EDGES = /^ *\|(.*)\| *$/;
const MOST_LINES_OF_CHAT = 6;

/** Decides once how the whole text is laid out, and splits it into cells. */
export function sheetOf(whole: string, source: Source): Sheet | FileRefusal {
  const text = whole.replaceAll('\ufeff', '').replace(LINE_BREAK, '\n');
  const all = linesOf(text, limitsOf(source).rows);
  if (all.length > limitsOf(source).rows) return tooMany(source);
  const { lines, around } = codeBlockIn(all);
  const sheet = jsonSheet(text, lines, source.language) ?? sheetOfLines(lines, source, false);
  return isRefusal(sheet)
    ? sheet
    : { ...sheet, asides: around.map((line): Aside => ({ ...line, reason: 'remark' })).concat(sheet.asides ?? []) };
}

/** A workbook's rows. Only its header, titles and headings are looked for, since its cells are known. */
export function sheetOfCells(table: string[][], source: Source): Sheet {
  const bare = (cell: string) =>
    withoutMarkup(cell).replace(LINE_BREAK, '\n').replaceAll('\n', BREAK_IN_CELL).replaceAll('\t', ' ');
  const lines = table.map((cells, i) => ({ line: i + 1, text: cells.map(bare).join('\t').trimEnd() }));
  return sheetOfLines(
    lines.filter(({ text }) => isFilled(text)),
    source,
    true,
  );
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

function sheetOfLines(written: Line[], source: Source, areCells: boolean): Sheet {
  const lines = areCells ? written : written.map(({ line, text }) => ({ line, text: text.replace(TABLE_EDGES, '$1') }));
  const header = findHeader(lines, source.language, areCells ? [CELLS] : SEPARATORS);
  if (!header) return headlessSheet(lines, source, areCells);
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
