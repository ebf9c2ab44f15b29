import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import iconv from 'iconv-lite';
import { LANGUAGES, type Language } from '../../game/languages.ts';
import { Queue } from '../../support/queue.ts';

export const MOST_BYTES = 1024 * 1024;

export type DecodeRefusal = { code: 'fileTooLarge' | 'fileNotText' };

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'];
const USUAL_NAMES: Record<string, string> = { ascii: 'UTF-8', 'UTF-8-SIG': 'UTF-8' };
// Long enough for a folder of lists to share one thread.
const LINGER_MS = 500;

// The detector's model takes 60 MiB for good, so it lives in a thread that ends.
const DETECTOR = `
  const { parentPort, workerData } = require('node:worker_threads');
  const { chardet } = require(workerData);
  parentPort.on('message', ({ bytes, options }) => parentPort.postMessage(chardet.detect(bytes, options).encoding));
`;

const require = createRequire(import.meta.url);
const turns = new Queue();
let idle: { worker: Worker; timer: NodeJS.Timeout } | undefined;

function takeWorker(): Worker {
  const worker =
    idle?.worker ?? new Worker(DETECTOR, { eval: true, execArgv: [], workerData: require.resolve('jschardet') });
  clearTimeout(idle?.timer);
  idle = undefined;
  worker.ref();
  return worker;
}

function releaseWorker(worker: Worker): void {
  worker.unref();
  idle = { worker, timer: setTimeout(() => takeWorker().terminate(), LINGER_MS).unref() };
}

async function detect(bytes: Buffer, includeEncodings: string[]): Promise<string | null> {
  const worker = takeWorker();
  worker.postMessage({ bytes, options: { maxBytes: MOST_BYTES, includeEncodings } });
  const [encoding] = await once(worker, 'message');
  releaseWorker(worker);
  return encoding;
}

export async function decode(
  bytes: Buffer,
  language: Language,
): Promise<{ text: string; encoding: string } | DecodeRefusal> {
  if (bytes.length > MOST_BYTES) return { code: 'fileTooLarge' };
  // Capitals that open a list, as in BMW or OTTO, would pass for the signature of a picture or a font.
  const evidence = /^[A-Z]{2}/.test(bytes.toString('latin1', 0, 2)) ? bytes.subarray(2) : bytes;
  const detected = await turns.run(() => detect(evidence, [...UNICODE, LANGUAGES[language].codePage]));
  if (!detected) return { code: 'fileNotText' };
  const encoding = USUAL_NAMES[detected] ?? detected.replace(/^utf.*/, (name) => name.toUpperCase());
  return { text: iconv.decode(bytes, encoding, { stripBOM: false }), encoding };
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
