import { DiscordAPIError, RequestMethod, Routes } from 'discord.js';
import { type Api, bodyOf, type Content, type Request } from './api.ts';
import { isLimit, TransientError, unlessRefused } from './failures.ts';

/** An address under an interaction's token, which works even in a channel hidden from the bot. */
export interface TokenRoute {
  route: `/${string}`;
  expiresAt: number;
}

const isAccepted = (request: Promise<unknown>) => unlessRefused(request.then(() => true));

/** A message of the bot's, and the ways left to reach it. A private one has no `channelId`. */
export class BotMessage {
  constructor(
    private readonly api: Api,
    readonly id: string,
    private readonly channelId: string | undefined,
    public token?: TokenRoute,
  ) {}

  get hasToken(): boolean {
    return Date.now() < (this.token?.expiresAt ?? 0);
  }

  /** Where the bot may not post embeds, an edit under its own name would lose them, so only a token will do. */
  edit(content: Content, canPost: boolean): Promise<boolean> {
    return this.#reach(RequestMethod.Patch, canPost, { body: bodyOf(content) });
  }

  delete(): Promise<boolean> {
    return this.#reach(RequestMethod.Delete, true);
  }

  /** False when Discord refuses every way for good. A transient failure is thrown. */
  async #reach(method: RequestMethod, mayActAsBot: boolean, request?: Request): Promise<boolean> {
    const limits: TransientError[] = [];
    const noteLimit = (error: unknown) => {
      if (!isLimit(error)) throw error;
      limits.push(error);
    };
    if (await this.#byToken(method, request).catch(noteLimit)) return true;
    if (mayActAsBot && (await this.#asBot(method, request).catch(noteLimit))) return true;
    const [shortest] = limits.sort((a, b) => (a.waitMs ?? 0) - (b.waitMs ?? 0));
    if (shortest) throw shortest;
    return false;
  }

  async #byToken(method: RequestMethod, request?: Request): Promise<boolean> {
    while (this.token && this.hasToken) {
      const { token } = this;
      if (await isAccepted(this.api.byToken(method, token.route, request))) return true;
      if (this.token === token) this.token = undefined;
    }
    return false;
  }

  async #asBot(method: RequestMethod, request?: Request): Promise<boolean | undefined> {
    if (!this.channelId) return false;
    const sent = this.api.asBot(method, Routes.channelMessage(this.channelId, this.id), request).catch((error) => {
      // A rejected bot token says nothing about this message, which a new token will reach.
      throw error instanceof DiscordAPIError && error.status === 401 ? new TransientError(error.message) : error;
    });
    return isAccepted(sent);
  }
}
