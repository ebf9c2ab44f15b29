import { type APIMessage, RequestMethod, Routes } from 'discord.js';
import type { ReturnAddress } from '../../round/delivery.ts';
import { isNewer } from '../../support/ids.ts';
import { type Api, bodyOf, type Content, SLOW_REQUEST_MS } from './api.ts';
import type { TokenRoute } from './bot-message.ts';
import { isLimit, mayHaveLanded, retryTransient, unlessRejected } from './failures.ts';

// A token lasts 15 minutes.
const TOKEN_MS = 14.5 * 60_000;

/** What can be sent with an interaction's token, once it has had its response. */
export class Webhook {
  constructor(
    private readonly api: Api,
    private readonly address: ReturnAddress,
  ) {}

  /** The route to the message that the interaction responded with, or else to the one that was pressed. */
  get original(): TokenRoute {
    const { applicationId, token, receivedAt } = this.address;
    return { route: Routes.webhookMessage(applicationId, token), expiresAt: receivedAt + TOKEN_MS };
  }

  /** The new message that the interaction responded with, if it did. */
  async fetchResponse(): Promise<APIMessage | undefined> {
    const message = await unlessRejected(this.api.byToken<APIMessage>(RequestMethod.Get, this.original.route));
    return message && isNewer(message.id, this.address.id) ? message : undefined;
  }

  editOriginal(content: Content): Promise<APIMessage> {
    return this.api.byToken(RequestMethod.Patch, this.original.route, { body: bodyOf(content), files: content.files });
  }

  async deleteOriginal(): Promise<void> {
    await unlessRejected(this.api.byToken(RequestMethod.Delete, this.original.route));
  }

  /** A follow-up takes no nonce, so it gets long to land, and one that may have landed is repeated only once. */
  async followUp(content: Content, flags?: number): Promise<void> {
    const route = Routes.webhook(this.address.applicationId, this.address.token);
    const request = { body: bodyOf(content, { flags }), files: content.files, timeoutMs: SLOW_REQUEST_MS };
    const send = () =>
      retryTransient(() => this.api.byToken(RequestMethod.Post, route, request), { isTransient: isLimit });
    await send().catch((error) => (mayHaveLanded(error) ? send() : Promise.reject(error)));
  }
}
