import { stringify } from 'csv-stringify/sync';
import { type UnzipFileInfo, unzipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { isRefusal } from '../../game/refusal.ts';
import { ON_HOST, WORKBOOK } from './limits.ts';
import { type FileRefusal, type Reading, readList } from './read.ts';
import { languageNamed } from './shape/names.ts';
import type { Source } from './sheet.ts';

const WORKSHEET = /^xl\/worksheets\/[^/]+\.xml$/;

/** Unpacks nothing. The library unpacks no part beyond the size that is given here. */
function partsOf(bytes: Uint8Array): UnzipFileInfo[] {
  const parts: UnzipFileInfo[] = [];
  unzipSync(bytes, {
    filter(part) {
      parts.push(part);
      return false;
    },
  });
  return parts;
}

const sumOf = <T>(items: T[], sizeOf: (item: T) => number) => items.reduce((sum, item) => sum + sizeOf(item), 0);
const textOf = (cell: unknown) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ''));

/** Gives nothing if it would be too large. Many cells can share one long text, and a stray cell widens every row. */
function csvOf(sheet: unknown[][]): string | undefined {
  const rows = sheet.map((cells) => (cells.some((cell) => cell !== null) ? cells : []));
  if (sumOf(rows, (cells) => cells.length) > WORKBOOK.cells) return undefined;
  const texts = rows.map((cells) => cells.map(textOf));
  return sumOf(texts.flat(), (text) => text.length) > ON_HOST.bytes ? undefined : stringify(texts);
}

/** An export's sheet is named after its language. Rows that the list holds in another language are no longer the same. */
function inLanguageOf(sheetName: string, source: Source): Source {
  const language = source.isLanguageAssumed && languageNamed(sheetName);
  return language && language !== source.language ? { ...source, language, held: undefined } : source;
}

/** Reads the first sheet as its CSV would be read. The library has no limits, so only the child process runs this. */
export async function readWorkbook(bytes: Uint8Array, source: Source): Promise<Reading | FileRefusal> {
  let parts: UnzipFileInfo[];
  let sheet: unknown[][];
  let name: string;
  try {
    parts = partsOf(bytes);
    if (sumOf(parts, (part) => part.originalSize) > WORKBOOK.unpackedBytes) return { code: 'workbookTooLarge' };
    ({ data: sheet = [], sheet: name } = (await readSheets(new Blob([bytes])))[0] ?? { data: [], sheet: '' });
  } catch {
    return { code: 'fileNotText' };
  }
  const csv = csvOf(sheet);
  const reading =
    csv === undefined ? ({ code: 'workbookTooLarge' } as const) : readList(csv, inLanguageOf(name, source));
  const hasMoreSheets = parts.filter(({ name }) => WORKSHEET.test(name)).length > 1;
  return isRefusal(reading) ? reading : { ...reading, encoding: 'xlsx', hasMoreSheets };
}
