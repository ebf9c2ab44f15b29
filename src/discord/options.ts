import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOptionChoice,
  type APIAttachment,
  type APIInteractionDataResolved,
  ApplicationCommandOptionType as Type,
} from 'discord.js';
import { LANGUAGE_CODES, LANGUAGES, type Language, TRANSLATED_CODES } from '../game/languages.ts';
import type { Member } from '../play/origin.ts';
import type { Key } from '../text/catalogue.ts';
import { translator } from '../text/translate.ts';
import type { Context } from './context.ts';
import { displayName } from './origin.ts';

type Label = Key & (`${'about' | 'option' | 'difficulty' | 'period'}.${string}` | 'settings.auto');
type Unnamed<T> = T extends unknown ? Omit<T, 'name'> : never;
type Choice<Value = string> = APIApplicationCommandOptionChoice<Value>;

export interface Option<Value> {
  json: Unnamed<APIApplicationCommandBasicOption>;
  read(value: unknown, resolved?: APIInteractionDataResolved): Value;
  suggest?(typed: string, context: Context): Promise<Choice[]>;
}

function localized(key: Label): Record<string, string> {
  const others = TRANSLATED_CODES.filter((code) => code !== 'en');
  return Object.fromEntries(others.flatMap((code) => LANGUAGES[code].locales.map((at) => [at, translator(code)(key)])));
}

export const described = (key: Label) => ({
  description: translator('en')(key),
  description_localizations: localized(key),
});

export const labelled = <Value>(value: Value, key: Label): Choice<Value> => ({
  value,
  name: translator('en')(key),
  name_localizations: localized(key),
});

const named = <Code extends Language>(value: Code) => ({ value, name: LANGUAGES[value].name });

export const LANGUAGE_CHOICES = TRANSLATED_CODES.map(named);

export const text = (about: Label, suggest?: Option<string>['suggest']): Option<string | undefined> => ({
  json: { type: Type.String, ...described(about), ...(suggest && { autocomplete: true }) },
  read: (value) => (typeof value === 'string' ? value : undefined),
  suggest,
});

export const integer = (about: Label, range?: { fewest: number; most: number }): Option<number | undefined> => ({
  json: { type: Type.Integer, ...described(about), min_value: range?.fewest, max_value: range?.most },
  read: (value) => (typeof value === 'number' ? value : undefined),
});

export const oneOf = <Value extends string>(about: Label, choices: Choice<Value>[]): Option<Value | undefined> => ({
  json: { type: Type.String, ...described(about), choices },
  read: (value) => choices.find((choice) => choice.value === value)?.value,
});

export const yesOrNo = (about: Label): Option<boolean | undefined> => ({
  json: { type: Type.Boolean, ...described(about) },
  read: (value) => (typeof value === 'boolean' ? value : undefined),
});

export const member = (about: Label): Option<Member | undefined> => ({
  json: { type: Type.User, ...described(about) },
  read: (id, resolved) =>
    typeof id === 'string'
      ? { id, name: displayName(resolved?.users?.[id], resolved?.members?.[id]?.nick) }
      : undefined,
});

export const attachment = (about: Label): Option<APIAttachment | undefined> => ({
  json: { type: Type.Attachment, ...described(about) },
  read: (id, resolved) => resolved?.attachments?.[String(id)],
});

export const language = oneOf('option.language', LANGUAGE_CHOICES);
/** For words that people bring, which need only an alphabet. */
export const anyLanguage = oneOf('option.language', LANGUAGE_CODES.map(named));

export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  const read: Option<Value>['read'] = (...given) => {
    const value = option.read(...given);
    if (value === undefined) throw new Error('Discord left out a required option');
    return value;
  };
  return { ...option, json: { ...option.json, required: true }, read };
}
