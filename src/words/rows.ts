import { forEachPolitely } from '../support/waiting.ts';
import { tidy } from './entry.ts';
import { findHeader, findSeparator, type Header, isComment } from './layout.ts';
import { cellsIn, type FileRecord, recordsOf, type Separator } from './records.ts';

export interface Row {
  line: number;
  answer: string;
  meaning?: string;
}

export type Form = 'lines' | 'tabs' | 'commas' | 'semicolons' | 'oneLine' | 'json';

export interface Sheet {
  form: Form;
  headerLine?: number;
  rows: Row[];
}

export type LayoutRefusal = { code: 'fileBadJson' } | { code: 'fileAmbiguous'; line: number };

export const LIST_MARKER = /[-*•◦▪‣·●○■–—\uf0b7]|\(?\d{1,5}[.)](?!\d)|\d{1,5}(?::| [-–—])(?= )/;

const FORMS = { '\t': 'tabs', ',': 'commas', ';': 'semicolons' } as const;
const MARKER_CELL = new RegExp(`^(?:${LIST_MARKER.source})$`);
const JSON_START = /^\s*(\[\s*["[{\]]|\{\s*")/;
const AROUND_JSON = /^(```|\/\/|#).*/gm;
const EXCEL_HINT = /^sep=.$/;

/** Finds each row's answer and meaning, however the file lays them out. */
export async function sheetOf(text: string): Promise<Sheet | LayoutRefusal> {
  const json = text.replace(AROUND_JSON, '');
  if (JSON_START.test(json)) return jsonSheet(json);
  const all = recordsOf(text);
  const header = findHeader(all);
  const records = all.filter((record) => !isComment(record) && !EXCEL_HINT.test(record.text));
  if (header) return headedSheet(records, header);
  const separator = findSeparator(records);
  const [only] = records;
  if (only && records.length === 1 && separator !== '\t') {
    const answers = cellsIn(only, separator).filter((cell) => cell.trim());
    return { form: 'oneLine', rows: answers.map((answer) => ({ line: only.line, answer })) };
  }
  return plainSheet(records, separator);
}

function jsonSheet(text: string): Sheet | LayoutRefusal {
  let items: unknown;
  try {
    items = JSON.parse(text);
  } catch {
    return { code: 'fileBadJson' };
  }
  if (!Array.isArray(items) || items.some((item) => typeof item !== 'string')) return { code: 'fileBadJson' };
  const lines = text.split('\n').flatMap((row, i) => (row.match(/"[^"\\]*(?:\\.[^"\\]*)*"/g) ?? []).map(() => i + 1));
  const rows = items.map((answer: string, i) => ({ line: lines[i] ?? 1, answer }));
  return { form: 'json', rows: rows.filter((row) => row.answer.trim()) };
}

async function headedSheet(records: FileRecord[], header: Header): Promise<Sheet> {
  const { line: headerLine, separator, wordAt, clueAt, width } = header;
  const rows: Row[] = [];
  await forEachPolitely(records, (record) => {
    if (record.line <= headerLine) return;
    const cells = cellsIn(record, separator);
    // A clue in the last column keeps the separators that its writer did not quote.
    const meaning = clueAt >= width - 1 ? cells.slice(clueAt).join(separator) : cells[clueAt];
    rows.push({ line: record.line, answer: cells[wordAt] ?? '', meaning });
  });
  return { form: width > 1 ? FORMS[separator] : 'lines', headerLine, rows };
}

async function plainSheet(records: FileRecord[], separator: Separator): Promise<Sheet | LayoutRefusal> {
  const table: { line: number; cells: string[]; indent: number }[] = [];
  await forEachPolitely(records, (record) => {
    const cells = cellsIn(record, separator);
    table.push({ line: record.line, cells: withoutNumbering(cells.filter(tidy)), indent: cells.findIndex(tidy) });
  });
  const tooWide = table.find(({ cells }) => cells.length > 2);
  if (tooWide) return { code: 'fileAmbiguous', line: tooWide.line };
  const pair = table.find(({ cells }) => cells.length === 2);
  const rows = table.map(({ line, cells: [answer = '', meaning], indent }) => {
    const hasOnlyMeaning = pair && !meaning && indent > pair.indent;
    return hasOnlyMeaning ? { line, answer: '', meaning: answer } : { line, answer, meaning };
  });
  return { form: pair ? FORMS[separator] : 'lines', rows };
}

function withoutNumbering(cells: string[]): string[] {
  const first = cells[0]?.trim() ?? '';
  const isNumbering = cells.length > 1 && (MARKER_CELL.test(first) || (cells.length === 2 && /^\d+$/.test(first)));
  return isNumbering ? cells.slice(1) : cells;
}
