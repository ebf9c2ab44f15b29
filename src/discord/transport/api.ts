import {
  HTTPError,
  type InternalRequest,
  RateLimitError,
  type RawFile,
  REST,
  RESTJSONErrorCodes,
  type RESTOptions,
  type RESTPatchAPIChannelMessageJSONBody,
  type RequestMethod,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { Agent } from 'undici';
import { deadlineIn, watchForSetback } from '../../support/clock.ts';
import { codeOf, isNetworkError, messageOf } from '../../support/errors.ts';
import type { Log } from '../../support/log.ts';
import type { Meter } from '../../support/meter.ts';
import { fractionServed, type Shards } from '../../support/shards.ts';
import { isRejection, TransientError } from './failures.ts';

const GLOBAL_REQUESTS_A_SECOND = 50;
// Discord bans an address that gets 10,000 of these in 10 minutes, so each one holds background work up for a second.
const INVALID_STATUSES = [401, 403, 429];
const INVALID_PAUSE = { eachMs: 1000, mostMs: 10_000 };
const TIMEOUT_MS = 2500;
const LONG_LIMIT_MS = 5000;
// A proxy's 429 may not say how long it lasts.
const UNSTATED_LIMIT_MS = 1000;
// By default an idle connection closes after 4 s, and a press after a pause pays for TCP and TLS again.
const KEEP_ALIVE_MS = 120_000;

export const SLOW_REQUEST_MS = 15_000;

export interface Content extends Pick<RESTPatchAPIChannelMessageJSONBody, 'content' | 'embeds' | 'components'> {
  /** In an edit, these replace the files that the message has. */
  files?: RawFile[];
}

export interface Credentials {
  token: string;
  apiUrl: string;
  shards?: Shards;
}

export interface Request extends Pick<InternalRequest, 'body' | 'files' | 'query'> {
  timeoutMs?: number;
  /** Set when Discord itself refuses a request that comes too late, which saves the cost of a way to abort it. */
  isHarmlessLate?: boolean;
}

const BLOCKED = "Cloudflare, which guards Discord, has blocked this machine's network address";

const SECOND_COPY =
  'Discord keeps saying that interactions were already answered. Unless a deploy is under way, another copy of the ' +
  'bot is running with the same token. Stop it, or reset the token on the Bot page.';
// One or two such answers can follow this process's own retries.
const ALREADY_ANSWERED = { warnAt: 3, thenEvery: 50 };

/** Discord's own refusals have a code. */
function isBlock(error: unknown): boolean {
  const codes = ['', String(RESTJSONErrorCodes.CloudflareIsBlockingYourRequest)];
  return isRejection(error) && error.status === 403 && codes.includes(codeOf(error));
}

type Route = InternalRequest['fullRoute'];

/** A message's body. Every message goes through here, so none can ping. */
export function bodyOf({ content, embeds, components, files }: Content, extra?: object) {
  const attachments = files?.map(({ name }, id) => ({ id: String(id), filename: name }));
  return { content, embeds, components, attachments, allowed_mentions: { parse: [] }, ...extra };
}

/**
 * Discord's REST routes. No request waits out a rate limit or is repeated here: it would land stale, and only its
 * caller knows whether it is still wanted.
 */
export class Api {
  readonly #asBot: REST;
  /** Interaction tokens are exempt from the global limit, so they get a client without one. */
  readonly #byToken: REST;
  /** The client forgets a limit that came without a bucket's headers. */
  readonly #limitedUntil = new LRUCache<string, number>({ max: 5000 });
  readonly #wasSetBack = watchForSetback(() => Date.now());
  #backgroundAt = 0;
  #alreadyAnswered = 0;

  constructor(
    private readonly credentials: Credentials,
    private readonly log: Log,
    private readonly meter: Meter,
  ) {
    const { apiUrl, shards } = credentials;
    const options: Partial<RESTOptions> = {
      api: apiUrl,
      agent: new Agent({ keepAliveTimeout: KEEP_ALIVE_MS }),
      retries: 0,
      timeout: 2 * SLOW_REQUEST_MS,
      handlerSweepInterval: 60_000,
      rejectOnRateLimit: () => true,
    };
    const share = shards ? fractionServed(shards) : 1;
    this.#asBot = new REST({ ...options, globalRequestsPerSecond: Math.ceil(GLOBAL_REQUESTS_A_SECOND * share) });
    this.#byToken = new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
    for (const rest of [this.#asBot, this.#byToken]) {
      rest.on('response', (_, { status }) => INVALID_STATUSES.includes(status) && this.#holdBackground());
    }
  }

  asBot<T>(method: RequestMethod, fullRoute: Route, request?: Request): Promise<T> {
    // The client discards its token after any 401.
    return this.#send(this.#asBot.setToken(this.credentials.token), { method, fullRoute, ...request });
  }

  byToken<T>(method: RequestMethod, fullRoute: Route, request?: Request): Promise<T> {
    return this.#send(this.#byToken, { method, fullRoute, auth: false, ...request });
  }

  /** Whether writes that no player is waiting for may be made now. */
  get allowsBackgroundWork(): boolean {
    return performance.now() >= this.#backgroundAt;
  }

  #holdBackground(): void {
    const later = Math.max(this.#backgroundAt, performance.now()) + INVALID_PAUSE.eachMs;
    this.#backgroundAt = Math.min(later, deadlineIn(INVALID_PAUSE.mostMs));
  }

  /** The clients time their limits by the wall clock, so setting it back would prolong them. */
  #forgetClientLimits(): void {
    for (const rest of [this.#asBot, this.#byToken]) {
      rest.handlers.clear();
      rest.globalReset = 0;
    }
  }

  async #send<T>(rest: REST, request: InternalRequest & Request): Promise<T> {
    if (this.#wasSetBack()) this.#forgetClientLimits();
    const route = `${request.method} ${request.fullRoute}`;
    const waitMs = (this.#limitedUntil.get(route) ?? 0) - performance.now();
    if (waitMs > 0) throw new TransientError('A rate limit has not passed yet', waitMs);
    try {
      return (await timed(rest, request)) as T;
    } catch (error) {
      throw error instanceof RateLimitError ? this.#noteLimit(route, error) : this.#noteFailure(request, error);
    }
  }

  #noteLimit(route: string, { retryAfter, method, global }: RateLimitError): TransientError {
    const waitMs = retryAfter > 0 ? retryAfter : UNSTATED_LIMIT_MS;
    const error = new TransientError(`Discord's rate limit lasts ${Math.ceil(waitMs / 1000)} s`, waitMs);
    this.#limitedUntil.set(route, deadlineIn(waitMs));
    this.meter.discordFailed('rate_limit');
    if (waitMs >= LONG_LIMIT_MS) this.log.warn({ method, global }, error.message);
    return error;
  }

  #noteFailure({ method }: InternalRequest, error: unknown): unknown {
    const isTransient =
      isBlock(error) || error instanceof TransientError || error instanceof HTTPError || isNetworkError(error);
    if (!isTransient && !isRejection(error)) return error;
    const cause = isTransient ? 'passing' : codeOf(error);
    this.meter.discordFailed(cause);
    const message = isBlock(error) ? BLOCKED : messageOf(error);
    this.log.warn({ method, cause }, `A request to Discord failed: ${message}`);
    if (Number(cause) === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) this.#noteAlreadyAnswered();
    return isTransient ? new TransientError(message) : error;
  }

  #noteAlreadyAnswered(): void {
    if (++this.#alreadyAnswered % ALREADY_ANSWERED.thenEvery === ALREADY_ANSWERED.warnAt) this.log.warn(SECOND_COPY);
  }
}

/** The client's own time-out leaves out the time in its queue, and connecting, and reading the answer. */
function timed(rest: REST, request: InternalRequest & Request): Promise<unknown> {
  const { timeoutMs = request.files?.length ? SLOW_REQUEST_MS : TIMEOUT_MS } = request;
  const abandoned = request.isHarmlessLate ? undefined : new AbortController();
  request.signal = abandoned?.signal;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new TransientError(`No answer came within ${timeoutMs} ms`));
      abandoned?.abort();
    }, timeoutMs);
    rest
      .request(request)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
