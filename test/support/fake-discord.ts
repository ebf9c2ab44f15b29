import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type APIAttachment, GatewayDispatchEvents, GuildFeature, Locale, type Snowflake } from 'discord.js';
import { FakeGateway } from './fake-gateway.ts';
import { FakeRoutes } from './fake-routes.ts';
import { type Failure, type Fault, failure, forNext, type Limit, rateLimit } from './faults.ts';
import { interactionToken, snowflake } from './ids.ts';
import type { Action, Channel, Interaction } from './model.ts';
import { type Conditions, Network } from './network.ts';
import { interactionJson } from './payloads.ts';

const DEADLINE_MS = 3000;

type Repeated<Options = object> = Options & { times?: number };

interface ChannelOptions extends Partial<Pick<Channel, 'id' | 'isHidden' | 'isViewOnly'>> {
  /** Null makes a direct message. Left out, the channel is in a new server. */
  guildId?: Snowflake | null;
  /** Makes that new server a Community. */
  locale?: Locale;
}

/** A stand-in for Discord on loopback. It follows Discord's documents, and has not been compared with the service. */
export class FakeDiscord {
  readonly apiUrl: string;
  readonly gateway: FakeGateway;
  readonly routes: FakeRoutes;
  /** How many connections have been made to it, ever. */
  connectionsMade = 0;
  readonly #network: Network;

  private constructor(
    private readonly http: HttpServer,
    conditions: Conditions,
  ) {
    const host = `127.0.0.1:${(http.address() as AddressInfo).port}`;
    this.apiUrl = `http://${host}/api`;
    this.gateway = new FakeGateway(http, `ws://${host}`, conditions.delayMs);
    this.routes = new FakeRoutes(this.gateway.url);
    this.#network = new Network(this.routes, conditions);
    http.on('connection', () => this.connectionsMade++);
    http.on('request', (request, response) => this.#network.serve(request, response));
  }

  static async start(conditions: Conditions = {}): Promise<FakeDiscord> {
    // Connections stay open, but no header says for how long.
    const http = Object.assign(createServer(), { keepAliveTimeout: 0 });
    await once(http.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');
    return new FakeDiscord(http, conditions);
  }

  close(): void {
    for (const socket of this.gateway.sockets.clients) socket.terminate();
    this.http.close().closeAllConnections();
  }

  get requests(): string[] {
    return this.#network.requests;
  }

  quiet(ms = 100): Promise<void> {
    return this.#network.quiet(ms);
  }

  /** Only a Community server has a locale of its own; any other reports en-US. */
  community(locale: Locale): Snowflake {
    return this.gateway.addGuild(snowflake(), { preferred_locale: locale, features: [GuildFeature.Community] });
  }

  channel({
    locale,
    guildId = locale ? this.community(locale) : this.gateway.addGuild(),
    ...rest
  }: ChannelOptions = {}): Channel {
    return this.#addChannel({
      server: guildId ? this.gateway.guilds.get(guildId) : undefined,
      guildId: guildId ?? undefined,
      ...rest,
    });
  }

  /** Where a player has added the app to their own account: a group chat, or a server without the bot. */
  guestChannel({ inServer = false } = {}): Channel {
    const server = inServer ? { id: snowflake(), locale: Locale.EnglishUS, features: [] } : undefined;
    return this.#addChannel({ server, guildId: server?.id, isGuest: true, isHidden: true });
  }

  attach(contents: string | Buffer, claims: Partial<APIAttachment> = {}): APIAttachment {
    const id = snowflake();
    const url = `${this.apiUrl}/v10/attachments/${id}`;
    this.routes.files.set(id, Buffer.from(contents));
    return { id, filename: 'list.txt', size: Buffer.byteLength(contents), url, proxy_url: url, ...claims };
  }

  /** Fails the next requests that match "METHOD /path". Those that are `applied` still take effect. */
  fail(pattern: RegExp, { times = 1, ...how }: Repeated<Failure> = {}): Fault {
    return this.#arm(forNext(times, pattern, failure(how)));
  }

  /** They never arrive, and are never answered. */
  lose(pattern: RegExp, { times = 1 }: Repeated = {}): Fault {
    return this.#arm(forNext(times, pattern, { isLost: true }));
  }

  /** Holds up their `arrival`, or their `receipt` once they have taken effect. */
  delay(pattern: RegExp, { times = 1, ...waits }: Repeated<Pick<Fault, 'arrival' | 'receipt'>>): Fault {
    return this.#arm(forNext(times, pattern, waits));
  }

  /** Answers them all with a 429 for a while. */
  limit(pattern: RegExp, limit: Limit = {}): Fault {
    return this.#arm(rateLimit(pattern, limit));
  }

  clearFaults(): void {
    this.#network.faults = [];
  }

  expireTokens(): void {
    for (const interaction of this.routes.interactions.values()) interaction.isExpired = true;
  }

  /** Delivers an interaction, and settles with it at its answer or its deadline. */
  interact(action: Action): Promise<Interaction> {
    return new Promise((resolve) => {
      const deadline = setTimeout(() => {
        interaction.isExpired = true;
        this.routes.violations.push(`no answer within 3 s to ${JSON.stringify(action.deed.data)}`);
        resolve(interaction);
      }, DEADLINE_MS);
      const interaction: Interaction = {
        id: snowflake(),
        token: interactionToken(),
        replies: [],
        deliver: () => this.gateway.dispatch(action.channel.guildId, GatewayDispatchEvents.InteractionCreate, payload),
        settle() {
          clearTimeout(deadline);
          resolve(interaction);
        },
        ...action,
      };
      const payload = interactionJson(interaction);
      this.routes.interactions.set(interaction.token, interaction);
      interaction.deliver();
    });
  }

  #addChannel(traits: Partial<Channel>): Channel {
    const channel = { id: snowflake(), isHidden: false, isViewOnly: false, isGuest: false, messages: [], ...traits };
    this.routes.channels.set(channel.id, channel);
    return channel;
  }

  #arm(fault: Fault): Fault {
    this.#network.faults.push(fault);
    return fault;
  }
}
