import {
  InteractionResponseType,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult as Receipt,
  RequestMethod,
  Routes,
} from 'discord.js';
import type { ReturnAddress } from '../../round/delivery.ts';
import { codeOf } from '../../support/errors.ts';
import type { Meter } from '../../support/meter.ts';
import type { Api } from './api.ts';
import { mayHaveLanded, retryTransient, unlessTransient } from './failures.ts';

const { InteractionHasAlreadyBeenAcknowledged, UnknownInteraction } = RESTJSONErrorCodes;

export const DEADLINE_MS = 3000;

// Short enough to leave time for another try.
const TIMEOUT_MS = 2000;

interface Answer {
  type: InteractionResponseType;
  data?: object;
  wantsMessage?: boolean;
}

/** Where an interaction's response stands. */
type State =
  | 'open'
  | 'answered'
  /** It is a "thinking" placeholder, or was: one that this process showed, or found left by another. */
  | 'deferred'
  /** Another process answered first, and says whatever else there is to say. */
  | 'taken'
  /** It is too late to answer, though a try may have landed. */
  | 'unknown';

/** An interaction's one answer. If Discord refuses its content, sending throws, and another may be tried. */
export class Callback {
  state: State = 'open';
  readonly #receivedAt = performance.now();
  #mayHaveLanded = false;

  constructor(
    private readonly api: Api,
    private readonly address: ReturnAddress,
    private readonly meter: Meter,
  ) {}

  get isOpen(): boolean {
    return this.state === 'open';
  }

  /** Tries until the deadline. Gives the id of the message that it made, if that was wanted and came back. */
  async send(answer: Answer): Promise<string | undefined> {
    const policy = { deadline: this.#receivedAt + DEADLINE_MS, longestPauseMs: 300 };
    const messageId = await unlessTransient(retryTransient(() => this.sendOnce(answer), policy));
    if (this.isOpen) this.#settle('unknown');
    return messageId;
  }

  async sendOnce({ type, data, wantsMessage }: Answer): Promise<string | undefined> {
    const route = Routes.interactionCallback(this.address.id, this.address.token);
    const query = wantsMessage ? new URLSearchParams('with_response=true') : undefined;
    const request = { body: { type, data }, query, timeoutMs: TIMEOUT_MS, isHarmlessLate: true };
    const landed = type === InteractionResponseType.DeferredChannelMessageWithSource ? 'deferred' : 'answered';
    try {
      const receipt = await this.api.byToken<Receipt>(RequestMethod.Post, route, request);
      this.#settle(landed);
      return receipt.resource?.message?.id;
    } catch (error) {
      this.#mayHaveLanded ||= mayHaveLanded(error);
      const code = Number(codeOf(error));
      if (code === UnknownInteraction) this.#settle('unknown');
      else if (code === InteractionHasAlreadyBeenAcknowledged) this.#settle(this.#mayHaveLanded ? landed : 'taken');
      else throw error;
      return undefined;
    }
  }

  #settle(state: State): void {
    this.state = state;
    if (state === 'unknown') this.meter.discordFailed('unanswered');
    else this.meter.answered(performance.now() - this.#receivedAt);
  }
}
