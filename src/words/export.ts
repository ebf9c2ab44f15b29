import { stringify } from 'csv-stringify/sync';
import type { Entry } from '../game/game.ts';

/** Spreadsheets end their rows with CRLF, so this tells an export from a file that has been through one. */
const EXPORT_START = Buffer.from('\ufeffword,clue\n');

export const isExport = (bytes: Uint8Array): boolean => EXPORT_START.equals(bytes.subarray(0, EXPORT_START.length));

/** CSV that a spreadsheet opens without running anything, and that the reader reads back unchanged. */
export function exportWords(entries: readonly Entry[]): Buffer {
  const rows = [['word', 'clue'], ...entries.map(({ answer, meaning = '' }) => [answer, meaning])];
  return Buffer.from(stringify(rows, { bom: true, escape_formulas: true, quoted_match: /^#|^sep=|;/ }));
}
