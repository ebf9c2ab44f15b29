import { type ChildProcess, fork } from 'node:child_process';
import { constants, getPriority, setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Queue } from './queue.ts';
import { within } from './waiting.ts';

const IDLE_MS = 2000;

/** All that the child gets, so it has no token and no NODE_OPTIONS. */
const ENVIRONMENT = {
  // Some hosts' Node does not start without it.
  LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH,
  // Makes Linux take freed buffers back, which saves some 20 MiB.
  MALLOC_MMAP_THRESHOLD_: '16384',
};

/** Runs beside the child's work, which may never yield. A child whose parent has died is given another. */
const WATCH_PARENT = `setInterval(() => {
  if (process.ppid !== require('node:worker_threads').workerData) process.kill(process.pid, 'SIGKILL');
}, 200)`;

export interface Limits {
  heapMb: number;
  ms?: number;
}

/** A child has died if it ran out of memory, threw an error or was killed. */
export type Failure = 'tooSlow' | 'died';

/** A process that answers one question at a time, and cannot take this one down with it. It ends when it is idle. */
export class Child<Question> {
  readonly #turns = new Queue();
  #running: { process: ChildProcess; heapMb: number } | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  /** `file` calls `answerParent`. */
  constructor(private readonly file: URL) {}

  ask<Answer extends object>(question: Question, { heapMb, ms }: Limits): Promise<Answer | Failure> {
    return this.#turns.run(async () => {
      clearTimeout(this.#idleTimer);
      const answered = this.#send<Answer>(question, heapMb).catch(() => 'died' as const);
      const answer = (await (ms ? within(ms, answered) : answered)) ?? 'tooSlow';
      if (typeof answer === 'string') this.#stop();
      else this.#idleTimer = setTimeout(() => this.#stop(), IDLE_MS);
      return answer;
    });
  }

  async #send<Answer>(question: Question, heapMb: number): Promise<Answer> {
    const child = this.#processWith(heapMb);
    for (const event of ['message', 'exit', 'error']) child.removeAllListeners(event);
    return new Promise((resolve, reject) => {
      child.on('message', resolve).on('exit', reject).on('error', reject).send({ question });
    });
  }

  #processWith(heapMb: number): ChildProcess {
    if (this.#running?.process.connected && this.#running.heapMb === heapMb) return this.#running.process;
    this.#stop();
    const execArgv = [`--max-old-space-size=${heapMb}`, '--optimize-for-size'];
    const options = { env: ENVIRONMENT, execArgv, serialization: 'advanced', stdio: 'ignore' } as const;
    const child = fork(this.file, [String(process.pid)], options);
    this.#running = { process: child, heapMb };
    return child;
  }

  #stop(): void {
    this.#running?.process.kill('SIGKILL');
    this.#running = undefined;
  }
}

/** The child's side. */
export function answerParent<Question>(answer: (question: Question) => Promise<object>): void {
  // On a machine with few cores, the parent's games come first.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  new Worker(WATCH_PARENT, { eval: true, execArgv: [], workerData: Number(process.argv[2]) }).unref();
  process.on('message', async ({ question }: { question: Question }) => process.send?.(await answer(question)));
}
