import assert from 'node:assert/strict';
import {
  type APIApplicationCommand,
  type APIAttachment,
  type APIChatInputApplicationCommandInteractionData,
  type APIInteractionDataResolved,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  type APIApplicationCommandInteractionDataOption as Filled,
  type APIApplicationCommandOption as Option,
} from 'discord.js';
import type { Channel, Person } from './model.ts';
import { memberJson } from './payloads.ts';

type Value = string | number | boolean | Person | APIAttachment;
export type Values = Record<string, Value>;

const isPerson = (value: Value): value is Person => typeof value === 'object' && 'user' in value;
const isFile = (value: Value): value is APIAttachment => typeof value === 'object' && 'url' in value;

function childOf(parent: APIApplicationCommand | Option, name: string): Option {
  const options: Option[] = ('options' in parent && parent.options) || [];
  return options.find((option) => option.name === name) ?? assert.fail(`${name} is not registered`);
}

function isAllowed(option: Option, value: Value): boolean {
  if ('choices' in option && option.choices?.length) return option.choices.some((choice) => choice.value === value);
  if (option.type === ApplicationCommandOptionType.String) return `${value}`.length <= (option.max_length ?? 6000);
  if (option.type !== ApplicationCommandOptionType.Integer) return true;
  return Number(value) >= (option.min_value ?? -Infinity) && Number(value) <= (option.max_value ?? Infinity);
}

function fill(option: Option, given: Value, isFocused: boolean): Filled {
  const { name, type } = option;
  assert.ok(isAllowed(option, given), `Discord would not send this ${name}`);
  assert.ok(!isFocused || ('autocomplete' in option && option.autocomplete), `${name} has no suggestions`);
  const value = isPerson(given) ? given.user.id : isFile(given) ? given.id : given;
  return { name, type, value, ...(isFocused && { focused: true }) } as Filled;
}

function resolve(values: Value[], { guildId }: Channel): APIInteractionDataResolved | undefined {
  const [people, files] = [values.filter(isPerson), values.filter(isFile)];
  if (people.length + files.length === 0) return undefined;
  const byId = <Json>(entries: [string, Json][]) => (entries.length > 0 ? Object.fromEntries(entries) : undefined);
  return {
    users: byId(people.map(({ user }) => [user.id, user])),
    members: guildId ? byId(people.map((person) => [person.user.id, memberJson(person)])) : undefined,
    attachments: byId(files.map((file) => [file.id, file])),
  };
}

interface Typed {
  channel: Channel;
  /** Such as "start" or "admin words add". */
  path: string;
  values: Values;
  focused?: string;
}

/** Built from the commands on offer, so that a test cannot send what Discord would not. */
export function invocation(
  offered: APIApplicationCommand[],
  { channel, path, values, focused }: Typed,
): APIChatInputApplicationCommandInteractionData {
  const [name = '', ...branches] = `hangman ${path}`.replace(' admin', '-admin').split(' ');
  const command = offered.find((candidate) => candidate.name === name) ?? assert.fail(`/${name} is not offered here`);
  const descend = (parent: APIApplicationCommand | Option, [branch, ...rest]: string[]): Filled[] => {
    if (!branch)
      return Object.entries(values).map(([key, value]) => fill(childOf(parent, key), value, key === focused));
    const child = childOf(parent, branch);
    return [{ name: branch, type: child.type, options: descend(child, rest) } as Filled];
  };
  return {
    id: command.id,
    name,
    type: ApplicationCommandType.ChatInput,
    guild_id: command.guild_id,
    options: descend(command, branches),
    resolved: resolve(Object.values(values), channel),
  };
}
