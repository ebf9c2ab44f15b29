import { LANGUAGE_CODES, LANGUAGES, type Language } from '../game/languages.ts';
import type { Catalogue, Key, Message, Values } from './catalogue.ts';
import { de } from './locales/de.ts';
import { en } from './locales/en.ts';
import { es } from './locales/es.ts';
import { fr } from './locales/fr.ts';
import { pt } from './locales/pt.ts';
import { ru } from './locales/ru.ts';

export const CATALOGUES: Record<Language, Catalogue> = { en, es, fr, de, pt, ru };

const PLURAL_RULES = new Map(
  LANGUAGE_CODES.map((language) => [language, new Intl.PluralRules(LANGUAGES[language].pluralRules ?? language)]),
);

export interface Translator {
  <K extends Key>(key: K, ...values: keyof Values<K> extends never ? [] : [Values<K>]): string;
  /** Explains a refusal or a notice. Its values may be users' text, so they pass through `quote`. */
  say(message: Message, quote?: (text: string) => string): string;
}

function createTranslator(language: Language): Translator {
  const translate = (key: Key, values: Record<string, unknown> = {}, quote = (text: string) => text) => {
    const text = CATALOGUES[language][key];
    const form = typeof text === 'string' ? text : (text[pluralOf(values.count)] ?? text.other);
    return form.replace(/\{(\w+)\}/g, (_, name) => quote(String(values[name])));
  };
  const pluralOf = (count: unknown) => PLURAL_RULES.get(language)?.select(Number(count)) ?? 'other';
  const say: Translator['say'] = (message, quote) => translate(message.code, message, quote);
  return Object.assign((key: Key, values?: Record<string, unknown>) => translate(key, values), { say }) as Translator;
}

const translators: Partial<Record<Language, Translator>> = {};

export function translator(language: Language): Translator {
  translators[language] ??= createTranslator(language);
  return translators[language];
}
