import { parentPort, workerData } from 'node:worker_threads';
import { readBytes } from './read.ts';

parentPort?.postMessage(readBytes(workerData.bytes, workerData.source));
