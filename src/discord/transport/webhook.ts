import {
  type APIInteraction,
  type APIMessage,
  ChannelType,
  MessageFlags,
  PermissionFlagsBits,
  RequestMethod,
  Routes,
} from 'discord.js';
import { type Api, bodyOf, type Content, persistently, unlessRefused } from './api.ts';
import { BotMessage, type Handle } from './bot-message.ts';
import type { Interaction } from './interaction.ts';

// A token lasts 15 minutes.
const TOKEN_MS = 14.5 * 60_000;
const { ViewChannel, EmbedLinks, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export const INVITE_PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks;

function canPostIn({ channel, app_permissions }: APIInteraction): boolean {
  const needed =
    ViewChannel | EmbedLinks | (channel && THREADS.includes(channel.type) ? SendMessagesInThreads : SendMessages);
  return (BigInt(app_permissions) & needed) === needed;
}

/** What can be sent after an interaction has had its answer. */
export class Webhook {
  readonly #expiresAt = Date.now() + TOKEN_MS;

  constructor(
    private readonly api: Api,
    private readonly interaction: Interaction,
  ) {}

  handle(messageId = '@original'): Handle {
    const { application_id, token } = this.interaction.raw;
    return { route: Routes.webhookMessage(application_id, token, messageId), expiresAt: this.#expiresAt };
  }

  /** The public answer, which is looked up if its id was lost on the way back. */
  async original(messageId: string | undefined): Promise<BotMessage> {
    const handle = this.handle();
    const id =
      messageId ?? (await persistently(() => this.api.byToken<APIMessage>(RequestMethod.Get, handle.route))).id;
    return new BotMessage(this.api, id, this.interaction.channelId, handle);
  }

  async editOriginal(content: Content): Promise<void> {
    const request = { body: bodyOf(content), files: content.files };
    await persistently(() => this.api.byToken(RequestMethod.Patch, this.handle().route, request));
  }

  async whisper(content: Content): Promise<void> {
    await persistently(() => this.#followUp(content, { flags: MessageFlags.Ephemeral }));
  }

  /** A new public message, or nothing if Discord refuses it for good. A transient failure is thrown. */
  async post(content: Content): Promise<BotMessage | undefined> {
    const { id, channelId, raw } = this.interaction;
    // The channel's route comes first because only it takes a nonce, which makes a repeat harmless.
    const body = bodyOf(content, { nonce: content.embeds ? `e${id}` : id, enforce_nonce: true });
    const create = () => this.api.asBot<APIMessage>(RequestMethod.Post, Routes.channelMessages(channelId), { body });
    const created = canPostIn(raw) ? await unlessRefused(create()) : undefined;
    if (created) return new BotMessage(this.api, created.id, channelId);
    const followed = await unlessRefused(this.#followUp(content));
    return followed && new BotMessage(this.api, followed.id, channelId, this.handle(followed.id));
  }

  #followUp(content: Content, extra?: object): Promise<APIMessage> {
    const { application_id, token } = this.interaction.raw;
    const request = { body: bodyOf(content, extra), files: content.files };
    return this.api.byToken(RequestMethod.Post, Routes.webhook(application_id, token), request);
  }
}
