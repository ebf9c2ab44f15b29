import { WebSocketServer } from 'ws';
import { APP, BOT_USER, shardOf, snowflake, TOKEN } from './ids.js';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, hello: 10, heartbeatAck: 11 };
const guildJson = (id) => ({ id, name: 'Server', channels: [], roles: [], members: [], emojis: [], stickers: [] });
const owns = ({ shard: [id, count] }, guildId) => shardOf(guildId, count) === id;

/** Enough of Discord's gateway for an unmodified discord.js client. */
export class FakeGateway {
  guilds = new Set();
  onlyNewestHears = false;
  #sessions = new Map();

  constructor(server, delayMs) {
    this.delayMs = delayMs;
    this.url = `ws://127.0.0.1:${server.address().port}`;
    this.sockets = new WebSocketServer({ server }).on('connection', (socket) => this.#greet(socket));
  }

  get connections() {
    return [...this.#sessions.values()].filter(({ socket }) => socket.readyState === socket.OPEN).length;
  }

  addGuild(id = snowflake(), contents = {}) {
    this.guilds.add(id);
    this.dispatch(id, 'GUILD_CREATE', { ...guildJson(id), ...contents });
    return id;
  }

  removeGuild(id, { unavailable } = {}) {
    if (!unavailable) this.guilds.delete(id);
    this.dispatch(id, 'GUILD_DELETE', { id, unavailable });
  }

  dispatch(guildId, event, data) {
    const owners = [...this.#sessions.values()].filter((session) => owns(session, guildId));
    for (const session of this.onlyNewestHears ? owners.slice(-1) : owners) this.#send(session, event, data);
  }

  close(code) {
    for (const socket of this.sockets.clients) socket.close(code);
  }

  #greet(socket) {
    socket.on('error', () => {});
    socket.on('message', (frame) => {
      const { op, d } = JSON.parse(frame);
      if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
      if (op === OP.identify) this.#identify(socket, d);
      if (op === OP.resume) this.#send(Object.assign(this.#sessions.get(d.session_id), { socket }), 'RESUMED', {});
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41250 } }));
  }

  #identify(socket, { token, shard }) {
    if (token !== TOKEN) return socket.close(4004);
    const session = { id: snowflake(), socket, shard, sequence: 0 };
    this.#sessions.set(session.id, session);
    const guilds = [...this.guilds].filter((id) => owns(session, id));
    this.#send(session, 'READY', {
      user: BOT_USER,
      application: { id: APP },
      session_id: session.id,
      resume_gateway_url: this.url,
      guilds: guilds.map((id) => ({ id, unavailable: true })),
    });
    for (const id of guilds) this.#send(session, 'GUILD_CREATE', guildJson(id));
  }

  #send(session, t, d) {
    const { socket } = session;
    const frame = JSON.stringify({ op: OP.dispatch, t, d, s: ++session.sequence });
    const deliver = () => socket.readyState === socket.OPEN && socket.send(frame);
    if (this.delayMs) setTimeout(deliver, this.delayMs);
    else deliver();
  }
}
