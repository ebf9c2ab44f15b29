import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Language } from '../../game/languages.ts';
import { Queue } from '../../support/queue.ts';
import { MOST_BYTES } from './limits.ts';
import { type FileRefusal, type Reading, readList } from './read.ts';

export { MOST_ANSWERS, MOST_BYTES } from './limits.ts';
export type { FileRefusal, Reading } from './read.ts';

// A thread cannot start from TypeScript, so this path leads to the built file from the sources as well.
const WORKER = new URL('../../../dist/words/reader/worker.js', import.meta.url);
// Long enough for a folder of lists to share one thread.
const LINGER_MS = 500;

const turns = new Queue();
let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;

function takeWorker(): Worker {
  const worker = idle?.worker ?? new Worker(WORKER, { execArgv: [] });
  clearTimeout(idle?.timer);
  idle = undefined;
  worker.ref();
  return worker;
}

function releaseWorker(worker: Worker): void {
  worker.unref();
  idle = { worker, timer: setTimeout(() => takeWorker().terminate(), LINGER_MS).unref() };
}

/**
 * The one reader of word files. It works in a short-lived thread, so that a large file delays no game,
 * and the 60 MiB that detecting an encoding takes are given back.
 */
export async function readWords(
  bytes: Buffer,
  language: Language,
  { skipObscene = false } = {},
): Promise<Reading | FileRefusal> {
  if (bytes.length > MOST_BYTES) return { code: 'fileTooLarge' };
  return turns.run(async () => {
    const worker = takeWorker();
    worker.postMessage({ bytes, source: { language, skipObscene } });
    const [result] = await once(worker, 'message');
    releaseWorker(worker);
    return result;
  });
}

/** For a built-in list, which is short and is text already. */
export async function readText(text: string, language: Language): Promise<Reading | FileRefusal> {
  return readList(text, { language });
}

/** Reads a stream, but stops as soon as it is certain to be refused as too large. */
export async function readBounded(stream: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_BYTES) break;
  }
  return Buffer.concat(chunks);
}
