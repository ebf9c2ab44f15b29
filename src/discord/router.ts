import { setTimeout as sleep } from 'node:timers/promises';
import type { APIInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { AlreadyHandled } from '../play/slots.ts';
import type { Round } from '../store/rounds.ts';
import type { Meter } from '../support/meter.ts';
import type { Tasks } from '../support/tasks.ts';
import type { Api } from './api.ts';
import type { Services } from './handlers/handler.ts';
import { handlerFor } from './handlers/index.ts';
import { Interaction } from './interaction.ts';
import { Reply } from './reply.ts';

// Half of Discord's three seconds; the rest is for the journey both ways.
const DEFER_AFTER_MS = 1500;
const OVERLAP_SETTLES_MS = 1000;

/** Takes each interaction to its handler, and sees that it is answered in time, whatever happens there. */
export class Router {
  readonly #seen = new LRUCache<string, true>({ max: 5000 });

  constructor(
    private readonly services: Services,
    private readonly api: Api,
    private readonly tasks: Tasks,
    private readonly meter: Meter,
  ) {}

  receive(raw: APIInteraction): void {
    if (this.#seen.has(raw.id)) return;
    this.#seen.set(raw.id, true);
    void this.tasks.run('handle an interaction', this.#handle(raw));
  }

  async #handle(raw: APIInteraction): Promise<void> {
    const interaction = new Interaction(raw);
    const reply = new Reply(this.api, interaction, this.meter);
    const timer = setTimeout(() => this.tasks.run('defer an answer', reply.acknowledge()), DEFER_AFTER_MS);
    try {
      await handlerFor(interaction)({ interaction, reply, ...this.services });
    } catch (error) {
      if (error instanceof AlreadyHandled) return void this.tasks.run('mend a board', this.#mend(error.round, reply));
      void this.tasks.run('apologise', reply.explain({ code: 'failed' }));
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Another process took the event. Writes from two processes can land out of order, so the board is drawn once more. */
  async #mend({ slot, channelId }: Round, reply: Reply): Promise<void> {
    await reply.finish();
    await sleep(OVERLAP_SETTLES_MS);
    const round = channelId && (await this.services.slots.read(slot));
    if (round) await this.services.boards.of(round).redraw();
  }
}
