import {
  type APIApplicationCommandOptionChoice,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  MessageFlags,
  InteractionResponseType as Type,
} from 'discord.js';
import type { Meter } from '../../support/meter.ts';
import { Queue } from '../../support/queue.ts';
import { type Api, bodyOf, type Content } from './api.ts';
import type { TokenRoute } from './bot-message.ts';
import { Callback } from './callback.ts';
import { retryTransient, unlessRejected, unlessTransient } from './failures.ts';
import type { Interaction } from './interaction.ts';
import { Webhook } from './webhook.ts';

type Visibility = 'public' | 'private';

const FLAGS = { public: undefined, private: MessageFlags.Ephemeral };

export const visibilityOf = ({ flags }: APIMessage): Visibility =>
  (flags ?? 0) & MessageFlags.Ephemeral ? 'private' : 'public';

/** Whether it is the "thinking" note that a deferred response shows. */
export const isPlaceholder = ({ content, embeds }: APIMessage): boolean => !content && embeds.length === 0;

/** Answers one interaction. Each method picks the route that is still open, so handlers never mind how late they are. */
export class Reply {
  readonly #queue = new Queue();
  readonly #callback: Callback;
  readonly #webhook: Webhook;
  /** How a slow response is deferred: by a placeholder, or for a press by leaving its message as it is. */
  #deferral: Visibility | 'update';

  constructor(
    api: Api,
    readonly interaction: Interaction,
    meter: Meter,
  ) {
    this.#callback = new Callback(api, interaction.address, meter);
    this.#webhook = new Webhook(api, interaction.address);
    this.#deferral = interaction.raw.message ? 'update' : 'private';
  }

  get isUnanswered(): boolean {
    return this.#callback.isOpen && this.#queue.isIdle;
  }

  /** The route to the message that was pressed, once this process has responded. */
  get token(): TokenRoute | undefined {
    return this.#callback.state === 'answered' ? this.#webhook.original : undefined;
  }

  /** Says that the response is likely to be a public message, so that a slow one is deferred in public. */
  expectPublic(): void {
    this.#deferral = 'public';
  }

  privately(content: Content): Promise<void> {
    return this.#queue.run(() => this.#say(content, 'private'));
  }

  publicly(content: Content): Promise<void> {
    return this.#queue.run(() => this.#say(content, 'public'));
  }

  /** Makes a public message the response itself, if that is still open. Gives its id, if Discord confirms it. */
  respondWith(content: Content): Promise<string | undefined> {
    return this.#queue.run(async () => {
      const response = { type: Type.ChannelMessageWithSource, data: bodyOf(content), wantsMessage: true };
      if (this.#callback.isOpen) return this.#callback.send(response);
      return (await this.#placeholder()) === 'public' ? (await this.#webhook.editOriginal(content)).id : undefined;
    });
  }

  /** Redraws the pressed message as the response itself, and says whether that worked. A repeat would be stale. */
  update(content: Content): Promise<boolean> {
    return this.#queue.run(async () => {
      if (!this.#callback.isOpen) return false;
      await unlessRejected(this.#callback.sendOnce({ type: Type.UpdateMessage, data: bodyOf(content) }));
      return this.#callback.state === 'answered';
    });
  }

  /** Replaces the pressed message, however late it is. */
  async replace(content: Content): Promise<void> {
    if (!content.files?.length && (await unlessTransient(this.update(content)))) return;
    await this.defer();
    if (this.#callback.state !== 'unknown') await retryTransient(() => this.#webhook.editOriginal(content));
  }

  /** Meets the deadline without saying anything yet. */
  defer(): Promise<void> {
    return this.#queue.run(() => this.#defer());
  }

  async modal(data: APIModalInteractionResponseCallbackData): Promise<void> {
    await this.#queue.run(() => this.#callback.send({ type: Type.Modal, data }));
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    const response = { type: Type.ApplicationCommandAutocompleteResult, data: { choices } };
    await this.#queue.run(() => this.#callback.send(response));
  }

  async #defer(): Promise<void> {
    if (!this.#callback.isOpen) return;
    if (this.#deferral === 'update') return void (await this.#callback.send({ type: Type.DeferredMessageUpdate }));
    await this.#callback.send({ type: Type.DeferredChannelMessageWithSource, data: { flags: FLAGS[this.#deferral] } });
  }

  async #say(content: Content, visibility: Visibility): Promise<void> {
    // A file may not reach Discord within the deadline.
    if (content.files) await this.#defer();
    if (this.#callback.isOpen) {
      const data = bodyOf(content, { flags: FLAGS[visibility] });
      await this.#callback.send({ type: Type.ChannelMessageWithSource, data });
      if (this.#callback.state !== 'taken') return;
    }
    const said = this.#sayAfterResponse(content, visibility);
    // Discord rightly refuses whatever follows a response that never landed.
    await (this.#callback.state === 'unknown' ? unlessRejected(said) : said);
  }

  /** A follow-up would take a placeholder's place and its visibility, so one of the wrong kind is deleted first. */
  async #sayAfterResponse(content: Content, visibility: Visibility): Promise<void> {
    const placeholder = await retryTransient(() => this.#placeholder());
    if (placeholder === visibility) return void (await retryTransient(() => this.#webhook.editOriginal(content)));
    if (placeholder) await retryTransient(() => this.#webhook.deleteOriginal());
    if (this.#callback.state !== 'taken') await this.#webhook.followUp(content, FLAGS[visibility]);
  }

  async #placeholder(): Promise<Visibility | undefined> {
    if (this.#callback.state === 'answered') return undefined;
    const response = await this.#webhook.fetchResponse();
    if (!response || !isPlaceholder(response)) return undefined;
    this.#callback.state = 'deferred';
    return visibilityOf(response);
  }
}
