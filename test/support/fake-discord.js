import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { FakeGateway } from './fake-gateway.js';
import { FakeRoutes, messageJson, Refusal } from './fake-routes.js';
import { APP, snowflake, TOKEN } from './ids.js';

const DEADLINE_MS = 3000;
const CAN_POST = String(0x40_0000_4c00);

/** A stand-in for Discord on loopback. It follows Discord's documents, and has not been compared with the service. */
export class FakeDiscord {
  requests = [];
  faults = [];
  #inFlight = 0;
  #lastRequestAt = 0;

  /** `delayMs` is one way; `jitter` gives more for each leg of a request. */
  static async start({ delayMs = 0, jitter = () => 0 } = {}) {
    const discord = new FakeDiscord();
    const server = createServer({ keepAliveTimeout: 120_000 }, (...exchange) => discord.#serve(...exchange));
    await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');
    const gateway = new FakeGateway(server, delayMs);
    const apiUrl = `http://127.0.0.1:${server.address().port}/api`;
    return Object.assign(discord, { server, gateway, routes: new FakeRoutes(gateway.url), apiUrl, delayMs, jitter });
  }

  close() {
    for (const socket of this.gateway.sockets.clients) socket.terminate();
    this.server.close().closeAllConnections();
  }

  /** A `guildId` of null makes a direct message. A hidden channel delivers commands but refuses the bot's token. */
  channel({ guildId = this.gateway.addGuild(), locale = 'en-US', isHidden = false } = {}) {
    const channel = { id: snowflake(), guildId: guildId ?? undefined, locale, isHidden, messages: [] };
    this.routes.channels.set(channel.id, channel);
    return channel;
  }

  attach(contents, claims = {}) {
    const id = snowflake();
    this.routes.files.set(id, Buffer.from(contents));
    return { id, size: Buffer.byteLength(contents), url: `${this.apiUrl}/v10/attachments/${id}`, ...claims };
  }

  /** Fails the next requests that match "METHOD /path". Those that are `applied` still take effect. */
  fail(pattern, { status = 502, code = 0, times = 1, applied = false, headers } = {}) {
    this.faults.push({ pattern, status, code, times, applied, headers });
  }

  expireTokens() {
    for (const interaction of this.routes.interactions.values()) interaction.isExpired = true;
  }

  async quiet(ms = 100) {
    do await sleep(ms);
    while (this.#inFlight > 0 || Date.now() - this.#lastRequestAt < ms);
  }

  /** Delivers an interaction, and settles with it at its answer or its deadline. */
  interact({ type, data, player, channel, message }) {
    const interaction = { id: snowflake(), token: `token${snowflake()}`, channel, message, replies: [] };
    const payload = payloadOf(interaction, type, data, player);
    this.routes.interactions.set(interaction.token, interaction);
    interaction.deliver = () => this.gateway.dispatch(channel.guildId, 'INTERACTION_CREATE', payload);
    return new Promise((resolve) => {
      const deadline = setTimeout(() => {
        interaction.isExpired = true;
        this.routes.violations.push(`no answer within 3 s to ${JSON.stringify(data)}`);
        resolve(interaction);
      }, DEADLINE_MS);
      interaction.settle = () => resolve(interaction) ?? clearTimeout(deadline);
      interaction.deliver();
    });
  }

  async #serve(request, response) {
    this.#inFlight++;
    let outcome;
    try {
      const call = await callOf(request);
      await this.#travel();
      const result = this.#answer(call);
      outcome = { status: result ? 200 : 204, result };
    } catch (error) {
      if (!(error instanceof Refusal) && error.code !== 'ECONNRESET') this.routes.violations.push(error.stack);
      outcome = {
        status: error.status ?? 500,
        headers: error.headers,
        result: { code: error.code, message: 'Refused' },
      };
    }
    await this.#travel();
    const { status, headers, result } = outcome;
    response.writeHead(status, { ...(result && { 'Content-Type': 'application/json' }), ...headers });
    response.end(Buffer.isBuffer(result) ? result : JSON.stringify(result));
    this.#inFlight--;
    this.#lastRequestAt = Date.now();
  }

  #travel() {
    const ms = this.delayMs + this.jitter();
    return ms > 0 ? sleep(ms) : undefined;
  }

  #answer(call) {
    const line = `${call.method} ${call.path}`;
    this.requests.push(line);
    const fault = this.faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
    if (!fault) return this.routes.answer(call);
    fault.times--;
    if (fault.applied) this.routes.answer(call);
    throw new Refusal(fault.status, fault.code, fault.headers);
  }
}

async function callOf(request) {
  const { method, headers } = request;
  const [path, query] = decodeURIComponent(request.url).replace('/api/v10', '').split('?');
  const call = { method, path, wantsResponse: Boolean(query), isAuthorized: headers.authorization === `Bot ${TOKEN}` };
  const bytes = await buffer(request);
  if (!headers['content-type']?.startsWith('multipart/')) return { body: JSON.parse(`${bytes}` || '{}'), ...call };
  const form = await new Response(bytes, { headers }).formData();
  const files = [Buffer.from(await form.get('files[0]').arrayBuffer())];
  return { body: JSON.parse(form.get('payload_json')), files, ...call };
}

function payloadOf({ id, token, channel, message }, type, data, { user, locale, permissions }) {
  const { guildId } = channel;
  return {
    id,
    token,
    type,
    data,
    locale,
    application_id: APP,
    channel: { id: channel.id, type: guildId ? 0 : 1, guild_id: guildId },
    app_permissions: channel.isHidden ? '0' : CAN_POST,
    entitlements: [],
    authorizing_integration_owners: {},
    message: message && messageJson(message),
    ...(guildId
      ? { guild_id: guildId, guild_locale: channel.locale, member: { user, permissions, roles: [] } }
      : { user }),
  };
}
