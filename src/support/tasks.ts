import type { Log } from './log.ts';

/** Work that nobody awaits. Its failures are logged, and shutdown waits for it. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  readonly #timers: NodeJS.Timeout[] = [];

  constructor(private readonly log: Log) {}

  run(purpose: string, work: Promise<unknown>): Promise<void> {
    const task: Promise<void> = work
      .catch((err) => this.log.error({ err }, `Could not ${purpose}`))
      .then(() => void this.#running.delete(task));
    this.#running.add(task);
    return task;
  }

  /** Runs `work` now and every `ms`, but never twice at once. */
  repeat(purpose: string, ms: number, work: () => Promise<unknown>): void {
    let isRunning = false;
    const tick = async () => {
      if (isRunning) return;
      isRunning = true;
      await this.run(purpose, work());
      isRunning = false;
    };
    this.#timers.push(setInterval(tick, ms));
    void tick();
  }

  async finish(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
