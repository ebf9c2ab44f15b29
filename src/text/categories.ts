import { TRANSLATED_CODES } from '../game/languages.ts';
import { listName, looseName } from '../words/list.ts';
import type { Key } from './catalogue.ts';
import { CATALOGUES, type Translator, translator } from './translate.ts';

// Labels that a release suggested, which people may still type.
const FORMER_LABELS = new Map([['gaming', ['juegos', 'jeux', 'spiele', 'jogos', 'игры']]]);

const isLabelKey = (key: string): key is Key & `category.${string}` => key in CATALOGUES.en;

export function describeCategory(name: string, t: Translator): string {
  const key = `category.${name}`;
  return isLabelKey(key) ? t(key) : name.charAt(0).toUpperCase() + name.slice(1);
}

/** The one of `names` that was meant. After a paste, Discord's client sends a suggestion's label instead of its value. */
export function categoryMeant(typed: string, names: readonly string[]): string | undefined {
  const [exact, loose] = [listName(typed), looseName(typed)];
  const hasLabel = (name: string) =>
    TRANSLATED_CODES.some((code) => looseName(describeCategory(name, translator(code))) === loose) ||
    FORMER_LABELS.get(name)?.includes(loose);
  return (
    names.find((name) => name === exact) ?? names.find((name) => looseName(name) === loose) ?? names.find(hasLabel)
  );
}

/** Suggestions for what has been typed so far. */
export function categoriesLike(typed: string, names: readonly string[], t: Translator) {
  const loose = looseName(typed);
  const choices = names.map((value) => ({ value, name: describeCategory(value, t) }));
  return choices.filter(({ value, name }) => looseName(value).includes(loose) || looseName(name).includes(loose));
}
