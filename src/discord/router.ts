import { setTimeout as sleep } from 'node:timers/promises';
import { type APIInteraction, InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { languageOf } from '../game/languages.ts';
import { AlreadyHandled } from '../play/slots.ts';
import type { Round } from '../store/json.ts';
import type { Meter } from '../support/meter.ts';
import type { Tasks } from '../support/tasks.ts';
import { within } from '../support/waiting.ts';
import { translator } from '../text/translate.ts';
import { COMMANDS, CONTROLS } from './commands/index.ts';
import { type Context, originOf, type Services } from './context.ts';
import { explain } from './render/text.ts';
import type { Api } from './transport/api.ts';
import { Interaction } from './transport/interaction.ts';
import { Reply } from './transport/reply.ts';

// Half of Discord's three seconds; the rest is for the journey both ways.
const DEFER_AFTER_MS = 1500;
const GLANCE_MS = 700;
const OVERLAP_SETTLES_MS = 1000;
const MOST_SUGGESTIONS = 25;

const commands = new Map(COMMANDS.map((command) => [`${command.parent} ${command.name}`, command]));
const controls = new Map(Object.entries(CONTROLS));

async function route(context: Context): Promise<unknown> {
  const { name, args, values, focused = '', raw } = context.interaction;
  const command = commands.get(name);
  if (raw.type === InteractionType.ApplicationCommandAutocomplete) {
    const choices = await command?.options[focused]?.suggest?.(String(values.get(focused)), context);
    return context.reply.suggest(choices?.slice(0, MOST_SUGGESTIONS) ?? []);
  }
  if (command && command.parent !== 'hangman' && !raw.guild_id) return context.explain({ code: 'serverOnly' });
  // `controlId` made the id, so its parts are the ones that this handler takes.
  return (
    command?.run(context) ?? controls.get(name)?.(args as never, context) ?? context.explain({ code: 'unknownControl' })
  );
}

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
    const context = this.#contextOf(new Interaction(raw));
    const { reply } = context;
    const timer = setTimeout(() => this.tasks.run('defer an answer', reply.acknowledge()), DEFER_AFTER_MS);
    try {
      await route(context);
    } catch (error) {
      if (error instanceof AlreadyHandled) return void this.tasks.run('mend a board', this.#mend(error.round, reply));
      void this.tasks.run('apologise', context.explain({ code: 'failed' }));
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  #contextOf(interaction: Interaction): Context {
    const t = translator(languageOf(interaction.locale));
    const reply = new Reply(this.api, interaction, this.meter, t('done'));
    return {
      interaction,
      origin: originOf(interaction),
      reply,
      t,
      explain: (...messages) => reply.privately({ content: explain(t, ...messages) }),
      glance: (work) => within(GLANCE_MS, this.tasks.run('read from the store', work)),
      field: (name) => String(interaction.values.get(name) ?? ''),
      ...this.services,
    };
  }

  /** Another process took the event. Writes from two processes can land out of order, so the board is drawn once more. */
  async #mend(round: Round, reply: Reply): Promise<void> {
    await reply.finish();
    await sleep(OVERLAP_SETTLES_MS);
    await this.services.boards.redraw(round);
  }
}
