import type { Server as HttpServer } from 'node:http';
import {
  GatewayDispatchEvents as Event,
  GatewayCloseCodes,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayIdentifyData,
  GatewayIntentBits,
  type GatewayInteractionCreateDispatchData,
  type GatewayReadyDispatchData,
  type GatewayResumeData,
  type GatewaySendPayload,
  Locale,
  GatewayOpcodes as Op,
  type Snowflake,
} from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { APP, BOT_USER, shardOf, snowflake, TOKEN } from './ids.ts';
import type { Server } from './model.ts';

const PRIVILEGED = GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;
const REPLAYABLE_EVENTS = 200;

type GuildJson = Partial<GatewayGuildCreateDispatchData>;

interface Events {
  [Event.Ready]: Omit<GatewayReadyDispatchData, 'application'> & { application: { id: Snowflake } };
  [Event.Resumed]: object;
  [Event.GuildCreate]: GuildJson;
  [Event.GuildDelete]: GatewayGuildDeleteDispatchData;
  [Event.InteractionCreate]: GatewayInteractionCreateDispatchData;
}

interface Session {
  socket: WebSocket;
  shard: [id: number, count: number];
  sequence: number;
  recent: { sequence: number; frame: string }[];
}

const owns = ({ shard: [id, count] }: Session, guildId: Snowflake | undefined) => shardOf(guildId, count) === id;

function guildJson({ id, locale, features }: Server): GuildJson {
  return {
    id,
    name: 'Server',
    preferred_locale: locale,
    features,
    channels: [],
    roles: [],
    members: [],
    emojis: [],
    stickers: [],
  };
}

/** Enough of Discord's gateway for an unmodified discord.js client. */
export class FakeGateway {
  readonly guilds = new Map<Snowflake, Server>();
  readonly sockets: WebSocketServer;
  /** While set, the address for resuming answers 503. A new session still works. */
  isResumeDown = false;
  /** While set, a login or a resumption gets no answer. */
  isSilent = false;
  /** While set, of several sessions for one shard only the last gets events. */
  onlyNewestHears = false;
  readonly #sessions = new Map<string, Session>();

  constructor(
    server: HttpServer,
    readonly url: string,
    private readonly delayMs = 0,
  ) {
    this.sockets = new WebSocketServer({
      server,
      verifyClient: ({ req }, accept) => accept(!(this.isResumeDown && req.url?.startsWith('/resume')), 503),
    }).on('connection', (socket) => this.#greet(socket));
  }

  get connections(): number {
    return [...this.#sessions.values()].filter(({ socket }) => socket.readyState === socket.OPEN).length;
  }

  addGuild(id = snowflake(), contents: GuildJson = {}): Snowflake {
    const server = { id, locale: contents.preferred_locale ?? Locale.EnglishUS, features: contents.features ?? [] };
    this.guilds.set(id, server);
    this.dispatch(id, Event.GuildCreate, { ...guildJson(server), ...contents });
    return id;
  }

  removeGuild(id: Snowflake, { unavailable }: { unavailable?: true } = {}): void {
    if (!unavailable) this.guilds.delete(id);
    this.dispatch(id, Event.GuildDelete, { id, unavailable });
  }

  dispatch<Name extends keyof Events>(guildId: Snowflake | undefined, event: Name, data: Events[Name]): void {
    const owners = [...this.#sessions.values()].filter((session) => owns(session, guildId));
    for (const session of this.onlyNewestHears ? owners.slice(-1) : owners) this.#send(session, event, data);
  }

  askToReconnect(): void {
    for (const socket of this.sockets.clients) socket.send(JSON.stringify({ op: Op.Reconnect, d: null }));
  }

  close(code: number): void {
    for (const socket of this.sockets.clients) socket.close(code);
  }

  #greet(socket: WebSocket): void {
    socket.on('error', () => {});
    socket.on('message', (frame) => {
      const payload: GatewaySendPayload = JSON.parse(`${frame}`);
      if (payload.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
      if (this.isSilent) return;
      if (payload.op === Op.Identify) this.#identify(socket, payload.d);
      if (payload.op === Op.Resume) this.#resume(socket, payload.d);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41250 } }));
  }

  #identify(socket: WebSocket, { token, intents, shard = [0, 1] }: GatewayIdentifyData) {
    if (token !== TOKEN) return socket.close(GatewayCloseCodes.AuthenticationFailed);
    if (intents & PRIVILEGED) return socket.close(GatewayCloseCodes.DisallowedIntents);
    const session: Session = { socket, shard, sequence: 0, recent: [] };
    const session_id = snowflake();
    this.#sessions.set(session_id, session);
    const servers = [...this.guilds.values()].filter(({ id }) => owns(session, id));
    this.#send(session, Event.Ready, {
      v: 10,
      user: BOT_USER,
      application: { id: APP },
      session_id,
      shard,
      resume_gateway_url: `${this.url}/resume`,
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
    });
    for (const server of servers) this.#send(session, Event.GuildCreate, guildJson(server));
  }

  #resume(socket: WebSocket, { session_id, seq }: GatewayResumeData) {
    const session = this.#sessions.get(session_id);
    if (!session) return socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    session.socket = socket;
    for (const { sequence, frame } of session.recent) if (sequence > seq) this.#transmit(socket, frame);
    this.#send(session, Event.Resumed, {});
  }

  #send<Name extends keyof Events>(session: Session, t: Name, d: Events[Name]): void {
    const sequence = ++session.sequence;
    const frame = JSON.stringify({ op: Op.Dispatch, t, d, s: sequence });
    if (session.recent.push({ sequence, frame }) > REPLAYABLE_EVENTS) session.recent.shift();
    this.#transmit(session.socket, frame);
  }

  #transmit(socket: WebSocket, frame: string): void {
    const deliver = () => socket.readyState === socket.OPEN && socket.send(frame);
    if (this.delayMs) setTimeout(deliver, this.delayMs);
    else deliver();
  }
}
