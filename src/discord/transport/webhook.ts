import { type APIMessage, MessageFlags, RequestMethod, Routes } from 'discord.js';
import { isNewer } from '../../support/ids.ts';
import { type Api, bodyOf, type Content } from './api.ts';
import { BotMessage, type TokenRoute } from './bot-message.ts';
import { isLimit, mayHaveLanded, retryTransient, unlessRefused } from './failures.ts';
import type { ReturnAddress } from './interaction.ts';

// A token lasts 15 minutes.
const TOKEN_MS = 14.5 * 60_000;

/** What can be sent after an interaction has had its answer. */
export class Webhook {
  #mayHaveFollowedUp = false;

  constructor(
    private readonly api: Api,
    private readonly address: ReturnAddress,
    /** Whether a post by the channel's route may have landed, which only that route can tell. */
    private mayHavePosted = false,
  ) {}

  get hasExpired(): boolean {
    return Date.now() >= this.routeTo().expiresAt;
  }

  routeTo(messageId = '@original'): TokenRoute {
    const { applicationId, token, receivedAt } = this.address;
    return { route: Routes.webhookMessage(applicationId, token, messageId), expiresAt: receivedAt + TOKEN_MS };
  }

  original(messageId: string): BotMessage {
    return new BotMessage(this.api, messageId, this.address.channelId, this.routeTo());
  }

  /** The message that the interaction was answered with, if it was. A pressed message is older, and does not count. */
  async findAnswer(): Promise<APIMessage | undefined> {
    const message = await unlessRefused(this.api.byToken<APIMessage>(RequestMethod.Get, this.routeTo().route));
    return message && isNewer(message.id, this.address.id) ? message : undefined;
  }

  /** The embed that the interaction posted with its token, as its answer or as a follow-up, if it did. */
  async findEmbed(): Promise<BotMessage | undefined> {
    const answer = this.hasExpired ? undefined : await this.findAnswer();
    return answer?.embeds.length ? this.original(answer.id) : this.#findInChannel(true);
  }

  async editOriginal(content: Content): Promise<void> {
    const request = { body: bodyOf(content), files: content.files };
    await retryTransient(() => this.api.byToken(RequestMethod.Patch, this.routeTo().route, request));
  }

  async whisper(content: Content): Promise<void> {
    await retryTransient(() => this.#followUp(content, { flags: MessageFlags.Ephemeral }));
  }

  /** A new public message, or nothing if Discord refuses it for good. A transient failure is thrown. */
  async post(content: Content): Promise<BotMessage | undefined> {
    let created = this.#mayHaveFollowedUp ? await this.#findInChannel(Boolean(content.embeds)) : undefined;
    try {
      if (this.address.canPost) created ??= await this.#postAsBot(content);
    } catch (error) {
      this.mayHavePosted ||= mayHaveLanded(error);
      if (this.mayHavePosted || !isLimit(error)) throw error;
      return (await this.#postByToken(content)) ?? Promise.reject(error);
    }
    return created ?? this.#postByToken(content);
  }

  /** This route comes first because only it takes a nonce, which makes a repeat return the first message. */
  async #postAsBot(content: Content): Promise<BotMessage | undefined> {
    const { id, channelId } = this.address;
    const body = bodyOf(content, { nonce: content.embeds ? `e${id}` : id, enforce_nonce: true });
    const request = this.api.asBot<APIMessage>(RequestMethod.Post, Routes.channelMessages(channelId), { body });
    const message = await unlessRefused(request);
    return message && new BotMessage(this.api, message.id, channelId);
  }

  async #postByToken(content: Content): Promise<BotMessage | undefined> {
    const message = await unlessRefused(this.#followUp(content)).catch((error) => {
      this.#mayHaveFollowedUp ||= mayHaveLanded(error);
      throw error;
    });
    return message && new BotMessage(this.api, message.id, this.address.channelId, this.routeTo(message.id));
  }

  /** A follow-up takes no nonce. Without Read Message History, Discord lists nothing. */
  async #findInChannel(hasEmbed: boolean): Promise<BotMessage | undefined> {
    const { id, channelId, canPost } = this.address;
    if (!canPost) return undefined;
    const query = new URLSearchParams({ after: id, limit: '100' });
    const request = this.api.asBot<APIMessage[]>(RequestMethod.Get, Routes.channelMessages(channelId), { query });
    const found = (await unlessRefused(request))?.find(
      ({ interaction_metadata, embeds }) => interaction_metadata?.id === id && embeds.length > 0 === hasEmbed,
    );
    return found && new BotMessage(this.api, found.id, channelId);
  }

  #followUp(content: Content, extra?: object): Promise<APIMessage> {
    const { applicationId, token } = this.address;
    const request = { body: bodyOf(content, extra), files: content.files };
    return this.api.byToken(RequestMethod.Post, Routes.webhook(applicationId, token), request);
  }
}
