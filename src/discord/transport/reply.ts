import {
  type APIApplicationCommandOptionChoice,
  type APIModalInteractionResponseCallbackData,
  MessageFlags,
  InteractionResponseType as Type,
} from 'discord.js';
import type { Meter } from '../../support/meter.ts';
import { Queue } from '../../support/queue.ts';
import { type Api, bodyOf, type Content, persistently, unlessRefused } from './api.ts';
import type { BotMessage, Handle } from './bot-message.ts';
import { type Callback, type Delivery, sendCallback } from './callback.ts';
import type { Interaction } from './interaction.ts';
import { Webhook } from './webhook.ts';

const DEADLINE_MS = 3000;
const PRIVATE = { flags: MessageFlags.Ephemeral };

/** Answers one interaction. Each method picks the route that is still open, so handlers never mind how late they are. */
export class Reply {
  readonly #queue = new Queue();
  readonly #receivedAt = Date.now();
  readonly #webhook: Webhook;
  #fate: Delivery['fate'] | undefined;
  /** What `@original` is: a private "thinking" note to be filled in, or the message that was pressed. */
  #original: 'placeholder' | 'pressed' | undefined;

  constructor(
    private readonly api: Api,
    private readonly interaction: Interaction,
    private readonly meter: Meter,
    /** What a "thinking" note turns into when there is nothing else to say in it. */
    private readonly doneText: string,
  ) {
    this.#webhook = new Webhook(api, interaction);
  }

  get isUnanswered(): boolean {
    return !this.#fate && this.#queue.isIdle;
  }

  /** A way to edit the pressed message, once the press has been acknowledged. */
  get pressedHandle(): Handle | undefined {
    return this.#original === 'pressed' && this.#fate === 'answered' ? this.#webhook.handle() : undefined;
  }

  privately(content: Content): Promise<void> {
    return this.#queue.run(async () => {
      if (!this.#fate)
        await this.#answer({
          type: Type.ChannelMessageWithSource,
          data: bodyOf(content, PRIVATE),
          files: content.files,
        });
      else if (this.#original === 'placeholder') await this.#fillPlaceholder(content);
      else if (this.#fate === 'answered') await this.#webhook.whisper(content);
    });
  }

  /** A public message that an overlapping process would send too, so only the one that answers first does. */
  async publicly(content: Content): Promise<void> {
    await persistently(() => this.post(content, { unlessTaken: true }));
  }

  /** A public message about a change that this process stored, which no other will send. */
  async announce(content: Content): Promise<void> {
    await persistently(() => this.post(content));
  }

  /** A new public message, or nothing if Discord refuses it for good. A transient failure is thrown. */
  post(content: Content, { unlessTaken = false } = {}): Promise<BotMessage | undefined> {
    return this.#queue.run(async () => {
      if (!this.#fate) {
        const callback = { type: Type.ChannelMessageWithSource, data: bodyOf(content), wantsMessage: true };
        const { fate, messageId } = await this.#answer(callback);
        if (fate === 'answered') return this.#webhook.original(messageId);
      }
      if (unlessTaken && this.#fate === 'taken') return undefined;
      if (this.#original === 'placeholder') await this.#fillPlaceholder({ content: this.doneText });
      return this.#webhook.post(content);
    });
  }

  /** Redraws the pressed message as the answer itself, and says whether that worked. */
  update(content: Content): Promise<boolean> {
    return this.#queue.run(async () => {
      if (this.#fate) return false;
      const delivery = await unlessRefused(this.#answer({ type: Type.UpdateMessage, data: bodyOf(content) }));
      if (delivery) this.#original = 'pressed';
      return delivery?.fate === 'answered';
    });
  }

  /** Replaces the pressed message, however late it is. */
  async replace(content: Content): Promise<void> {
    if (await this.update(content)) return;
    await this.acknowledge();
    if (this.pressedHandle) await this.#webhook.editOriginal(content);
  }

  /** Meets the deadline without saying anything yet. */
  acknowledge(): Promise<void> {
    return this.#queue.run(async () => {
      if (this.#fate) return;
      const isPress = Boolean(this.interaction.raw.message);
      const { fate } = await this.#answer(
        isPress ? { type: Type.DeferredMessageUpdate } : { type: Type.DeferredChannelMessageWithSource, data: PRIVATE },
      );
      if (fate !== 'lost') this.#original = isPress ? 'pressed' : 'placeholder';
    });
  }

  /** Leaves no "thinking" note of this process's behind. */
  finish(): Promise<void> {
    return this.#queue.run(async () => {
      const isThinking = this.#original === 'placeholder' && this.#fate === 'answered';
      if (isThinking) await this.#fillPlaceholder({ content: this.doneText });
    });
  }

  async modal(data: APIModalInteractionResponseCallbackData): Promise<void> {
    await this.#queue.run(() => this.#answer({ type: Type.Modal, data }));
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    await this.#queue.run(() => this.#answer({ type: Type.ApplicationCommandAutocompleteResult, data: { choices } }));
  }

  async #answer(callback: Callback): Promise<Delivery> {
    const delivery = await sendCallback(this.api, this.interaction.raw, callback, this.#receivedAt + DEADLINE_MS);
    this.#fate = delivery.fate;
    if (delivery.fate === 'lost') this.meter.discordFailed('unanswered');
    else this.meter.answered(Date.now() - this.#receivedAt);
    return delivery;
  }

  #fillPlaceholder(content: Content): Promise<void> {
    this.#original = undefined;
    return this.#webhook.editOriginal(content);
  }
}
