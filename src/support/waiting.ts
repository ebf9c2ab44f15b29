import { setImmediate, setTimeout as sleep } from 'node:timers/promises';

const FIRST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 4000;
const ITEMS_BETWEEN_BREATHS = 250;

interface RetryPolicy {
  isTransient(error: unknown): boolean;
  /** Asked after each failure, so that it can move. */
  deadline(): number;
  longestPauseMs?: number;
  /** The pause that an error itself asks for, if any. */
  askedPauseMs?(error: unknown): number | undefined;
}

/** Repeats `work` with back-off while it fails for a transient reason. */
export async function retry<T>(work: (isRepeat: boolean) => Promise<T>, policy: RetryPolicy): Promise<T> {
  const { isTransient, deadline, askedPauseMs, longestPauseMs = LONGEST_PAUSE_MS } = policy;
  for (let attempt = 0; ; attempt++) {
    try {
      return await work(attempt > 0);
    } catch (error) {
      if (!isTransient(error) || Date.now() >= deadline()) throw error;
      await sleep(askedPauseMs?.(error) ?? Math.min(FIRST_PAUSE_MS * 2 ** attempt, longestPauseMs));
    }
  }
}

/** The result of `work`, or nothing if it fails or takes longer than `ms`. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}

/** Like `forEach`, but a long run lets other channels' presses through. */
export async function forEachPolitely<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % ITEMS_BETWEEN_BREATHS === 0) await setImmediate();
  }
}
