import { parentPort } from 'node:worker_threads';
import { decode } from './decode.ts';
import { type FileRefusal, type Reading, readList } from './read.ts';
import type { Source } from './sheet.ts';

/** Bytes to text, and text to a list. */
export function readBytes(bytes: Uint8Array, source: Source): Reading | FileRefusal {
  const decoded = decode(Buffer.from(bytes), source.language);
  return decoded ? readList(decoded.text, { ...source, encoding: decoded.encoding }) : { code: 'fileNotText' };
}

parentPort?.on('message', ({ bytes, source }) => parentPort?.postMessage(readBytes(bytes, source)));
