import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Thread } from '../src/support/thread.ts';
import { scratchFolder } from './support/scratch.ts';

const COUNTS_FOR_EVER = `require('node:worker_threads').parentPort.on('message', (counter) => {
  for (;;) Atomics.add(counter, 0, 1);
});`;

test('a worker that runs out of time is stopped', async () => {
  const thread = new Thread(pathToFileURL(join(scratchFolder({ 'worker.cjs': COUNTS_FOR_EVER }), 'worker.cjs')));
  const counter = new Int32Array(new SharedArrayBuffer(4));
  const isCounting = async () => Atomics.load(counter, 0) !== (await sleep(50).then(() => Atomics.load(counter, 0)));
  const answer = thread.ask(counter, 2000);
  await expect.poll(isCounting).toBe(true);
  expect(await answer).toBeUndefined();
  await expect.poll(isCounting, { timeout: 1500 }).toBe(false);
});
