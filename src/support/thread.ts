import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Queue } from './queue.ts';
import { within } from './waiting.ts';

const IDLE_MS = 2000;

/** A worker that answers one message at a time. It is stopped when idle, which frees its memory. */
export class Thread<Question, Answer> {
  readonly #turns = new Queue();
  #worker: Worker | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly file: URL,
    private readonly heapMb?: number,
  ) {}

  /** Gives nothing, and stops the worker, if it takes longer than `limitMs`. */
  ask(question: Question, limitMs?: number): Promise<Answer | undefined> {
    return this.#turns.run(async () => {
      clearTimeout(this.#idleTimer);
      const resourceLimits = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: this.heapMb };
      this.#worker ??= new Worker(this.file, { execArgv: [], resourceLimits });
      this.#worker.postMessage(question);
      const answered = once(this.#worker, 'message');
      let message: Answer[] | undefined;
      try {
        message = await (limitMs ? within(limitMs, answered) : answered);
        return message?.[0];
      } finally {
        if (message) this.#idleTimer = setTimeout(() => this.#stop(), IDLE_MS);
        else this.#stop();
      }
    });
  }

  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}
