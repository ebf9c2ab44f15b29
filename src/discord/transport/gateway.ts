import {
  type APIInteraction,
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  Status,
} from 'discord.js';
import { codeOf, messageOf, SetupError } from '../../support/errors.ts';
import type { Log } from '../../support/log.ts';
import type { Shards } from '../../support/shards.ts';
import type { Credentials } from './api.ts';

const TOKEN_REJECTED =
  'Discord rejected DISCORD_TOKEN. Reset the token on the Bot page at https://discord.com/developers/applications, and set the new one.';

const FATAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REJECTED,
  [GatewayCloseCodes.InvalidShard]: 'Discord rejected SHARD_COUNT or SHARD_IDS. Correct them, or leave both unset.',
  [GatewayCloseCodes.ShardingRequired]: 'Discord requires more shards. Raise SHARD_COUNT, or leave it unset.',
};

// The bot reads all it needs from each interaction.
const NO_CACHES = {
  MessageManager: 0,
  UserManager: 0,
  GuildMemberManager: 0,
  GuildEmojiManager: 0,
  GuildStickerManager: 0,
  GuildScheduledEventManager: 0,
  VoiceStateManager: 0,
};

function closeError(code: number): SetupError {
  const cause = `The gateway closed for good (${code} ${GatewayCloseCodes[code]}).`;
  return new SetupError(`${cause} ${FATAL_CLOSES[code] ?? 'Upgrade hangman-bot.'}`);
}

/** The connection to Discord that delivers events. */
export class Gateway {
  /** Settles if Discord closes the connection and will not take it back. */
  readonly failure: Promise<SetupError>;
  readonly #client: Client;

  constructor(
    private readonly config: Credentials,
    log: Log,
  ) {
    const { apiUrl, shards } = config;
    this.#client = new Client({
      intents: [GatewayIntentBits.Guilds],
      rest: { api: apiUrl },
      makeCache: Options.cacheWithLimits(NO_CACHES),
      ...(shards ? { shards: [...shards.ids], shardCount: shards.count } : { shards: 'auto' }),
    });
    this.#client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed'));
    this.#client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'A gateway connection failed'));
    this.#client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, 'A gateway connection closed'));
    this.failure = new Promise((resolve) =>
      this.#client.on(Events.ShardDisconnect, ({ code }) => resolve(closeError(code))),
    );
  }

  get isConnected(): boolean {
    const { shards } = this.#client.ws;
    return (
      shards.size > 0 && shards.every(({ status }) => status === Status.Ready || status === Status.WaitingForGuilds)
    );
  }

  /** Raw, because the client holds its own events back until every shard is ready, long past their deadline. */
  onInteraction(listener: (interaction: APIInteraction) => void): void {
    this.events.on(GatewayDispatchEvents.InteractionCreate, listener);
  }

  get events(): Client['ws'] {
    return this.#client.ws;
  }

  async connect(): Promise<{ applicationId: string; shards: Shards }> {
    const ready = new Promise<string>((resolve) =>
      this.events.once(GatewayDispatchEvents.Ready, (data) => resolve(data.application.id)),
    );
    const login = this.#client.login(this.config.token).then(() => undefined, loginError);
    const error = await Promise.race([this.failure, login]);
    if (error) throw error;
    const shards = { count: this.#client.options.shardCount ?? 1, ids: [...this.#client.ws.shards.keys()] };
    return { applicationId: await ready, shards };
  }

  disconnect(): Promise<void> {
    return this.#client.destroy();
  }
}

function loginError(error: unknown): SetupError {
  if (codeOf(error) === DiscordjsErrorCodes.TokenInvalid) return new SetupError(TOKEN_REJECTED);
  return new SetupError(
    `Could not connect to Discord (${messageOf(error)}). Check the network, and DISCORD_API_URL if it is set.`,
  );
}
