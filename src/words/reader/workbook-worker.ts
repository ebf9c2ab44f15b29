import { parentPort } from 'node:worker_threads';
import { readWorkbook } from './workbook.ts';

parentPort?.on('message', async ({ bytes, source }) => parentPort?.postMessage(await readWorkbook(bytes, source)));
