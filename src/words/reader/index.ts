import { Thread } from '../../support/thread.ts';
import { limitsOf } from './limits.ts';
import type { FileRefusal, Reading } from './read.ts';
import type { Source } from './sheet.ts';

export { ON_HOST, UPLOAD } from './limits.ts';
export { type FileRefusal, type Question, type Reading, readList, readSheet } from './read.ts';
export type { Choice, Sheet, Source } from './sheet.ts';

// A thread cannot start from TypeScript, so this path leads to the built file from the sources as well.
const WORKER = new URL('../../../dist/words/reader/worker.js', import.meta.url);
const thread = new Thread<{ bytes: Uint8Array; source: Source }, Reading | FileRefusal>(WORKER);

/** Reads in another thread, so that it delays no game and an upload can be stopped. */
export async function readInThread(bytes: Uint8Array, source: Source): Promise<Reading | FileRefusal> {
  return (await thread.ask({ bytes, source }, limitsOf(source).ms)) ?? { code: 'uploadTooSlow' };
}
