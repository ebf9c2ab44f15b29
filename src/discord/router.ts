import { type APIInteraction, InteractionType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { languageOf } from '../game/languages.ts';
import type { Origin } from '../play/origin.ts';
import type { Meter } from '../support/meter.ts';
import type { Tasks } from '../support/tasks.ts';
import { within } from '../support/waiting.ts';
import { translator } from '../text/translate.ts';
import { COMMANDS, CONTROLS } from './commands/index.ts';
import type { Context, Services } from './context.ts';
import { originOf } from './origin.ts';
import type { ControlName } from './render/control-ids.ts';
import { explain, withClickableCommands } from './render/text.ts';
import type { Api } from './transport/api.ts';
import { isAutoModRejection } from './transport/failures.ts';
import { Interaction } from './transport/interaction.ts';
import type { Membership } from './transport/membership.ts';
import { Reply } from './transport/reply.ts';

// Half of Discord's three seconds; the rest is for the journey both ways.
const DEFER_AFTER_MS = 1500;
const BRIEF_READ_MS = 700;
const REFRESH_MS = 60_000;
const MOST_SUGGESTIONS = 25;

const byName = new Map(COMMANDS.map((command) => [`${command.parent} ${command.name}`, command]));
const byControl = new Map(
  COMMANDS.flatMap((command) => Object.keys(command.controls ?? {}).map((name) => [name, command])),
);

async function route(context: Context): Promise<unknown> {
  const { interaction, origin, blocks } = context;
  const { name, args, values, focused = '' } = interaction;
  const command = byName.get(name) ?? byControl.get(name);
  if (interaction.raw.type === InteractionType.ApplicationCommandAutocomplete) {
    const choices = await command?.options[focused]?.suggest?.(String(values.get(focused)), context);
    return context.reply.suggest(choices?.slice(0, MOST_SUGGESTIONS) ?? []);
  }
  if (!command) return context.explain({ code: 'unknownControl' });
  const isForAdmins = command.parent !== 'hangman';
  if (isForAdmins && origin.place !== 'server') return context.explain({ code: 'serverOnly' });
  if (!isForAdmins && blocks.in(origin)(origin.player) && !command.allowsBlocked?.(interaction))
    return context.explain({ code: 'blocked' });
  // `controlId` made the id, so its parts are the ones that this handler takes.
  return byName.has(name) ? command.run(context) : CONTROLS[name as ControlName](args as never, context);
}

interface RouterTools {
  api: Api;
  tasks: Tasks;
  meter: Meter;
  membership: Membership;
}

/** Takes each interaction to its handler, and sees that it is answered in time, whatever happens there. */
export class Router {
  readonly #seen = new LRUCache<string, true>({ max: 5000 });
  readonly #commandIds = new Map<string, string>();
  #refreshedAt = performance.now();

  constructor(
    private readonly services: Services,
    private readonly tools: RouterTools,
  ) {}

  receive(raw: APIInteraction): void {
    if (this.#seen.has(raw.id)) return;
    this.#seen.set(raw.id, true);
    if (raw.type === InteractionType.ApplicationCommand) this.#commandIds.set(raw.data.name, raw.data.id);
    void this.tools.tasks.run('handle an interaction', this.#handle(raw));
  }

  async #handle(raw: APIInteraction): Promise<void> {
    const context = this.#contextOf(new Interaction(raw));
    const { reply } = context;
    const { tasks } = this.tools;
    this.#noteActivity(context.origin);
    const timer = setTimeout(() => tasks.run('defer an answer', reply.defer()), DEFER_AFTER_MS);
    try {
      await route(context);
    } catch (error) {
      const content = context.clickable(context.t(isAutoModRejection(error) ? 'autoModRefused' : 'failed'));
      void tasks.run('apologise', reply.privately(context.apology ?? { content }));
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Done when someone plays rather than on a timer, so that an idle bot leaves the database alone. */
  #noteActivity({ place, scope }: Origin): void {
    const { tasks, membership } = this.tools;
    if (place === 'server' && !membership.guilds.has(scope)) {
      void tasks.run('note a server', this.services.servers.noteUseWithoutMember(scope));
    }
    if (performance.now() - this.#refreshedAt < REFRESH_MS) return;
    this.#refreshedAt = performance.now();
    void tasks.run('learn of blocks and settings', this.services.refresh());
  }

  #contextOf(interaction: Interaction): Context {
    const t = translator(languageOf(interaction.locale));
    const reply = new Reply(this.tools.api, interaction, this.tools.meter);
    const clickable = (text: string) => withClickableCommands(text, this.#commandIds);
    return {
      interaction,
      origin: originOf(interaction, this.services.now()),
      reply,
      t,
      explain: (...messages) => reply.privately({ content: clickable(explain(t, ...messages)) }),
      clickable,
      readBriefly: (work) => within(BRIEF_READ_MS, this.tools.tasks.run('read from the store', work)),
      field: (name) => String(interaction.values.get(name) ?? ''),
      ...this.services,
    };
  }
}
