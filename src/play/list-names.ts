import { type Language, TRANSLATED_CODES } from '../game/languages.ts';
import type { ListSummary } from '../store/lists.ts';
import type { Message } from '../text/catalogue.ts';
import { isObscene } from '../words/blocklist.ts';
import type { Library } from '../words/library.ts';
import { looseName } from '../words/list.ts';

const MOST_LISTS = 25;

export const isListName = (label: string): boolean => /^[\p{L}\p{N}][\p{L}\p{N} '_-]{0,31}$/u.test(label);

/** Why a server that has `lists` cannot add one of this name, if it cannot. */
export function whyNotNew(
  name: string,
  language: Language,
  lists: ListSummary[],
  library: Library,
): Message | undefined {
  if (!isListName(name) || isObscene(name, language)) return { code: 'badListName' };
  const builtIn = TRANSLATED_CODES.flatMap((code) => library.categories(code));
  if (builtIn.some((list) => looseName(list.name) === looseName(name))) return { code: 'reservedListName', name };
  return lists.length >= MOST_LISTS ? { code: 'tooManyLists' } : undefined;
}
