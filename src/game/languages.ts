/** A new language is a row here, a catalogue and word files; the compiler lists whatever else is missing. */
export const LANGUAGES = {
  en: language({
    name: 'English',
    commonestFirst: 'eariotnslcudpmhgbfywkvxzjq',
    locales: ['en-US', 'en-GB'],
    codePage: 'Windows-1252',
    smallWords:
      'an and are as at be but by for from in into is it its not of off on one or out so than that the to up was who with you your',
  }),
  es: language({
    name: 'Español',
    commonestFirst: 'aeorinlctsdumpbgvfhjzqñyxkw',
    locales: ['es-ES', 'es-419'],
    codePage: 'Windows-1252',
    smallWords: 'al como con de del el en es la las le lo los mas me mi no para por que se sin su sus te tu un una uno',
  }),
  fr: language({
    name: 'Français',
    commonestFirst: 'eraiotnlucspmdgbfvhqxyjzkw',
    locales: ['fr'],
    codePage: 'Windows-1252',
    smallWords:
      'au aux avec ce comme dans de des du en est et il la le les ne on ou par pas pour qu que qui sa sans se ses son sous sur un une',
  }),
  de: language({
    name: 'Deutsch',
    commonestFirst: 'enrasitlhucgmokbfdpwzüäövjyxq',
    locales: ['de'],
    codePage: 'Windows-1252',
    smallWords:
      'als am an auf aus bei das dem den der des die ein eine einem einen einer es für im in ist mit nach nicht oder sich um und vom von vor wie zu zum zur',
  }),
  pt: language({
    name: 'Português',
    commonestFirst: 'aoreictnlsdmupbghvfzjqxkwy',
    locales: ['pt-BR'],
    codePage: 'Windows-1252',
    smallWords:
      'ao aos as com como da das de do dos em na nao nas no nos os ou para pela pelo por que se sem seu sua um uma',
    // Brazil's rules make zero singular, which reads oddly.
    pluralRules: 'pt-PT',
  }),
  ru: language({
    name: 'Русский',
    commonestFirst: 'аоеркинтлспвумдбьгязчшыцжйхфщюэъ',
    locales: ['ru'],
    codePage: 'Windows-1251',
    smallWords: 'без бы во да для до же за из или как на над не ни но об от по под при про со что это',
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
  /** Words that a hint never blanks, spelt as the game compares them. Single letters go without saying. */
  smallWords: string;
  /** The locale whose plural rules apply, if not the language's own. */
  pluralRules?: string;
}

function language(row: Row) {
  const letters = [...row.commonestFirst].sort(new Intl.Collator(row.locales).compare);
  return { ...row, commonestFirst: [...row.commonestFirst], letters, smallWords: new Set(row.smallWords.split(' ')) };
}

export const isLanguage = (code: unknown): code is Language => LANGUAGE_CODES.some((known) => known === code);

/** The language of the first locale, such as `pt-BR`, that the bot speaks; or English. */
export function languageOf(...locales: (string | undefined)[]): Language {
  return locales.map((locale) => locale?.slice(0, 2)).find(isLanguage) ?? 'en';
}
