import { RequestMethod, Routes } from 'discord.js';
import { type Api, bodyOf, type Content, type Request } from './api.ts';
import { isAutoModRejection, isLimit, isRejection, TransientError } from './failures.ts';

/** An address under an interaction's token, which works even in a channel hidden from the bot. */
export interface TokenRoute {
  route: `/${string}`;
  expiresAt: number;
}

/** A public message of the bot's. Each method gives false if Discord refuses every route to it for good. */
export class BotMessage {
  constructor(
    private readonly api: Api,
    private readonly channelId: string,
    private readonly id: string,
    private readonly token: TokenRoute | undefined,
  ) {}

  /** Where the bot may not post embeds, an edit under its own name would lose them, so only a token will do. */
  edit(content: Content, canPost: boolean): Promise<boolean> {
    return this.#send(RequestMethod.Patch, canPost, { body: bodyOf(content) });
  }

  delete(): Promise<boolean> {
    return this.#send(RequestMethod.Delete, true);
  }

  async #send(method: RequestMethod, mayActAsBot: boolean, request?: Request): Promise<boolean> {
    const { token } = this;
    const routes: (() => Promise<unknown>)[] = [];
    if (token && Date.now() < token.expiresAt) routes.push(() => this.api.byToken(method, token.route, request));
    if (mayActAsBot) routes.push(() => this.#asBot(method, request));
    let shortestLimit: TransientError | undefined;
    for (const send of routes) {
      try {
        await send();
        return true;
      } catch (error) {
        if (isLimit(error)) shortestLimit = (shortestLimit?.waitMs ?? Infinity) < error.waitMs ? shortestLimit : error;
        else if (!isRejection(error) || isAutoModRejection(error)) throw error;
      }
    }
    if (shortestLimit) throw shortestLimit;
    return false;
  }

  #asBot(method: RequestMethod, request?: Request): Promise<unknown> {
    return this.api.asBot(method, Routes.channelMessage(this.channelId, this.id), request).catch((error) => {
      // A rejected bot token says nothing about this message, which a new token will reach.
      throw isRejection(error) && error.status === 401 ? new TransientError(error.message) : error;
    });
  }
}
