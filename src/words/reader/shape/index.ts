import { isRefusal } from '../../../game/refusal.ts';
import { EXPORT_START } from '../../export.ts';
import { MOST_ROWS, TOO_MANY } from '../limits.ts';
import type { Doubt, Line, Sheet, Source } from '../sheet.ts';
import { isBoilerplate, isComment } from './asides.ts';
import { findHeader, type Header } from './header.ts';
import { jsonSheet, startsAsJson } from './json.ts';
import { linesOf } from './lines.ts';
import { withBareAnswers } from './markers.ts';
import { plainSheet } from './plain.ts';
import { COMMA } from './separators.ts';
import { rowsUnder } from './split.ts';

const LINE_BREAK = /\r\n?|[\u0085\u2028\u2029]/g;
const TABLE_EDGES = /^ *\|(.*)\| *$/;
const MOST_LINES_OF_CHAT = 6;

/** Decides once how the whole text is laid out, and finds each row's answer and meaning. */
export function sheetOf(whole: string, source: Source): Sheet | Doubt | typeof TOO_MANY {
  const text = whole.replace(/^\ufeff/, '').replace(LINE_BREAK, '\n');
  const all = linesOf(text);
  if (all.length > MOST_ROWS && !startsAsJson(text)) return TOO_MANY;
  if (whole.startsWith(EXPORT_START)) return exportedSheet(all);
  const { lines, around } = codeBlockIn(all);
  const sheet = jsonSheet(text, lines, source.language) ?? textSheet(lines, source);
  return isRefusal(sheet) ? sheet : { ...sheet, asides: around.concat(sheet.asides ?? []) };
}

function exportedSheet(lines: Line[]): Sheet {
  const header = { line: 1, text: '', separator: COMMA, wordAt: 0, meaningAt: 1, width: 2 };
  const rows = rowsUnder(
    header,
    lines.filter((line, i) => i > 0 && !line.text.startsWith('#')),
  );
  return { form: 'commas', headerLine: 1, rows, isVerbatim: true };
}

/** A chat assistant puts its list between fences, and a few remarks around them. */
function codeBlockIn(all: Line[]): { lines: Line[]; around: Line[] } {
  const fences = all.flatMap(({ text }, i) => (text.startsWith('```') ? [i] : []));
  const [open = 0, close = 0] = [fences[0], fences.at(-1)];
  if (open === close || open + all.length - close > MOST_LINES_OF_CHAT) return { lines: all, around: [] };
  const around = [...all.slice(0, open), ...all.slice(close + 1)].filter((line) => !isComment(line));
  return { lines: all.slice(open + 1, close), around };
}

function textSheet(written: Line[], source: Source): Sheet | Doubt {
  const lines = written.map(({ line, text }) => ({ line, text: text.replace(TABLE_EDGES, '$1') }));
  const header = findHeader(lines, source.language);
  if (!header) return plainSheet(lines, source);
  return isRefusal(header) ? header : headedSheet(lines, header, (i) => lines[i]?.text !== written[i]?.text);
}

function headedSheet(lines: Line[], header: Header, hasEdges: (index: number) => boolean): Sheet {
  const headerAt = lines.findIndex(({ line }) => line === header.line);
  const isRow = ({ text }: Line, i: number) =>
    i > headerAt && (hasEdges(headerAt) ? hasEdges(i) : !isBoilerplate(text));
  const isWorthNaming = (line: Line, i: number) => i > 0 && !isComment(line) && line.text !== header.text;
  const rows = rowsUnder(
    header,
    lines.filter((line, i) => isWorthNaming(line, i) && isRow(line, i)),
  );
  const asides = lines.filter((line, i) => isWorthNaming(line, i) && !isRow(line, i));
  const { form } = header.separator;
  return withBareAnswers({ form, headerLine: header.line, rows, asides, isLabelled: true });
}
