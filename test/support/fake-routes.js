import { BOT_USER, snowflake } from './ids.js';
import { problemWith } from './limits.js';

const EPHEMERAL = 64;

export class Refusal extends Error {
  constructor(status, code, headers) {
    super(`Refused with ${status} (${code})`);
    Object.assign(this, { status, code, headers });
  }
}

export function messageJson({ id, channel, content, embeds, components }) {
  return { id, channel_id: channel.id, author: BOT_USER, type: 0, content, embeds, components };
}

/** Discord's REST routes, and the messages and interactions that they act on. */
export class FakeRoutes {
  channels = new Map();
  interactions = new Map();
  files = new Map();
  commands = [];
  /** What Discord would have refused, or a player would have seen go wrong. */
  violations = [];
  #nonces = new Map();

  constructor(gatewayUrl) {
    const session_start_limit = { total: 1000, remaining: 999, reset_after: 8e7, max_concurrency: 16 };
    this.gatewayInfo = { url: gatewayUrl, shards: 1, session_start_limit };
  }

  answer(call) {
    const [, kind, first, second, ...rest] = call.path.split('/');
    if (kind === 'interactions') return this.#callback(call, this.interactions.get(second));
    if (kind === 'webhooks') return this.#webhook(call, this.interactions.get(second), rest[1]);
    if (kind === 'attachments') return this.files.get(first) ?? refuse(404, 0);
    if (!call.isAuthorized) refuse(401, 0);
    if (kind === 'channels') return this.#channel(call, this.channels.get(first), rest[0]);
    if (kind === 'gateway') return this.gatewayInfo;
    if (kind === 'users') return BOT_USER;
    if (kind !== 'applications') refuse(404, 0);
    this.commands = call.body;
    return [];
  }

  #callback(call, interaction) {
    if (interaction?.callback) refuse(400, 40060);
    if (!interaction || interaction.isExpired) refuse(404, 10062);
    const { type, data = {} } = call.body;
    if (type === 4 || type === 5) interaction.original = this.#post(interaction.channel, data, call.files, interaction);
    if (type === 5) interaction.original.isThinking = true;
    if (type === 6 || type === 7) interaction.original = interaction.message;
    if (type === 7) this.#edit(interaction.message, data);
    if (type === 8) interaction.choices = data.choices;
    if (type === 9) interaction.modal = data;
    interaction.callback = type;
    interaction.settle();
    return call.wantsResponse ? { resource: { type, message: messageJson(interaction.original) } } : undefined;
  }

  #webhook(call, interaction, messageId) {
    if (interaction?.isExpired) refuse(401, 50027);
    if (!interaction?.callback) refuse(404, 10015);
    const { channel, original, replies } = interaction;
    if (call.method !== 'POST') return this.#message(call, replies.find(({ id }) => id === messageId) ?? original);
    if (original?.isThinking) return messageJson(this.#edit(original, call.body, call.files));
    return messageJson(this.#post(channel, call.body, call.files, interaction));
  }

  #channel(call, channel, messageId) {
    if (channel.isHidden) refuse(403, 50001);
    const isTarget = (message) => message.id === messageId && !message.isPrivate;
    if (messageId) return this.#message(call, channel.messages.find(isTarget));
    const message = this.#nonces.get(call.body.nonce) ?? this.#post(channel, call.body);
    if (call.body.enforce_nonce) this.#nonces.set(call.body.nonce, message);
    return messageJson(message);
  }

  #message({ method, body, files }, message) {
    if (!message || message.isDeleted) refuse(404, 10008);
    if (method !== 'DELETE') return messageJson(method === 'PATCH' ? this.#edit(message, body, files) : message);
    message.isDeleted = true;
  }

  #post(channel, body, files, interaction) {
    const isPrivate = Boolean(body.flags & EPHEMERAL);
    const message = { id: snowflake(), channel, isPrivate, content: '', embeds: [], components: [], versions: [] };
    this.#edit(message, body, files);
    channel.messages.push(message);
    interaction?.replies.push(message);
    return message;
  }

  #edit(message, body, files) {
    if (message.isDeleted) refuse(404, 10008);
    const problem = problemWith(body);
    if (problem) this.violations.push(problem);
    const { content = message.content, embeds = message.embeds, components = message.components } = body;
    message.versions.push({ content, embeds, components });
    Object.assign(message, { content, embeds, components, files, isThinking: false });
    message.channel.onEdit?.(message);
    return message;
  }
}

function refuse(status, code) {
  throw new Refusal(status, code);
}
