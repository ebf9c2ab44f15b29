import { DefaultWebSocketManagerOptions, SimpleIdentifyThrottler } from '@discordjs/ws';
import {
  type APIGatewayBotInfo,
  DiscordAPIError,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  RequestMethod,
  Routes,
} from 'discord.js';
import { messageOf, SetupError, TokenRejected } from '../../support/errors.ts';
import type { Log } from '../../support/log.ts';
import type { Shards } from '../../support/shards.ts';
import { type Api, type Credentials, SLOW_REQUEST_MS } from './api.ts';
import { retryTransient, TransientError } from './failures.ts';
import { Shard, type ShardTools } from './shard.ts';

const TOKEN_REJECTED = 'Discord rejected DISCORD_TOKEN, as it does once a token has been reset.';
const CHECK_NETWORK = 'Check the network, and DISCORD_API_URL if it is set.';
const UPGRADE = 'Upgrade hangman-bot.';

const FINAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REJECTED,
  [GatewayCloseCodes.InvalidShard]: 'Discord rejected SHARD_COUNT or SHARD_IDS. Correct them, or leave both unset.',
  [GatewayCloseCodes.ShardingRequired]: 'Discord requires more shards. Raise SHARD_COUNT, or leave it unset.',
  [GatewayCloseCodes.InvalidAPIVersion]: UPGRADE,
  [GatewayCloseCodes.InvalidIntents]: UPGRADE,
  [GatewayCloseCodes.DisallowedIntents]: UPGRADE,
};

const OPTIONS = {
  ...DefaultWebSocketManagerOptions,
  intents: GatewayIntentBits.Guilds,
  handshakeTimeout: 10_000,
  helloTimeout: 12_000,
};

/** The connections that deliver Discord's events, raw. */
export class Gateway {
  #fail: (error: SetupError) => void = () => {};
  /** Settles if Discord closes a connection and will not take it back. */
  readonly failure = new Promise<SetupError>((resolve) => {
    this.#fail = resolve;
  });
  readonly #closing = new AbortController();
  #shards: Shard[] = [];

  constructor(
    private readonly credentials: Credentials,
    private readonly log: Log,
  ) {}

  get isConnected(): boolean {
    return this.#shards.length > 0 && this.#shards.every((shard) => shard.isConnected);
  }

  /** Settles once every shard has been ready, however long that takes. Events flow from the first. */
  async connect(api: Api, listener: ShardTools['onDispatch']): Promise<{ applicationId: string; shards: Shards }> {
    const gatewayInformation = await this.#waitForLogin(api);
    const shards = this.#shardsFor(gatewayInformation);
    const awaited = new Set(shards.ids);
    const applicationId = await new Promise<string>((resolve, reject) => {
      void this.failure.then(reject);
      const tools: ShardTools = {
        options: { ...OPTIONS, token: this.credentials.token, shardCount: shards.count, gatewayInformation },
        throttler: new SimpleIdentifyThrottler(gatewayInformation.session_start_limit.max_concurrency),
        log: this.log,
        onClose: (code) => this.#failIfFinal(code),
        onDispatch(payload, shardId) {
          listener(payload, shardId);
          const isLast = payload.t === GatewayDispatchEvents.Ready && awaited.delete(shardId) && awaited.size === 0;
          if (isLast) resolve(payload.d.application.id);
        },
      };
      this.#shards = shards.ids.map((id) => new Shard(id, tools));
      for (const shard of this.#shards) shard.connect();
    });
    return { applicationId, shards };
  }

  async disconnect(): Promise<void> {
    this.#closing.abort();
    await Promise.all(this.#shards.map((shard) => shard.close()));
  }

  #shardsFor({ shards: count }: APIGatewayBotInfo): Shards {
    return this.credentials.shards ?? { count, ids: [...Array(count).keys()] };
  }

  async #waitForLogin(api: Api): Promise<APIGatewayBotInfo> {
    const ask = async () => {
      const request = { timeoutMs: SLOW_REQUEST_MS };
      const info = await api.asBot<APIGatewayBotInfo>(RequestMethod.Get, Routes.gatewayBot(), request);
      const { remaining, reset_after } = info.session_start_limit;
      if (remaining >= this.#shardsFor(info).ids.length) return info;
      throw new TransientError("today's logins are used up", reset_after);
    };
    const onPause = (error: unknown, ms: number) =>
      this.log.warn(
        `Could not log in (${messageOf(error)}). Trying again in ${Math.ceil(ms / 1000)} s. ${CHECK_NETWORK}`,
      );
    const policy = {
      deadline: Infinity,
      firstPauseMs: 500,
      longestPauseMs: 30_000,
      signal: this.#closing.signal,
      onPause,
    };
    return retryTransient(ask, policy).catch((error) => {
      if (error instanceof DiscordAPIError && error.status === 401) throw new TokenRejected(TOKEN_REJECTED);
      throw new SetupError(`Could not connect to Discord (${messageOf(error)}). ${CHECK_NETWORK}`);
    });
  }

  #failIfFinal(code: number): boolean {
    const fix = FINAL_CLOSES[code];
    const Failure = code === GatewayCloseCodes.AuthenticationFailed ? TokenRejected : SetupError;
    if (fix) this.#fail(new Failure(`The gateway closed for good (${code} ${GatewayCloseCodes[code]}). ${fix}`));
    return Boolean(fix);
  }
}
