import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Queue } from '../../support/queue.ts';
import { within } from '../../support/waiting.ts';
import type { FileRefusal, Reading } from './read.ts';
import type { Source } from './sheet.ts';

export { ON_HOST, UPLOAD } from './limits.ts';
export { type FileRefusal, type Question, type Reading, readBytes, readList, readSheet } from './read.ts';
export type { Choice, Sheet, Source } from './sheet.ts';

// A thread cannot start from TypeScript, so this path leads to the built file from the sources as well.
const WORKER = new URL('../../../dist/words/reader/worker.js', import.meta.url);
const LONGEST_READING_MS = 5000;
const resourceLimits = { maxYoungGenerationSizeMb: 4 };

const turns = new Queue();

/** Reads in a thread of its own, one file at a time, so that it delays no game and can be stopped. */
export function readInThread(bytes: Uint8Array, source: Source): Promise<Reading | FileRefusal> {
  return turns.run(async () => {
    const worker = new Worker(WORKER, { execArgv: [], workerData: { bytes, source }, resourceLimits });
    const message = await within(LONGEST_READING_MS, once(worker, 'message')).finally(() => worker.terminate());
    return message?.[0] ?? { code: 'uploadTooSlow' };
  });
}
