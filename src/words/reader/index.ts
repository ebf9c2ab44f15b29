import { codeOf } from '../../support/errors.ts';
import { Thread } from '../../support/thread.ts';
import { limitsOf, WORKBOOK } from './limits.ts';
import type { FileRefusal, Reading } from './read.ts';
import type { Source } from './sheet.ts';

export { ON_HOST, UPLOAD } from './limits.ts';
export { type FileRefusal, type Question, type Reading, readList, readSheet } from './read.ts';
export type { Choice, Chosen, Finding, Sheet, Source } from './sheet.ts';

type Reader = Thread<{ bytes: Buffer; source: Source }, Reading | FileRefusal>;

// A thread cannot start from TypeScript, so this path leads to the built files from the sources as well.
const BUILT = new URL('../../../dist/words/reader/', import.meta.url);
const textReader: Reader = new Thread(new URL('worker.js', BUILT));
const workbookReader: Reader = new Thread(new URL('workbook-worker.js', BUILT), WORKBOOK.heapMb);

const isZip = (bytes: Buffer) => bytes.toString('latin1', 0, 4) === 'PK\x03\x04';

/** Reads in another thread, so that it delays no game, and can be stopped if it takes too long or too much memory. */
export async function readInThread(bytes: Buffer, source: Source): Promise<Reading | FileRefusal> {
  const reader = isZip(bytes) ? workbookReader : textReader;
  try {
    return (await reader.ask({ bytes, source }, limitsOf(source).ms)) ?? { code: 'uploadTooSlow' };
  } catch (error) {
    if (reader === workbookReader && codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') return { code: 'workbookTooLarge' };
    throw error;
  }
}
