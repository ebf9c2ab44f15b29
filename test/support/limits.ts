// Discord's documented limits. Each check gives those that are broken.
import {
  type APIApplicationCommandOption,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  type APITextInputComponent,
  ButtonStyle,
  type APIApplicationCommandOptionChoice as Choice,
  ComponentType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  type LocalizationMap,
  ApplicationCommandOptionType as OptionType,
  RESTJSONErrorCodes,
} from 'discord.js';
import { refuse } from './http.ts';
import type { MessageBody, Row } from './model.ts';

type Problems = string[];
type Sized = { length: number } | null | undefined;
type Named = Definition | APIApplicationCommandOption;

/** What Discord would have refused, or a player would have seen go wrong. */
export class Violations {
  readonly seen: string[] = [];

  refuseAny(problems: Problems): void {
    this.seen.push(...problems);
    if (problems.length > 0) refuse(400, RESTJSONErrorCodes.InvalidFormBodyOrContentType);
  }
}

const forbid = (isBroken: unknown, problem: string): Problems => (isBroken ? [problem] : []);

function between(least: number, most: number, what: string, value: Sized): Problems {
  const length = value?.length ?? 0;
  return length < least || length > most ? [`${what}: ${length} is not within ${least} to ${most}`] : [];
}

const atMost = (most: number, what: string, value: Sized) => between(0, most, what, value);
const distinct = (what: string, values: unknown[]) => forbid(new Set(values).size < values.length, `repeated ${what}`);

export const couldPing = ({ content, allowed_mentions }: MessageBody) =>
  Boolean(content?.includes('@')) && allowed_mentions?.parse?.length !== 0;

export function messageProblems({ content, embeds, components, nonce }: MessageBody, files?: Buffer[]): Problems {
  const controls = (components ?? []).flatMap((row) => row.components ?? []);
  return [
    ...atMost(2000, 'content', content),
    ...atMost(25, 'nonce', nonce?.toString()),
    ...atMost(10, 'files', files),
    ...(files ?? []).flatMap((file) => atMost(10 * 2 ** 20, 'file', file)),
    ...atMost(10, 'embeds', embeds),
    ...atMost(6000, 'embeds in total', embeds?.map(embedText).join('')),
    ...(embeds ?? []).flatMap(embedProblems),
    ...atMost(5, 'rows', components),
    ...(components ?? []).flatMap(rowProblems),
    ...controls.flatMap(controlProblems),
    ...distinct(
      'custom_id',
      controls.flatMap((control) => ('custom_id' in control ? [control.custom_id] : [])),
    ),
  ];
}

function embedText({ title, description, author, footer, fields = [] }: APIEmbed): string {
  return [title, description, author?.name, footer?.text, ...fields.map(({ name, value }) => name + value)].join('');
}

function embedProblems(embed: APIEmbed): Problems {
  const { title, description, author, footer, fields = [], color = 0 } = embed;
  return [
    ...forbid(!embedText(embed) && !embed.image && !embed.thumbnail, 'an empty embed'),
    ...forbid(color < 0 || color > 0xffffff, 'an impossible colour'),
    ...atMost(256, 'embed title', title),
    ...atMost(4096, 'embed description', description),
    ...atMost(256, 'embed author', author?.name),
    ...atMost(2048, 'embed footer', footer?.text),
    ...atMost(25, 'embed fields', fields),
    ...fields.flatMap(({ name }) => between(1, 256, 'field name', name.trim())),
    ...fields.flatMap(({ value }) => between(1, 1024, 'field value', value.trim())),
  ];
}

function rowProblems({ type, components = [] }: Row): Problems {
  const hasMenu = components.some((control) => control.type !== ComponentType.Button);
  return [
    ...forbid(type !== ComponentType.ActionRow, 'a component outside a row'),
    ...between(1, hasMenu ? 1 : 5, 'controls in a row', components),
  ];
}

function controlProblems(control: APIComponentInMessageActionRow): Problems {
  if (control.type === ComponentType.Button) return buttonProblems(control);
  if (!('custom_id' in control)) return ['a menu without a custom_id'];
  return [
    ...between(1, 100, 'custom_id', control.custom_id),
    ...atMost(150, 'menu placeholder', control.placeholder),
    ...(control.type === ComponentType.StringSelect ? menuProblems(control) : []),
  ];
}

function buttonProblems(button: APIButtonComponent): Problems {
  if (button.style === ButtonStyle.Premium) return [];
  return [
    ...between(button.emoji ? 0 : 1, 80, 'button label', button.label),
    ...(button.style === ButtonStyle.Link
      ? between(1, 512, 'button url', button.url)
      : between(1, 100, 'custom_id', button.custom_id)),
  ];
}

function menuProblems({ options, min_values = 1, max_values = 1 }: APIStringSelectComponent): Problems {
  return [
    ...between(1, 25, 'menu options', options),
    ...forbid(min_values > max_values || max_values > options.length, 'a menu that asks for more than it offers'),
    ...distinct(
      'menu value',
      options.map(({ value }) => value),
    ),
    ...options.flatMap(({ label, value, description }) => [
      ...between(1, 100, 'menu label', label),
      ...between(1, 100, 'menu value', value),
      ...atMost(100, 'menu description', description),
    ]),
  ];
}

export function modalProblems({ custom_id, title, components }: APIModalInteractionResponseCallbackData): Problems {
  const labels = components.filter((part) => part.type === ComponentType.Label);
  const fields = labels.map(({ component }) => component);
  return [
    ...between(1, 100, 'modal custom_id', custom_id),
    ...between(1, 45, 'modal title', title),
    ...between(1, 5, 'modal components', components),
    ...forbid(
      components.some(({ type }) => type === ComponentType.ActionRow),
      'a deprecated row in a modal',
    ),
    ...labels.flatMap(({ label }) => between(1, 45, 'modal label', label)),
    ...labels.flatMap(({ description }) => atMost(100, 'label description', description)),
    ...distinct(
      'field custom_id',
      fields.map((field) => field.custom_id),
    ),
    ...fields.flatMap((field) => between(1, 100, 'field custom_id', field.custom_id)),
    ...fields.filter((field) => field.type === ComponentType.TextInput).flatMap(inputProblems),
    ...fields.filter((field) => field.type === ComponentType.StringSelect).flatMap(menuProblems),
  ];
}

function inputProblems({ value, placeholder, min_length = 0, max_length = 4000 }: APITextInputComponent): Problems {
  return [
    ...between(Math.max(1, min_length), 4000, 'input max_length', { length: max_length }),
    ...atMost(max_length, 'input value', value),
    ...atMost(100, 'input placeholder', placeholder),
  ];
}

const wordings = (text: string, localized?: LocalizationMap | null) =>
  [text, ...Object.values(localized ?? {})].filter((wording) => wording !== null);

export function suggestionProblems(choices: Choice[]): Problems {
  return [
    ...atMost(25, 'choices', choices),
    ...choices.flatMap(({ name, name_localizations, value }) => [
      ...wordings(name, name_localizations).flatMap((wording) => between(1, 100, 'choice name', wording)),
      ...atMost(100, 'choice value', `${value}`),
    ]),
  ];
}

export function commandProblems(commands: Definition[]): Problems {
  return [
    ...atMost(100, 'commands', commands),
    ...distinct(
      'command name',
      commands.map(({ name }) => name),
    ),
    ...commands.flatMap((command) => atMost(8000, `${command.name} in total`, { length: sizeOf(command) })),
    ...commands.flatMap(definitionProblems),
  ];
}

const optionsOf = (node: Named): APIApplicationCommandOption[] => ('options' in node && node.options) || [];
const choicesOf = (node: Named): Choice[] => ('choices' in node && node.choices) || [];
const isBranch = ({ type }: APIApplicationCommandOption) =>
  type === OptionType.Subcommand || type === OptionType.SubcommandGroup;

/** Of each text, only the longest wording counts. */
function sizeOf(node: Named): number {
  const longest = (...text: Parameters<typeof wordings>) => Math.max(...wordings(...text).map(({ length }) => length));
  return [
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...choicesOf(node).map(
      ({ name, name_localizations, value }) => longest(name, name_localizations) + `${value}`.length,
    ),
    ...optionsOf(node).map(sizeOf),
  ].reduce((sum, size) => sum + size);
}

function definitionProblems(node: Named): Problems {
  const options = optionsOf(node);
  const isBadName = (name: string) => !/^[-_'\p{L}\p{N}]{1,32}$/u.test(name) || name !== name.toLowerCase();
  const own = [
    ...forbid(wordings(node.name, node.name_localizations).some(isBadName), 'an invalid name'),
    ...wordings(node.description, node.description_localizations).flatMap((text) =>
      between(1, 100, 'description', text),
    ),
    ...atMost(25, 'options', options),
    ...distinct(
      'option name',
      options.map(({ name }) => name),
    ),
    ...forbid(
      options.some(({ required }, i) => required && i > 0 && !options[i - 1]?.required),
      'a required option after an optional one',
    ),
    ...forbid(options.some(isBranch) && !options.every(isBranch), 'subcommands beside options'),
    ...options.flatMap(optionProblems),
    ...suggestionProblems(choicesOf(node)),
  ];
  return [...own.map((problem) => `${node.name}: ${problem}`), ...options.flatMap(definitionProblems)];
}

function optionProblems(option: APIApplicationCommandOption): Problems {
  const children = optionsOf(option);
  if (option.type === OptionType.Subcommand) return forbid(children.some(isBranch), 'a nested subcommand');
  if (option.type === OptionType.SubcommandGroup) {
    return forbid(
      children.some(({ type }) => type !== OptionType.Subcommand),
      'a group of more than subcommands',
    );
  }
  const { min_length = 0, max_length = 6000 } = option.type === OptionType.String ? option : {};
  return [
    ...forbid('autocomplete' in option && option.autocomplete && choicesOf(option).length, 'autocomplete with choices'),
    ...between(Math.max(1, min_length), 6000, 'max_length', { length: max_length }),
  ];
}
