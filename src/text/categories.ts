import { TRANSLATED_CODES } from '../game/languages.ts';
import { listName, looseName, type Named } from '../words/list.ts';
import type { Key } from './catalogue.ts';
import { CATALOGUES, type Translator, translator } from './translate.ts';

const isLabelKey = (key: string): key is Key & `category.${string}` => key in CATALOGUES.en;

export function describeCategory({ name, label }: Named, t: Translator): string {
  const key = `category.${name}`;
  return label ?? (isLabelKey(key) ? t(key) : name.charAt(0).toUpperCase() + name.slice(1));
}

/** The one of `lists` that was meant. After a paste, Discord's client sends a suggestion's label instead of its value. */
export function categoryMeant<List extends Named>(typed: string, lists: readonly List[]): List | undefined {
  const exact = listName(typed);
  const loose = looseName(typed);
  const hasLabel = (list: Named) =>
    TRANSLATED_CODES.some((code) => looseName(describeCategory(list, translator(code))) === loose);
  return (
    lists.find(({ name }) => name === exact) ??
    lists.find(({ name }) => looseName(name) === loose) ??
    lists.find(hasLabel)
  );
}

/** Suggestions for what has been typed so far. */
export function categoriesLike(typed: string, lists: readonly Named[], t: Translator) {
  const loose = looseName(typed);
  const choices = lists.map((list) => ({ value: list.name, name: describeCategory(list, t) }));
  return choices.filter(({ value, name }) => looseName(value).includes(loose) || looseName(name).includes(loose));
}
