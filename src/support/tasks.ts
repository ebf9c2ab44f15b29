import type { Log } from './log.ts';

/** Work that nobody has to await. Its failures are logged, and shutdown waits for it. */
export class Tasks {
  readonly #running = new Set<Promise<unknown>>();
  readonly #timers: NodeJS.Timeout[] = [];
  readonly #stopping = new AbortController();
  /** Tells long work that it should end. */
  readonly signal = this.#stopping.signal;

  constructor(private readonly log: Log) {}

  /** Gives the work's result, or nothing if it fails. */
  run<T>(purpose: string, work: Promise<T>): Promise<T | undefined> {
    const task: Promise<T | undefined> = work
      .catch((err) => void this.log.error({ err }, `Could not ${purpose}`))
      .finally(() => this.#running.delete(task));
    this.#running.add(task);
    return task;
  }

  /** Runs `work` every `ms`, but never twice at once. */
  repeat(purpose: string, ms: number, work: () => Promise<unknown>, { startsNow = true } = {}): void {
    if (this.signal.aborted) return;
    let isRunning = false;
    const tick = async () => {
      if (isRunning) return;
      isRunning = true;
      await this.run(purpose, work());
      isRunning = false;
    };
    this.#timers.push(setInterval(tick, ms));
    if (startsNow) void tick();
  }

  async finish(): Promise<void> {
    this.#stopping.abort();
    for (const timer of this.#timers) clearInterval(timer);
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
