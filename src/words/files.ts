import { Child } from '../support/child.ts';
import type { FileRefusal, Reading, Source } from './reader/index.ts';
import { limitsOf, tooLarge, WORKBOOK } from './reader/limits.ts';

// Files that people bring are read in a child process, where they can neither delay a game nor end the bot.

export type Job = { kind: 'text' | 'workbook'; bytes: Buffer; source: Source };

// A child cannot start from TypeScript, so this path leads to the built file from the sources as well.
const child = new Child<Job, Reading | FileRefusal>(new URL('../../dist/words/child.js', import.meta.url));

export async function readInChild(bytes: Buffer, source: Source): Promise<Reading | FileRefusal> {
  const limits = limitsOf(source);
  if (bytes.length > limits.bytes) return tooLarge(source);
  const kind = bytes.toString('latin1', 0, 4) === 'PK\x03\x04' ? 'workbook' : 'text';
  const heapMb = kind === 'workbook' ? WORKBOOK.heapMb : limits.heapMb;
  const reading = await child.ask({ kind, bytes, source }, { heapMb, ms: limits.ms });
  if (reading === 'tooSlow') return { code: 'uploadTooSlow' };
  if (reading === 'died') return { code: kind === 'workbook' ? 'workbookTooLarge' : 'outOfMemory' };
  return reading;
}
