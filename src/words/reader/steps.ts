import { setImmediate } from 'node:timers/promises';

/** Work that can be paused, so that the same code reads a large file politely and a small form at once. */
export type Steps<Result> = Generator<void, Result>;

const ITEMS_A_STEP = 16;
const TURN_MS = 5;

/** Like `map`, but leaves out what `change` gives nothing for. */
export function* gather<T, U>(items: Iterable<T>, change: (item: T, index: number) => U | undefined): Steps<U[]> {
  const results: U[] = [];
  let index = 0;
  for (const item of items) {
    const result = change(item, index);
    if (result !== undefined) results.push(result);
    if (++index % ITEMS_A_STEP === 0) yield;
  }
  return results;
}

export const keep = <T>(items: Iterable<T>, isWanted: (item: T, index: number) => unknown): Steps<T[]> =>
  gather(items, (item, index) => (isWanted(item, index) ? item : undefined));

/** Lets other channels' presses through every few milliseconds. */
export async function politely<Result>(steps: Steps<Result>): Promise<Result> {
  for (let since = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - since > TURN_MS) since = await setImmediate().then(() => performance.now());
  }
}

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
