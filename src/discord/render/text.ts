import { userMention } from 'discord.js';
import type { Message } from '../../text/catalogue.ts';
import type { Translator } from '../../text/translate.ts';
import { cut } from '../../words/entry.ts';

export const ZERO_WIDTH = '\u200b';
export const ACCENT = 0x5865f2;

const LONGEST_CONTENT = 2000;
// Twice what a name may have, which leaves room for its escapes.
const LONGEST_NAME = 40;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
// Isolates would be better, but are reported not to work in embeds.
const LEFT_TO_RIGHT_MARK = '\u200e';
// The last two are a blank Braille cell and a blank note head, which Unicode counts as symbols.
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;

export const isVisible = (text: string): boolean => VISIBLE.test(text);

/** Cuts text to `limit`, but not inside a character or an escape. */
function clip(text: string, limit: number): string {
  return text.length > limit ? `${cut(text, limit - 1).replace(/\\+$/, '')}…` : text;
}

/**
 * Users' text as text: no markdown, mention, link or emoji code survives, and it cannot reorder the rest of its line.
 * `limit` counts the escapes too.
 */
export function asText(text: string, limit = Infinity): string {
  const escaped = text
    .replace(/[\\*_~|`[\]<>#]/g, '\\$&')
    .replace(/^(\d*)([-+.])/, '$1\\$2')
    .replace(/[@:/](?=\S)/g, `$&${ZERO_WIDTH}`);
  return clip(escaped, limit) + (RIGHT_TO_LEFT.test(text) ? LEFT_TO_RIGHT_MARK : '');
}

/** Clients show a bare id for a mention that they have not cached, so it serves only for data stored without a name. */
export const nameOf = (player: string, name: string | null | undefined): string =>
  name && isVisible(name) ? asText(name, LONGEST_NAME) : userMention(player);

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

export const codeBlock = (lines: readonly string[]): string => ['```', ...lines, '```'].join('\n');

type Part = string | false | undefined;

/** Each joins the parts that there are. */
export const sentences = (...parts: Part[]): string => parts.filter(Boolean).join(' ');
export const lines = (...parts: Part[]): string => parts.filter(Boolean).join('\n');
export const paragraphs = (...parts: Part[]): string => parts.filter(Boolean).join('\n\n');

/** The first `most` items, and then how many more there are. */
export function firstOf(items: string[], most: number, t: Translator): string[] {
  return items.length > most ? [...items.slice(0, most), t('andMore', { count: items.length - most })] : items;
}

/** For example "Ann, Bo and Cy", or where those shown are not all, "Ann, Bo and 7 more". */
export function listOf(shown: string[], count: number, t: Translator): string {
  return count > shown.length ? `${shown.join(', ')} ${t('andMore', { count: count - shown.length })}` : t.list(shown);
}

export const isTooLong = (content: string): boolean => content.length > LONGEST_CONTENT;

export function explain(t: Translator, ...messages: Message[]): string {
  // The rest is for making commands clickable.
  return clip(lines(...messages.map((message) => t.say(message, asText))), LONGEST_CONTENT - 200);
}

/** Turns each command in backticks into one that can be clicked, if its id is known. */
export function withClickableCommands(text: string, ids: ReadonlyMap<string, string>): string {
  return text.replace(/`\/([\w-]+)((?: \w+)+)`/g, (typed, name, rest) =>
    ids.has(name) ? `</${name}${rest}:${ids.get(name)}>` : typed,
  );
}
