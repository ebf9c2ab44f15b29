import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIUser,
  ApplicationCommandOptionType,
  ComponentType,
  GuildFeature,
  InteractionType,
} from 'discord.js';
import type { ReturnAddress } from '../../round/delivery.ts';
import { canPostIn } from './permissions.ts';

const { Subcommand, SubcommandGroup } = ApplicationCommandOptionType;

/** What a user did, read from the gateway's payload. */
export class Interaction {
  readonly id: string;
  readonly address: ReturnAddress;
  readonly user: APIUser | undefined;
  /** A command's full name with its subcommands, or the first part of a control's id. */
  readonly name: string;
  /** The rest of a control's id. */
  readonly args: string[] = [];
  /** A command's options, or a form's fields. */
  readonly values = new Map<string, unknown>();
  readonly resolved?: APIInteractionDataResolved;
  /** The option being typed, when suggestions are asked for. */
  focused?: string;

  constructor(readonly raw: APIInteraction) {
    this.id = raw.id;
    this.user = raw.member?.user ?? raw.user;
    const { id, application_id: applicationId, token } = raw;
    const channelId = raw.channel?.id ?? raw.channel_id ?? '';
    this.address = { id, applicationId, token, receivedAt: Date.now(), channelId, canPost: canPostIn(raw) };
    if (raw.type === InteractionType.MessageComponent || raw.type === InteractionType.ModalSubmit) {
      [this.name = '', ...this.args] = raw.data.custom_id.split(':');
      this.#readFields();
    } else if (raw.data && 'options' in raw.data) {
      this.name = this.#readCommand(raw.data.name, raw.data.options);
      this.resolved = raw.data.resolved;
    } else {
      this.name = '';
    }
  }

  get locale(): string | undefined {
    return 'locale' in this.raw ? this.raw.locale : undefined;
  }

  /** Only a Community server has a locale of its own. Any other reports English, whatever it speaks. */
  get serverLocale(): string | undefined {
    return this.raw.guild?.features.includes(GuildFeature.Community) ? this.raw.guild_locale : undefined;
  }

  /** What was chosen from a menu. */
  get choice(): string {
    const { type, data } = this.raw;
    return (type === InteractionType.MessageComponent && 'values' in data && data.values[0]) || '';
  }

  #readCommand(path: string, options: readonly APIApplicationCommandInteractionDataOption[] = []): string {
    for (const option of options) {
      const isBranch = option.type === Subcommand || option.type === SubcommandGroup;
      if (isBranch) return this.#readCommand(`${path} ${option.name}`, option.options);
      this.values.set(option.name, option.value);
      if ('focused' in option && option.focused) this.focused = option.name;
    }
    return path;
  }

  #readFields(): void {
    if (this.raw.type !== InteractionType.ModalSubmit) return;
    for (const label of this.raw.data.components) {
      const field = label.type === ComponentType.Label ? label.component : undefined;
      if (field?.type === ComponentType.TextInput) this.values.set(field.custom_id, field.value);
    }
  }
}
