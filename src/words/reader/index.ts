import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Queue } from '../../support/queue.ts';
import { within } from '../../support/waiting.ts';
import type { FileRefusal, Reading } from './read.ts';
import type { Source } from './sheet.ts';

export { ON_HOST, UPLOAD } from './limits.ts';
export { type FileRefusal, type Question, type Reading, readList, readSheet } from './read.ts';
export type { Choice, Sheet, Source } from './sheet.ts';

// A thread cannot start from TypeScript, so this path leads to the built file from the sources as well.
const WORKER = new URL('../../../dist/words/reader/worker.js', import.meta.url);
const LONGEST_UPLOAD_MS = 5000;
// A thread holds the detector's model, so it is kept only for files that follow closely.
const IDLE_MS = 2000;

const turns = new Queue();
let thread: Worker | undefined;
let idleTimer: NodeJS.Timeout | undefined;

function stopThread(): void {
  void thread?.terminate();
  thread = undefined;
}

/** Reads in another thread, one file at a time, so that it delays no game and an upload can be stopped. */
export function readInThread(bytes: Uint8Array, source: Source): Promise<Reading | FileRefusal> {
  return turns.run(async () => {
    clearTimeout(idleTimer);
    thread ??= new Worker(WORKER, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 4 } });
    thread.postMessage({ bytes, source });
    const answer = once(thread, 'message');
    let message: (Reading | FileRefusal)[] | undefined;
    try {
      message = await (source.from === 'host' ? answer : within(LONGEST_UPLOAD_MS, answer));
      return message?.[0] ?? { code: 'uploadTooSlow' };
    } finally {
      if (message) idleTimer = setTimeout(stopThread, IDLE_MS);
      else stopThread();
    }
  });
}
