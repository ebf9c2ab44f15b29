import { setImmediate, setTimeout as sleep } from 'node:timers/promises';

const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 4000;
const ITEMS_BETWEEN_YIELDS = 250;

export interface RetryPolicy {
  isTransient(error: unknown): boolean;
  /** From `deadlineIn`. */
  deadline: number;
  firstPauseMs?: number;
  longestPauseMs?: number;
  /** The pause that an error itself asks for, if any. */
  askedPauseMs?(error: unknown): number | undefined;
  onPause?(error: unknown, ms: number): void;
  /** Ends the retries, with the error that they were for. */
  signal?: AbortSignal;
}

/** Repeats `work` with back-off while it fails for a transient reason. */
export async function retry<T>(work: (isRepeat: boolean) => Promise<T>, policy: RetryPolicy): Promise<T> {
  const { firstPauseMs = FIRST_PAUSE_MS, longestPauseMs = LONGEST_PAUSE_MS, signal } = policy;
  for (let attempt = 0; ; attempt++) {
    try {
      return await work(attempt > 0);
    } catch (error) {
      const pauseMs = policy.askedPauseMs?.(error) ?? Math.min(firstPauseMs * 2 ** attempt, longestPauseMs);
      if (!policy.isTransient(error) || performance.now() + pauseMs > policy.deadline) throw error;
      policy.onPause?.(error, pauseMs);
      await sleep(pauseMs, undefined, { signal }).catch(() => Promise.reject(error));
    }
  }
}

/** The result of `work`, or nothing if it takes longer than `ms`. Work that may fail late belongs in `Tasks` too. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Like `forEach`, but a long run lets other channels' presses through. */
export async function forEachYielding<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % ITEMS_BETWEEN_YIELDS === 0) await setImmediate();
  }
}
