import {
  DiscordAPIError,
  type InternalRequest,
  RateLimitError,
  type RawFile,
  REST,
  type RESTOptions,
  type RESTPatchAPIChannelMessageJSONBody,
  RequestMethod,
} from 'discord.js';
import { codeOf, messageOf } from '../../support/errors.ts';
import type { Log } from '../../support/log.ts';
import type { Meter } from '../../support/meter.ts';
import type { Shards } from '../../support/shards.ts';
import { retry } from '../../support/waiting.ts';

const GLOBAL_REQUESTS_A_SECOND = 50;
const NO_PINGS = { parse: [] };

export const RETRY_MS = 60_000;

export interface Content extends Pick<RESTPatchAPIChannelMessageJSONBody, 'content' | 'embeds' | 'components'> {
  files?: RawFile[];
}

export interface Credentials {
  token: string;
  apiUrl: string;
  shards?: Shards;
}

export type Route = InternalRequest['fullRoute'];
export type Request = Pick<InternalRequest, 'body' | 'files' | 'query'>;

/** Discord's 4xx answers are final. Anything else (5xx, a rate limit, the network) may pass. */
export const isTransient = (error: unknown): boolean => !(error instanceof DiscordAPIError);

/** Repeats a request while it fails for a transient reason, until `deadline` or else for a minute. */
export function persistently<T>(request: () => Promise<T>, deadline?: () => number): Promise<T> {
  const inAMinute = Date.now() + RETRY_MS;
  const askedPauseMs = (error: unknown) => (error instanceof RateLimitError ? error.retryAfter : undefined);
  return retry(request, { isTransient, askedPauseMs, deadline: deadline ?? (() => inAMinute) });
}

export async function unlessRefused<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isTransient(error)) throw error;
    return undefined;
  }
}

/** A message's body. Every message goes through here, so none can ping. */
export function bodyOf({ content, embeds, components }: Content, extra?: object) {
  return { content, embeds, components, allowed_mentions: NO_PINGS, ...extra };
}

/** Discord's REST routes. Callers retry, because only they know whether a repeat is safe and still wanted. */
export class Api {
  readonly #asBot: REST;
  /** Interaction tokens are exempt from the global limit, so they get a client without one. */
  readonly #byToken: REST;

  constructor(
    private readonly config: Credentials,
    private readonly log: Log,
    private readonly meter: Meter,
  ) {
    const options: Partial<RESTOptions> = {
      api: config.apiUrl,
      retries: 0,
      handlerSweepInterval: 60_000,
      // An edit that slept through its limit would land stale, and hold up presses that need not wait.
      rejectOnRateLimit: ({ method, global }) => method === RequestMethod.Patch && !global,
    };
    const share = config.shards ? config.shards.ids.length / config.shards.count : 1;
    const globalRequestsPerSecond = Math.max(1, Math.floor(GLOBAL_REQUESTS_A_SECOND * share));
    this.#asBot = new REST({ ...options, globalRequestsPerSecond });
    this.#byToken = new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
    for (const rest of [this.#asBot, this.#byToken]) rest.on('rateLimited', () => meter.discordFailed('rate_limit'));
  }

  asBot<T>(method: RequestMethod, fullRoute: Route, request?: Request): Promise<T> {
    // The client discards its token after any 401.
    return this.#send(this.#asBot.setToken(this.config.token), { method, fullRoute, ...request });
  }

  byToken<T>(method: RequestMethod, fullRoute: Route, request?: Request): Promise<T> {
    return this.#send(this.#byToken, { method, fullRoute, auth: false, ...request });
  }

  async #send<T>(rest: REST, request: InternalRequest): Promise<T> {
    try {
      return (await rest.request(request)) as T;
    } catch (error) {
      if (error instanceof RateLimitError) throw error;
      const cause = isTransient(error) ? 'passing' : codeOf(error);
      this.meter.discordFailed(cause);
      this.log.warn({ method: request.method, cause }, `A request to Discord failed: ${messageOf(error)}`);
      throw error;
    }
  }
}
