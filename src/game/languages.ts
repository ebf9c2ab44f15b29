import { ALPHABETS_ONLY } from './languages/alphabets.ts';
import type { LanguageRow } from './languages/row.ts';
import { TRANSLATED } from './languages/translated.ts';

const ROWS = { ...TRANSLATED, ...ALPHABETS_ONLY };

export type Language = keyof typeof ROWS;
export type TranslatedLanguage = keyof typeof TRANSLATED;

export const LANGUAGE_CODES = Object.keys(ROWS) as Language[];
export const TRANSLATED_CODES = Object.keys(TRANSLATED) as TranslatedLanguage[];

function prepare(row: LanguageRow) {
  const letters = [...row.commonestFirst].sort(new Intl.Collator(row.locales).compare);
  return { ...row, commonestFirst: [...row.commonestFirst], letters, smallWords: new Set(row.smallWords.split(' ')) };
}

type Languages = Record<Language, ReturnType<typeof prepare>>;

export const LANGUAGES = Object.fromEntries(LANGUAGE_CODES.map((code) => [code, prepare(ROWS[code])])) as Languages;

export const isLanguage = (code: unknown): code is Language => LANGUAGE_CODES.some((known) => known === code);
export const isTranslated = (code: unknown): code is TranslatedLanguage =>
  TRANSLATED_CODES.some((known) => known === code);

/** The language that one of Discord's locales stands for, even if the bot has only its alphabet. */
export const languageOfLocale = (locale = ''): Language | undefined =>
  LANGUAGE_CODES.find((code) => LANGUAGES[code].locales.includes(locale));

/** The first of some languages or locales, such as `pt-BR`, that the bot has sentences in; or English. */
export function languageOf(...locales: (string | undefined)[]): TranslatedLanguage {
  return locales.map((locale) => locale?.slice(0, 2)).find(isTranslated) ?? 'en';
}
