import { isRefusal } from '../../game/refusal.ts';
import { tidy } from '../entry.ts';
import { EXPORT_START } from '../export.ts';
import { isComment } from './asides.ts';
import { findHeader, type Header } from './header.ts';
import { jsonSheet } from './json.ts';
import { linesOf } from './lines.ts';
import { withBareAnswers } from './markers.ts';
import { plainSheet } from './plain.ts';
import { COMMA } from './separators.ts';
import type { Doubt, Line, Sheet, Source } from './sheet.ts';
import { rowsUnder } from './split.ts';
import { gather, keep, type Steps } from './steps.ts';

const TABLE_EDGES = /^ *\|(.*)\| *$/;

/** Decides once how the whole text is laid out, and finds each row's answer and meaning. */
export function* sheetOf(whole: string, source: Source): Steps<Sheet | Doubt> {
  const text = whole
    .replace(/^\ufeff/, '')
    .split(/\r\n?|[\u0085\u2028\u2029]/)
    .join('\n');
  yield;
  const found = yield* linesOf(text);
  if (whole.startsWith(EXPORT_START)) return yield* exportedSheet(found);
  const json = yield* jsonSheet(text, found, source.language);
  if (json) return isRefusal(json) ? json : yield* withBareAnswers(json);
  const lines = yield* gather(found, (line) => ({ line: line.line, text: line.text.replace(TABLE_EDGES, '$1') }));
  const header = findHeader(lines, source.language);
  if (!header) return yield* plainSheet(lines, source);
  return isRefusal(header) ? header : yield* headedSheet(lines, header, found);
}

function* exportedSheet(lines: Line[]): Steps<Sheet> {
  const header = { line: 1, text: '', separator: COMMA, wordAt: 0, meaningAt: 1, width: 2 };
  const rows = yield* rowsUnder(header, yield* keep(lines, (line, i) => i > 0 && !line.text.startsWith('#')));
  return { form: 'commas', headerLine: 1, rows, isVerbatim: true };
}

function* headedSheet(lines: Line[], header: Header, asWritten: Line[]): Steps<Sheet> {
  const hasEdges = (i: number) => TABLE_EDGES.test(asWritten[i]?.text ?? '');
  const isMarkdown = hasEdges(lines.findIndex(({ line }) => line === header.line));
  const asides: Line[] = [];
  const body = yield* keep(lines, (line, i) => {
    if (isComment(line) || line.text === header.text) return false;
    if (line.line > header.line && (hasEdges(i) || !isMarkdown)) return true;
    const isTitle = line.line < header.line && line.text.split(header.separator.sign).filter(tidy).length < 2;
    if (!isTitle) asides.push(line);
    return false;
  });
  const rows = yield* rowsUnder(header, body);
  return yield* withBareAnswers({
    form: header.separator.form,
    headerLine: header.line,
    rows,
    asides,
    isLabelled: true,
  });
}
