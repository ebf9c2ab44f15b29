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
import { codeOf } from '../support/errors.ts';
import type { Meter } from '../support/meter.ts';

const GLOBAL_REQUESTS_A_SECOND = 50;
const NO_PINGS = { parse: [] };

export const RETRY_MS = 60_000;

export interface Content extends Pick<RESTPatchAPIChannelMessageJSONBody, 'content' | 'embeds' | 'components'> {
  files?: RawFile[];
}

export type Route = InternalRequest['fullRoute'];
export type Request = Pick<InternalRequest, 'body' | 'files' | 'query'>;

/** Discord's 4xx answers are final. Anything else (5xx, a rate limit, the network) may pass. */
export const isPassing = (error: unknown): boolean => !(error instanceof DiscordAPIError);

/** A message's body. Every message goes through here, so none can ping. */
export function bodyOf({ content, embeds, components }: Content, extra?: object) {
  return { content, embeds, components, allowed_mentions: NO_PINGS, ...extra };
}

/** Discord's REST routes. Callers retry, because only they know whether a repeat is safe and still wanted. */
export class Api {
  readonly #asBot: REST;
  /** Interaction tokens are exempt from the global limit, so they get a client without one. */
  readonly #byToken: REST;

  /** `share` is this process's part of the global limit. */
  constructor(
    private readonly token: string,
    url: string,
    share: number,
    private readonly meter: Meter,
  ) {
    const options: Partial<RESTOptions> = {
      api: url,
      retries: 0,
      handlerSweepInterval: 60_000,
      // An edit that slept through its limit would land stale, and hold up presses that need not wait.
      rejectOnRateLimit: ({ method, global }) => method === RequestMethod.Patch && !global,
    };
    const globalRequestsPerSecond = Math.max(1, Math.floor(GLOBAL_REQUESTS_A_SECOND * share));
    this.#asBot = new REST({ ...options, globalRequestsPerSecond });
    this.#byToken = new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
    for (const rest of [this.#asBot, this.#byToken]) rest.on('rateLimited', () => meter.discordFailed('rate_limit'));
  }

  asBot<T>(method: RequestMethod, fullRoute: Route, request?: Request): Promise<T> {
    // The client discards its token after any 401.
    return this.#send(this.#asBot.setToken(this.token), { method, fullRoute, ...request });
  }

  byToken<T>(method: RequestMethod, fullRoute: Route, request?: Request): Promise<T> {
    return this.#send(this.#byToken, { method, fullRoute, auth: false, ...request });
  }

  async #send<T>(rest: REST, request: InternalRequest): Promise<T> {
    try {
      return (await rest.request(request)) as T;
    } catch (error) {
      if (!(error instanceof RateLimitError)) this.meter.discordFailed(isPassing(error) ? 'passing' : codeOf(error));
      throw error;
    }
  }
}
