import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandOptionChoice,
  type APIUser,
  ComponentType,
  InteractionType,
  Locale,
  type ModalSubmitLabelComponent,
  PermissionFlagsBits,
  type Snowflake,
} from 'discord.js';
import type { FakeDiscord } from './fake-discord.ts';
import { snowflake } from './ids.ts';
import { invocation, type Values } from './invocation.ts';
import type { Action, Channel, Interaction, Message, Person, Version } from './model.ts';
import { controlOn, type Label, messageAt, textOf } from './screen.ts';

export interface PlayerOptions extends Partial<Omit<Person, 'user'>> {
  id?: Snowflake;
  /** The display name of the account. Null leaves only the username. */
  name?: string | null;
  username?: string;
  /** Adds Manage Messages. */
  isModerator?: boolean;
  /** Takes away Send Messages. */
  isMuted?: boolean;
}

/** `text` is that of all its replies, as they stand. */
export type Answered = Interaction & { readonly text: string };

let playerCount = 0;

/** Acts as the Discord client does. Each action settles with its interaction, once that has a real answer. */
export class Player implements Person {
  readonly user: APIUser;
  nickname?: string;
  locale: Locale;
  permissions: bigint;

  constructor(
    private readonly discord: FakeDiscord,
    options: PlayerOptions = {},
  ) {
    const number = ++playerCount;
    const { id = snowflake(), name = `Player${number}`, username = `user${number}`, permissions = 0n } = options;
    this.user = { id, username, global_name: name, discriminator: '0', avatar: null };
    this.nickname = options.nickname;
    this.locale = options.locale ?? Locale.EnglishUS;
    this.permissions = permissions | (options.isModerator ? PermissionFlagsBits.ManageMessages : 0n);
    if (!options.isMuted)
      this.permissions |= PermissionFlagsBits.SendMessages | PermissionFlagsBits.SendMessagesInThreads;
  }

  get id(): Snowflake {
    return this.user.id;
  }

  /** `path` is such as "start" or "admin words add". A player or an attachment can be a value. */
  run(channel: Channel, path: string, values: Values = {}): Promise<Answered> {
    const data = invocation(this.discord.routes.registry.offeredIn(channel), { channel, path, values });
    return this.#send({ channel, deed: { type: InteractionType.ApplicationCommand, data } });
  }

  /** The last of `values` is the one being typed. */
  async autocomplete(channel: Channel, path: string, values: Values): Promise<APIApplicationCommandOptionChoice[]> {
    const typed = { channel, path, values, focused: Object.keys(values).at(-1) };
    const data = invocation(
      this.discord.routes.registry.offeredIn(channel),
      typed,
    ) as APIApplicationCommandAutocompleteInteraction['data'];
    const { choices } = await this.#send({
      channel,
      deed: { type: InteractionType.ApplicationCommandAutocomplete, data },
    });
    return choices ?? assert.fail('No suggestions came');
  }

  async suggestions(channel: Channel, path: string, values: Values): Promise<(string | number)[]> {
    return (await this.autocomplete(channel, path, values)).map((choice) => choice.value);
  }

  guess(channel: Channel, text: string): Promise<Answered> {
    return this.run(channel, 'guess', { text });
  }

  /** Uses a control of a message or of a channel's board, as it stood in `seen` if that is given. */
  press(place: Channel | Message, label: Label, seen?: Version): Promise<Answered> {
    const message = messageAt(place) ?? assert.fail('There is no board');
    const data =
      controlOn(seen ?? message, label) ?? assert.fail(`No usable control for ${label} on:\n${textOf(message)}`);
    return this.#send({ channel: message.channel, message, deed: { type: InteractionType.MessageComponent, data } });
  }

  /** Fills a form's fields in order. Those left over keep what they held. */
  submit(
    { modal, channel, message }: Pick<Interaction, 'modal' | 'channel' | 'message'>,
    ...texts: string[]
  ): Promise<Answered> {
    assert.ok(modal, 'No form was opened');
    const components = modal.components
      .flatMap((part) => (part.type === ComponentType.Label ? [part.component] : []))
      .filter((field) => field.type === ComponentType.TextInput)
      .map(
        ({ type, custom_id, value = '' }, i): ModalSubmitLabelComponent => ({
          type: ComponentType.Label,
          component: { type, custom_id, value: texts[i] ?? value },
        }),
      );
    const data = { custom_id: modal.custom_id, components };
    return this.#send({ channel, message, deed: { type: InteractionType.ModalSubmit, data } });
  }

  async #send(action: Omit<Action, 'player'>): Promise<Answered> {
    const interaction = await this.discord.interact({ player: this, ...action });
    while (interaction.original?.isThinking) await sleep(10);
    const get = () => interaction.replies.map(textOf).join('\n');
    return Object.defineProperty(interaction, 'text', { get }) as Answered;
  }
}
