import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  ApplicationCommandOptionType,
  ComponentType,
  InteractionType,
} from 'discord.js';

const { Subcommand, SubcommandGroup } = ApplicationCommandOptionType;

/** What a user did, read from the gateway's payload. */
export class Interaction {
  readonly id: string;
  readonly userId: string;
  readonly channelId: string;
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
    this.userId = (raw.member?.user ?? raw.user)?.id ?? '';
    this.channelId = raw.channel?.id ?? raw.channel_id ?? '';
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

  /** What was chosen from a menu. */
  get choice(): string {
    const { type, data } = this.raw;
    return (type === InteractionType.MessageComponent && 'values' in data && data.values[0]) || '';
  }

  memberHasAnyOf(permissions: bigint): boolean {
    return (BigInt(this.raw.member?.permissions ?? 0) & permissions) !== 0n;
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
