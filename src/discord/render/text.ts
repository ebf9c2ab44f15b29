import type { Message } from '../../text/catalogue.ts';
import type { Translator } from '../../text/translate.ts';

export const ZERO_WIDTH = '\u200b';
export const ACCENT = 0x5865f2;

const LONGEST_CONTENT = 2000;

/** Users' text as text: no markdown, mention, link or emoji code survives. */
export function plain(text: string): string {
  return text
    .replace(/[\\*_~|`[\]<>#]/g, '\\$&')
    .replace(/^(\d*)([-+.])/, '$1\\$2')
    .replace(/[@:/](?=\S)/g, `$&${ZERO_WIDTH}`);
}

export const codeBlock = (lines: readonly string[]): string => ['```', ...lines, '```'].join('\n');

/** Joins the lines that there are. */
export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n');

export const isTooLong = (content: string): boolean => content.length > LONGEST_CONTENT;

export function explain(t: Translator, ...messages: Message[]): string {
  const text = lines(...messages.map((message) => t.say(message, plain)));
  return isTooLong(text) ? `${text.slice(0, LONGEST_CONTENT - 1)}…` : text;
}
