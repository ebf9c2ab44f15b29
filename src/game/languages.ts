/** A new language is a row here, a catalogue and word files; the compiler lists whatever else is missing. */
export const LANGUAGES = {
  en: language({
    name: 'English',
    commonestFirst: 'eariotnslcudpmhgbfywkvxzjq',
    locales: ['en-US', 'en-GB'],
    codePage: 'Windows-1252',
  }),
  es: language({
    name: 'Español',
    commonestFirst: 'aeorinlctsdumpbgvfhjzqñyxkw',
    locales: ['es-ES', 'es-419'],
    codePage: 'Windows-1252',
  }),
  fr: language({
    name: 'Français',
    commonestFirst: 'eraiotnlucspmdgbfvhqxyjzkw',
    locales: ['fr'],
    codePage: 'Windows-1252',
  }),
  de: language({
    name: 'Deutsch',
    commonestFirst: 'enrasitlhucgmokbfdpwzüäövjyxq',
    locales: ['de'],
    codePage: 'Windows-1252',
  }),
  pt: language({
    name: 'Português',
    commonestFirst: 'aoreictnlsdmupbghvfzjqxkwy',
    locales: ['pt-BR'],
    codePage: 'Windows-1252',
  }),
  ru: language({
    name: 'Русский',
    commonestFirst: 'аоеркинтлспвумдбьчзгяшыцжйхфщюэъ',
    locales: ['ru'],
    codePage: 'Windows-1251',
  }),
};

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

interface Row {
  name: string;
  /** Every letter of the alphabet. A board has room for 43. */
  commonestFirst: string;
  /** Discord's names for the language. */
  locales: string[];
  /** What Windows saves the language's text in, when not Unicode. */
  codePage: string;
}

function language(row: Row) {
  const letters = [...row.commonestFirst].sort(new Intl.Collator(row.locales).compare);
  return { ...row, commonestFirst: [...row.commonestFirst], letters };
}

export const isLanguage = (code: unknown): code is Language => LANGUAGE_CODES.some((known) => known === code);

/** The language of the first locale, such as `pt-BR`, that the bot speaks; or English. */
export function languageOf(...locales: (string | undefined)[]): Language {
  return locales.map((locale) => locale?.slice(0, 2)).find(isLanguage) ?? 'en';
}
