import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FakeRoutes } from './fake-routes.ts';
import type { Fault, Wait } from './faults.ts';
import { type Call, type Outcome, Refusal, readCall, respond } from './http.ts';

export interface Conditions {
  /** One way. */
  delayMs?: number;
  /** More milliseconds, for each leg of a request. */
  jitter?(): number;
  /** A new connection costs two round trips, as TCP and TLS do. */
  handshakes?: boolean;
}

/** Carries requests to Discord's routes and back, with the delays and faults that a test asks for. */
export class Network {
  /** Those that arrived, as "METHOD /path". */
  readonly requests: string[] = [];
  faults: Fault[] = [];
  readonly #warm = new WeakSet<Socket>();
  #inFlight = 0;
  #lastRequestAt = 0;

  constructor(
    private readonly routes: FakeRoutes,
    private readonly conditions: Conditions,
  ) {}

  /** Waits for a pause in the traffic. Requests that are lost or held up do not count. */
  async quiet(ms: number): Promise<void> {
    do await sleep(ms);
    while (this.#inFlight > 0 || performance.now() - this.#lastRequestAt < ms);
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    this.#inFlight++;
    try {
      const outcome = await this.#carry(await readCall(request), request.socket);
      if (outcome) respond(response, outcome);
    } catch (error) {
      // A client that is killed can leave a request half sent.
      if (request.complete) this.routes.violations.push(`the stand-in failed: ${(error as Error).stack}`);
      respond(response, { status: 500 });
    }
    this.#inFlight--;
    this.#lastRequestAt = performance.now();
  }

  async #carry(call: Call, socket: Socket): Promise<Outcome | undefined> {
    await this.#travel(this.#handshakeMs(socket));
    const fault = this.faults.find(({ matches }) => matches(call));
    if (fault) fault.hits++;
    if (fault?.isLost) return undefined;
    if (fault?.arrival) await this.#holdUp(fault.arrival);
    const outcome = this.#answer(call, fault);
    if (fault?.receipt) await this.#holdUp(fault.receipt);
    await this.#travel();
    return outcome;
  }

  #answer(call: Call, fault: Fault | undefined): Outcome {
    this.requests.push(call.line);
    try {
      fault?.refuse?.(() => this.routes.answer(call));
      const body = this.routes.answer(call);
      return { status: body ? 200 : 204, body };
    } catch (error) {
      if (error instanceof Refusal) return error.outcome;
      throw error;
    }
  }

  #handshakeMs(socket: Socket): number {
    const { handshakes, delayMs = 0 } = this.conditions;
    if (!handshakes || this.#warm.has(socket)) return 0;
    this.#warm.add(socket);
    return 4 * delayMs;
  }

  #travel(extraMs = 0): Promise<void> | undefined {
    const ms = extraMs + (this.conditions.delayMs ?? 0) + (this.conditions.jitter?.() ?? 0);
    return ms > 0 ? sleep(ms) : undefined;
  }

  async #holdUp(wait: Wait): Promise<void> {
    this.#inFlight--;
    await (typeof wait === 'number' ? sleep(wait, undefined, { ref: false }) : Promise.allSettled([wait]));
    this.#inFlight++;
  }
}
