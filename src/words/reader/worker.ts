import { parentPort } from 'node:worker_threads';
import { readBytes } from './bytes.ts';

parentPort?.on('message', ({ bytes, source }) => parentPort?.postMessage(readBytes(Buffer.from(bytes), source)));
