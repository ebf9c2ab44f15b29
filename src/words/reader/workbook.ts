import { type UnzipFileInfo, unzipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { LONGEST_CELL, MOST_COLUMNS } from './choice.ts';
import { WORKBOOK } from './limits.ts';
import { type FileRefusal, type Reading, readSheet } from './read.ts';
import { sheetOfCells } from './shape/index.ts';
import { FORMATTED } from './shape/lines.ts';
import { languageNamed } from './shape/names.ts';
import { isFilled, type Source } from './sheet.ts';

type Cells = unknown[][];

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

/** A time alone lies on the day before the first that a workbook can name. */
function textOfDate(date: Date): string {
  const [day = '', time = ''] = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
  const clock = time.replace(/:00$/, '');
  if (day < '1900') return clock;
  return clock === '00:00' ? day : `${day} ${clock}`;
}

/** The library does not tell a cell's format, so what a format may change is marked. */
function textOf(cell: unknown): string {
  if (cell instanceof Date) return textOfDate(cell) + FORMATTED;
  if (typeof cell === 'number' && !Number.isInteger(cell)) return cell + FORMATTED;
  return typeof cell === 'boolean' ? String(cell).toUpperCase() : String(cell ?? '').slice(0, LONGEST_CELL);
}

const hasText = (cells: unknown[]) => cells.some((cell) => cell !== null && isFilled(String(cell)));

/** Gives nothing for too many cells. One stray cell widens every row, so the empty columns before it are closed up. */
function tableOf(sheet: Cells): string[][] | undefined {
  const rows = sheet.map((cells) => (hasText(cells) ? cells : []));
  if (sumOf(rows, (cells) => cells.length) > WORKBOOK.cells) return undefined;
  const filled = new Set<number>();
  for (const cells of rows) for (const [at, cell] of cells.entries()) if (cell !== null) filled.add(at);
  return rows.map((cells) => cells.filter((_, at) => at < MOST_COLUMNS || filled.has(at)).map(textOf));
}

/** An export's sheet is named after its language. Rows that the list holds in another language are no longer the same. */
function inLanguageOf(sheetName: string, source: Source): Source {
  const language = source.isLanguageAssumed && languageNamed(sheetName);
  return language && language !== source.language ? { ...source, language, held: undefined } : source;
}

/** The library has no limits, so only the child process runs this. */
export async function readWorkbook(bytes: Uint8Array, source: Source): Promise<Reading | FileRefusal> {
  let sheets: { sheet: string; data?: Cells }[];
  try {
    if (sumOf(partsOf(bytes), (part) => part.originalSize) > WORKBOOK.unpackedBytes)
      return { code: 'workbookTooLarge' };
    sheets = await readSheets(new Blob([bytes]));
  } catch {
    return { code: 'fileNotText' };
  }
  // A chart has no data.
  const filled = sheets.filter(({ data }) => data?.some(hasText));
  const { sheet: name = '', data = [] } = filled[source.sheet ?? 0] ?? {};
  const table = tableOf(data);
  if (!table) return { code: 'workbookTooLarge' };
  const named = inLanguageOf(name, source);
  return readSheet({ ...sheetOfCells(table, named), sheetNames: filled.map(({ sheet }) => sheet) }, named);
}
