import {
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  MessageFlags,
  InteractionResponseType as Type,
} from 'discord.js';
import type { Meter } from '../../support/meter.ts';
import { Queue } from '../../support/queue.ts';
import { type Api, bodyOf, type Content } from './api.ts';
import type { BotMessage, TokenRoute } from './bot-message.ts';
import { Callback } from './callback.ts';
import { retryTransient, unlessRefused, unlessTransient } from './failures.ts';
import type { Interaction } from './interaction.ts';
import { Webhook } from './webhook.ts';

const PRIVATE = { flags: MessageFlags.Ephemeral };

/** Answers one interaction. Each method picks the route that is still open, so handlers never mind how late they are. */
export class Reply {
  readonly #queue = new Queue();
  readonly #callback: Callback;
  readonly #webhook: Webhook;
  /** What `@original` is: a private "thinking" note to be filled in, the message that was pressed, or perhaps a post. */
  #original: 'placeholder' | 'pressed' | 'unconfirmedPost' | undefined;

  constructor(
    api: Api,
    readonly interaction: Interaction,
    meter: Meter,
    /** What a "thinking" note turns into when there is nothing else to say in it. */
    private readonly doneText: string,
  ) {
    this.#callback = new Callback(api, interaction.address, meter);
    this.#webhook = new Webhook(api, interaction.address);
  }

  get isUnanswered(): boolean {
    return !this.#callback.fate && this.#queue.isIdle;
  }

  /** A way to edit the pressed message, once the press has been acknowledged. */
  get pressedRoute(): TokenRoute | undefined {
    return this.#original === 'pressed' && this.#callback.fate === 'answered' ? this.#webhook.routeTo() : undefined;
  }

  privately(content: Content): Promise<void> {
    return this.#queue.run(async () => {
      // A file may not reach Discord within the deadline.
      if (content.files) await this.#defer();
      const answer = { type: Type.ChannelMessageWithSource, data: bodyOf(content, PRIVATE) };
      if (!this.#callback.fate) await this.#callback.send(answer);
      else if (this.#original === 'placeholder') await this.#fillPlaceholder(content);
      else if (this.#callback.fate !== 'taken') await this.#ifAnswered(this.#webhook.whisper(content));
    });
  }

  /** A public message that an overlapping process would send too, so only the one that answers first does. */
  async publicly(content: Content): Promise<void> {
    await retryTransient(() => this.post(content, { unlessTaken: true }));
  }

  /** A public message about a change that this process stored, which no other will send. */
  async announce(content: Content): Promise<void> {
    await retryTransient(() => this.post(content));
  }

  /** A new public message, or nothing if Discord refuses it for good. A transient failure is thrown. */
  post(content: Content, { unlessTaken = false } = {}): Promise<BotMessage | undefined> {
    return this.#queue.run(async () => {
      const answered = await this.#answerWith(content);
      if (answered || (unlessTaken && this.#callback.fate === 'taken')) return answered;
      if (this.#original === 'placeholder') await this.#fillPlaceholder({ content: this.doneText });
      return this.#webhook.post(content);
    });
  }

  /** Redraws the pressed message as the answer itself, and says whether that worked. A repeat would be stale. */
  update(content: Content): Promise<boolean> {
    return this.#queue.run(async () => {
      if (this.#callback.fate) return false;
      await unlessRefused(this.#callback.sendOnce({ type: Type.UpdateMessage, data: bodyOf(content) }));
      if (this.#callback.fate) this.#original = 'pressed';
      return this.#callback.fate === 'answered';
    });
  }

  /** Replaces the pressed message, however late it is. */
  async replace(content: Content): Promise<void> {
    if (await unlessTransient(this.update(content))) return;
    await this.acknowledge();
    if (this.pressedRoute) await this.#webhook.editOriginal(content);
  }

  /** Meets the deadline without saying anything yet. */
  acknowledge(): Promise<void> {
    return this.#queue.run(() => this.#defer());
  }

  /** Leaves no "thinking" note of this process's behind. */
  finish(): Promise<void> {
    return this.#queue.run(async () => {
      const isThinking = this.#original === 'placeholder' && this.#callback.fate === 'answered';
      if (isThinking) await this.#fillPlaceholder({ content: this.doneText });
    });
  }

  async modal(data: APIModalInteractionResponseCallbackData): Promise<void> {
    await this.#queue.run(() => this.#callback.send({ type: Type.Modal, data }));
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    const answer = { type: Type.ApplicationCommandAutocompleteResult, data: { choices } };
    await this.#queue.run(() => this.#callback.send(answer));
  }

  async #defer(): Promise<void> {
    if (this.#callback.fate) return;
    const isPress = Boolean(this.interaction.raw.message);
    await this.#callback.send(
      isPress ? { type: Type.DeferredMessageUpdate } : { type: Type.DeferredChannelMessageWithSource, data: PRIVATE },
    );
    this.#original = isPress ? 'pressed' : 'placeholder';
  }

  /** Posts as the answer itself, if that is still open. A post without a receipt is looked for. */
  async #answerWith(content: Content): Promise<BotMessage | undefined> {
    let messageId: string | undefined;
    if (!this.#callback.fate) {
      const answer = { type: Type.ChannelMessageWithSource, data: bodyOf(content), wantsMessage: true };
      messageId = await this.#callback.send(answer);
      if (!messageId && this.#callback.fate !== 'taken') this.#original = 'unconfirmedPost';
    }
    if (this.#original === 'unconfirmedPost') {
      messageId = (await this.#webhook.findAnswer())?.id;
      this.#original = undefined;
    }
    return messageId ? this.#webhook.original(messageId) : undefined;
  }

  #fillPlaceholder(content: Content): Promise<void> {
    this.#original = undefined;
    return this.#ifAnswered(this.#webhook.editOriginal(content));
  }

  /** Discord rightly refuses whatever follows an answer that never landed. */
  #ifAnswered(request: Promise<void>): Promise<void> {
    return this.#callback.fate === 'unknown' ? unlessRefused(request) : request;
  }
}
