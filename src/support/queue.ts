/** Runs jobs one at a time, in order of arrival. */
export class Queue {
  #last: Promise<unknown> | undefined;

  get isIdle(): boolean {
    return !this.#last;
  }

  /** Settles with the jobs that are waiting now. */
  async drained(): Promise<void> {
    await this.#last?.catch(() => {});
  }

  async run<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#last ? this.#last.then(job, job) : job();
    this.#last = result;
    try {
      return await result;
    } finally {
      if (this.#last === result) this.#last = undefined;
    }
  }
}

/** A queue for each key, kept only while it has jobs. */
export class Queues {
  readonly #queues = new Map<string, Queue>();

  async run<T>(key: string, job: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(key) ?? new Queue();
    this.#queues.set(key, queue);
    try {
      return await queue.run(job);
    } finally {
      if (queue.isIdle && this.#queues.get(key) === queue) this.#queues.delete(key);
    }
  }
}
