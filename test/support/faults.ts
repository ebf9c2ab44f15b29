import type { OutgoingHttpHeaders } from 'node:http';
import { type Call, Refusal, refuse } from './http.ts';

/** Milliseconds, or until a promise settles. */
export type Wait = number | Promise<unknown>;

/** A wait that lasts until the test ends it. */
export function gate(): { opened: Promise<void>; open(): void } {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** What befalls the requests that it matches. */
export interface Fault {
  hits: number;
  matches(call: Call): boolean;
  isLost?: boolean;
  arrival?: Wait;
  receipt?: Wait;
  /** Answers in Discord's place. `apply` makes the request take effect all the same. */
  refuse?(apply: () => void): never;
}

export interface Failure {
  status?: number;
  code?: number;
  headers?: OutgoingHttpHeaders;
  applied?: boolean;
}

export interface Limit {
  seconds?: number;
  /** A global limit spares requests made with an interaction's token. */
  isGlobal?: boolean;
}

export function forNext(times: number, pattern: RegExp, effect: Omit<Fault, 'hits' | 'matches'>): Fault {
  const fault: Fault = { hits: 0, matches: ({ line }) => fault.hits < times && pattern.test(line), ...effect };
  return fault;
}

export function failure({ status = 502, code = 0, headers, applied }: Failure): Pick<Fault, 'refuse'> {
  return {
    refuse(apply) {
      if (applied) apply();
      return refuse(status, code, headers);
    },
  };
}

/** Its time runs from the first request that it refuses. */
export function rateLimit(pattern: RegExp, { seconds = 1, isGlobal = false }: Limit): Fault {
  let endsAt: number | undefined;
  return {
    hits: 0,
    matches: (call) => (call.isAuthorized || !isGlobal) && pattern.test(call.line) && Date.now() < (endsAt ?? Infinity),
    refuse() {
      endsAt ??= Date.now() + seconds * 1000;
      throw tooManyRequests(endsAt, isGlobal);
    },
  };
}

function tooManyRequests(endsAt: number, isGlobal: boolean): Refusal {
  const secondsLeft = Math.max(1, endsAt - Date.now()) / 1000;
  const ofRoute = {
    'X-RateLimit-Scope': 'user',
    'X-RateLimit-Bucket': 'limited',
    'X-RateLimit-Limit': 5,
    'X-RateLimit-Remaining': 0,
    'X-RateLimit-Reset': endsAt / 1000,
    'X-RateLimit-Reset-After': secondsLeft,
  };
  const ofBot = { 'X-RateLimit-Scope': 'global', 'X-RateLimit-Global': 'true' };
  return new Refusal({
    status: 429,
    headers: { 'Retry-After': Math.ceil(secondsLeft), ...(isGlobal ? ofBot : ofRoute) },
    body: { message: 'You are being rate limited.', retry_after: secondsLeft, global: isGlobal },
  });
}
