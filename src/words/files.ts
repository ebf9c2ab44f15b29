import type { Language } from '../game/languages.ts';
import { Child } from '../support/child.ts';
import type { Exported } from './export-files.ts';
import type { FileRefusal, Reading, Source } from './reader/index.ts';
import { limitsOf, tooLarge, WORKBOOK } from './reader/limits.ts';
import type { Table } from './tables.ts';

// Word files are read and written in a child process, where they can neither delay a game nor end the bot.

export type Job =
  | { kind: 'text'; bytes: Buffer; source: Source }
  | { kind: 'workbook'; bytes: Buffer; source: Source }
  | { kind: 'export'; table: Table; language: Language };

const EXPORT_LIMITS = { heapMb: WORKBOOK.heapMb, ms: 60_000 };

// A child cannot start from TypeScript, so this path leads to the built file from the sources as well.
const child = new Child<Job>(new URL('../../dist/words/child.js', import.meta.url));

export async function readInChild(bytes: Buffer, source: Source): Promise<Reading | FileRefusal> {
  const limits = limitsOf(source);
  if (bytes.length > limits.bytes) return tooLarge(source);
  const kind = bytes.toString('latin1', 0, 4) === 'PK\x03\x04' ? 'workbook' : 'text';
  const heapMb = kind === 'workbook' ? WORKBOOK.heapMb : limits.heapMb;
  const reading = await child.ask<Reading | FileRefusal>({ kind, bytes, source }, { heapMb, ms: limits.ms });
  if (reading === 'tooSlow') return { code: 'uploadTooSlow' };
  if (reading === 'died') return { code: kind === 'workbook' ? 'workbookTooLarge' : 'outOfMemory' };
  return reading;
}

export async function exportInChild(table: Table, language: Language): Promise<Exported> {
  const files = await child.ask<Exported>({ kind: 'export', table, language }, EXPORT_LIMITS);
  if (typeof files === 'string') throw new Error(`The process that writes an export failed (${files})`);
  return files;
}
