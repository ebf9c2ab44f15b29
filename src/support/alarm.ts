import { deadlineIn, watchForSetback } from './clock.ts';

/**
 * Remembers when a job is next due, so that the database is left alone until then. It is compared with the clock at
 * each tick, since a timer would not notice a laptop's sleep or a clock that is set.
 */
export class Alarm {
  #dueAt = Number.NEGATIVE_INFINITY;
  #ringsUntil = Number.NEGATIVE_INFINITY;
  readonly #wasSetBack: () => boolean;

  constructor(private readonly now: () => number) {
    this.#wasSetBack = watchForSetback(now);
  }

  /** Makes the job due at the next tick, and at every tick for `forMs`. */
  ring(forMs = 0): void {
    this.#dueAt = Number.NEGATIVE_INFINITY;
    this.#ringsUntil = Math.max(this.#ringsUntil, deadlineIn(forMs));
  }

  /** `job` gives the time when it is next due. One that fails stays due. */
  async runIfDue(job: () => Promise<number>): Promise<void> {
    if (this.#wasSetBack()) this.ring();
    if (this.now() < this.#dueAt && performance.now() > this.#ringsUntil) return;
    this.#dueAt = Number.POSITIVE_INFINITY;
    try {
      const next = await job();
      this.#dueAt = Math.min(this.#dueAt, next);
    } catch (error) {
      this.ring();
      throw error;
    }
  }
}
