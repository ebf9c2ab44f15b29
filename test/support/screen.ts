// Reads messages as a player does. What tests know of the board's layout is here.
import { type APIMessageComponentInteractionData, ComponentType } from 'discord.js';
import type { Channel, Message, Person, Version } from './model.ts';

/** A letter in either case, or a pattern. */
export type Label = string | RegExp;

const FENCE = '```';
const GALLOWS = /^.*=\n\n/s;
const WORD_LENGTHS = /\(\d[^)]*\)|\n\d+(?:\s?[,+·-]\s?\d+)*(?: \p{L}{2,})?\s*$/gu;
const LONE_CAPITALS = /(?<!\p{L})\p{Lu}(?!\p{L})/gu;

export function textOf({ content, embeds }: Version): string {
  const parts = embeds.flatMap(({ author, title, description, fields = [], footer }) => [
    author?.name,
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  return [content, ...parts].filter(Boolean).join('\n');
}

export const publicMessagesIn = ({ messages }: Channel) =>
  messages.filter(({ isDeleted, isPrivate }) => !isDeleted && !isPrivate);

export const boardsIn = (channel: Channel) =>
  publicMessagesIn(channel).filter((message) => textOf(message).includes(FENCE));

export const boardIn = (channel: Channel) => boardsIn(channel).at(-1);

/** A message itself, or a channel's board. */
export const messageAt = (place: Channel | Message) => ('messages' in place ? boardIn(place) : place);

/** The masked word in small letters, without its spaces: `h_pp_`. */
export function maskOf(message: Version): string | undefined {
  const drawing = textOf(message).split(FENCE)[1];
  return drawing?.replace(GALLOWS, '').trim().replace(WORD_LENGTHS, '').replace(/\s|…/g, '').toLowerCase();
}

const livesOf = (message: Version) => Number(textOf(message).match(/(\d+) (?:lives|life) left/)?.[1]);

/** The mask and the lives: `h_pp_ 6`. */
export const stateOf = (message: Version | undefined) =>
  message ? `${maskOf(message)} ${livesOf(message)}` : 'no board';

export const statesIn = (channel: Channel) => boardsIn(channel).map(stateOf);

/** The letters listed as found, and then as wrong. */
export function triedOn(message: Version): string[] {
  const lists = textOf(message).match(/Found:(.*?)\s(?:Missed|Wrong):([^\n]*)/s);
  if (!lists) throw new Error(`No letters are listed on:\n${textOf(message)}`);
  return (`${lists[1]} ${lists[2]}`.match(LONE_CAPITALS) ?? []).map((letter) => letter.toLowerCase());
}

/** The answer that an ending names. */
export const answerOn = (message: Version) => textOf(message).match(/answer was \*\*(.+?)\*\*/)?.[1];

/** All that follows the drawing. */
export const captionOf = (message: Version) => textOf(message).split(FENCE).slice(2).join(FENCE);

export const heightOf = (message: Version) => textOf(message).split('\n').length;

/** A pattern in which each player stands for their name or their mention: naming`${ann} found L`. */
export function naming({ raw }: TemplateStringsArray, ...players: Person[]): RegExp {
  const names = players.map(({ user, nickname }) => {
    const name = (nickname ?? user.global_name ?? user.username).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
    return `(?:<@${user.id}>|${name}(?!\\d)\\**)`;
  });
  return new RegExp(String.raw({ raw }, ...names), 's');
}

/** The data that using the button or menu entry with this label would send. */
export function controlOn(
  { components }: Pick<Version, 'components'>,
  label: Label,
): APIMessageComponentInteractionData | undefined {
  const matches = (text = '') => (typeof label === 'string' ? text === label.toUpperCase() : label.test(text));
  for (const control of components.flatMap((row) => row.components)) {
    if (!('custom_id' in control) || control.disabled) continue;
    const { type, custom_id } = control;
    if (type === ComponentType.Button && matches(control.label)) return { component_type: type, custom_id };
    if (type !== ComponentType.StringSelect) continue;
    const option = control.options.find((entry) => matches(entry.label));
    if (option) return { component_type: type, custom_id, values: [option.value] };
  }
  return undefined;
}
