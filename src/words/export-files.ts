import writeWorkbook from 'write-excel-file/node';
import { LANGUAGES, type Language } from '../game/languages.ts';
import { exportCsv } from './export.ts';
import type { Table } from './tables.ts';

export interface Exported {
  csv: Buffer;
  xlsx: Buffer;
}

const COLUMNS = [{ width: 30 }, { width: 60 }];

/** A workbook has no separator to guess, and its text is never a formula. Its sheet's name keeps the list's language. */
export async function exportFiles(table: Table, language: Language): Promise<Exported> {
  const xlsx = await writeWorkbook(table, { sheet: LANGUAGES[language].name, columns: COLUMNS }).toBuffer();
  return { csv: exportCsv(table), xlsx };
}
