import {
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ComponentType,
  InteractionType,
  PermissionFlagsBits,
} from 'discord.js';
import { isLanguage, type Language, languageOf } from '../game/languages.ts';
import type { Origin } from '../play/origin.ts';
import { type Translator, translator } from '../text/translate.ts';

type Option = APIApplicationCommandInteractionDataOption;

const { Subcommand, SubcommandGroup } = ApplicationCommandOptionType;

/** What a player did, read from the gateway's payload. */
export class Interaction implements Origin {
  readonly id: string;
  readonly player: string;
  readonly channelId: string;
  readonly guildId?: string;
  readonly guildLocale?: string;
  /** Speaks the player's language. */
  readonly t: Translator;
  /** A command's full name such as `hangman start`, or the first part of a control's id. */
  readonly name: string;
  /** The rest of a control's id. */
  readonly args: string[] = [];
  readonly #values = new Map<string, unknown>();

  constructor(readonly raw: APIInteraction) {
    this.id = raw.id;
    this.player = (raw.member?.user ?? raw.user)?.id ?? '';
    this.channelId = raw.channel?.id ?? raw.channel_id ?? '';
    this.guildId = raw.guild_id;
    this.guildLocale = raw.guild_locale;
    this.t = translator(languageOf('locale' in raw ? raw.locale : undefined));
    if (raw.type === InteractionType.MessageComponent || raw.type === InteractionType.ModalSubmit) {
      [this.name = '', ...this.args] = raw.data.custom_id.split(':');
      this.#readControl();
    } else {
      this.name = raw.data && 'options' in raw.data ? this.#readCommand(raw.data.name, raw.data.options) : '';
    }
  }

  get isModerator(): boolean {
    return (BigInt(this.raw.member?.permissions ?? 0) & PermissionFlagsBits.ManageMessages) !== 0n;
  }

  /** A command's option, a modal's field, or a menu's `choice`. */
  text(name: string): string | undefined {
    const value = this.#values.get(name);
    return typeof value === 'string' ? value : undefined;
  }

  number(name: string): number | undefined {
    const value = this.#values.get(name);
    return typeof value === 'number' ? value : undefined;
  }

  language(): Language | undefined {
    const value = this.text('language');
    return isLanguage(value) ? value : undefined;
  }

  attachment(name: string): APIAttachment | undefined {
    const { type, data } = this.raw;
    const isSlashCommand =
      type === InteractionType.ApplicationCommand && data.type === ApplicationCommandType.ChatInput;
    return isSlashCommand ? data.resolved?.attachments?.[this.text(name) ?? ''] : undefined;
  }

  #readCommand(path: string, options: readonly Option[] = []): string {
    for (const option of options) {
      const isBranch = option.type === Subcommand || option.type === SubcommandGroup;
      if (isBranch) return this.#readCommand(`${path} ${option.name}`, option.options);
      this.#values.set(option.name, option.value);
    }
    return path;
  }

  #readControl(): void {
    const { type, data } = this.raw;
    if (type === InteractionType.MessageComponent && 'values' in data) this.#values.set('choice', data.values[0]);
    if (type !== InteractionType.ModalSubmit) return;
    for (const label of data.components) {
      const field = label.type === ComponentType.Label ? label.component : undefined;
      if (field?.type === ComponentType.TextInput) this.#values.set(field.custom_id, field.value);
    }
  }
}
