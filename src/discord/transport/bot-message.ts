import { RequestMethod, Routes } from 'discord.js';
import { type Api, bodyOf, type Content, type Request, type Route, unlessRefused } from './api.ts';

/** A message's address under an interaction's token, which works even in a channel hidden from the bot. */
export interface Handle {
  route: Route;
  expiresAt: number;
}

/** A message of the bot's, and the ways left to reach it. A private one has no `channelId`. */
export class BotMessage {
  constructor(
    private readonly api: Api,
    readonly id: string,
    private readonly channelId: string | undefined,
    public handle?: Handle,
  ) {}

  hasToken(now: number): boolean {
    return now < (this.handle?.expiresAt ?? 0);
  }

  edit(content: Content): Promise<boolean> {
    return this.#reach(RequestMethod.Patch, { body: bodyOf(content) });
  }

  delete(): Promise<boolean> {
    return this.#reach(RequestMethod.Delete);
  }

  /** False when Discord refuses every way for good. A transient failure is thrown. */
  async #reach(method: RequestMethod, request?: Request): Promise<boolean> {
    while (this.handle && this.hasToken(Date.now())) {
      const { handle } = this;
      if (await isAccepted(this.api.byToken(method, handle.route, request))) return true;
      if (this.handle === handle) this.handle = undefined;
    }
    if (!this.channelId) return false;
    return isAccepted(this.api.asBot(method, Routes.channelMessage(this.channelId, this.id), request));
  }
}

async function isAccepted(request: Promise<unknown>): Promise<boolean> {
  return (await unlessRefused(request.then(() => true))) ?? false;
}
