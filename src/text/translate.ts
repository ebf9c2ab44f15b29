import { LRUCache } from 'lru-cache';
import { isLanguage, LANGUAGES, type TranslatedLanguage } from '../game/languages.ts';
import type { Catalogue, Key, Message, Values } from './catalogue.ts';
import { de } from './locales/de.ts';
import { en } from './locales/en.ts';
import { es } from './locales/es.ts';
import { fr } from './locales/fr.ts';
import { it } from './locales/it.ts';
import { pl } from './locales/pl.ts';
import { pt } from './locales/pt.ts';
import { ru } from './locales/ru.ts';
import { tr } from './locales/tr.ts';
import { uk } from './locales/uk.ts';

export const CATALOGUES: Record<TranslatedLanguage, Catalogue> = { en, es, fr, de, pt, ru, it, pl, tr, uk };

export interface Translator {
  <K extends Key>(key: K, ...values: keyof Values<K> extends never ? [] : [Values<K>]): string;
  /** Explains a refusal or a notice. Its values may be users' text, so they pass through `quote`. */
  say(message: Message, quote?: (text: string) => string): string;
  /** For example "1, 2 and 3". */
  list(items: string[]): string;
  /** To one decimal place at most. */
  number(value: number): string;
}

const withMinus = (number: string) => number.replace('-', '−');

function createTranslator(language: TranslatedLanguage): Translator {
  const rules = new Intl.PluralRules(LANGUAGES[language].pluralRules ?? language);
  // Every press draws a board, so these two are cached.
  const plurals = new LRUCache<number, Intl.LDMLPluralRule>({ max: 200, memoMethod: (count) => rules.select(count) });
  const pieces = new LRUCache<string, string[]>({ max: 1000, memoMethod: (form) => form.split(/\{(\w+)\}/) });
  const languages = new Intl.DisplayNames(language, { type: 'language' });
  /** A `language` that is given by its code gets the reader's own name for it. */
  const show = (placeholder: string, value: unknown) => {
    if (placeholder === 'language' && isLanguage(value)) return languages.of(value) ?? value;
    return typeof value === 'number' ? withMinus(String(value)) : String(value);
  };
  const translate = (key: Key, values: Record<string, unknown> = {}, quote = (text: string) => text) => {
    // The build does not check types, so a sentence may be in English alone.
    const text = CATALOGUES[language][key] ?? en[key];
    const form = typeof text === 'string' ? text : (text[plurals.memo(Number(values.count))] ?? text.other);
    return pieces
      .memo(form)
      .reduce((said, piece, place) => said + (place % 2 ? quote(show(piece, values[piece])) : piece));
  };
  const say: Translator['say'] = (message, quote) => translate(message.code, message, quote);
  const lists = new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
  const list = (items: string[]) => lists.format(items);
  return Object.assign((key: Key, values?: Record<string, unknown>) => translate(key, values), {
    say,
    list,
    number: (value: number) => withMinus(value.toLocaleString(language, { maximumFractionDigits: 1 })),
  }) as Translator;
}

const translators: Partial<Record<TranslatedLanguage, Translator>> = {};

export function translator(language: TranslatedLanguage): Translator {
  translators[language] ??= createTranslator(language);
  return translators[language];
}
