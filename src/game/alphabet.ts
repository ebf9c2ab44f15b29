export const LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

interface Alphabet {
  letters: readonly string[];
  commonestFirst: readonly string[];
}

function alphabet(language: Language, commonestFirst: string): Alphabet {
  return {
    letters: [...commonestFirst].sort(new Intl.Collator(language).compare),
    commonestFirst: [...commonestFirst],
  };
}

export const ALPHABETS: Record<Language, Alphabet> = {
  en: alphabet('en', 'eariotnslcudpmhgbfywkvxzjq'),
  es: alphabet('es', 'aeorinlctsdumpbgvfhjzqñyxkw'),
  fr: alphabet('fr', 'eraiotnlucspmdgbfvhqxyjzkw'),
  de: alphabet('de', 'enrasitlhucgmokbfdpwzüäövjyxq'),
  pt: alphabet('pt', 'aoreictnlsdmupbghvfzjqxkwy'),
  ru: alphabet('ru', 'аоеркинтлспвумдбьчзгяшыцжйхфщюэъ'),
};

export function isLanguage(code: unknown): code is Language {
  return LANGUAGES.includes(code as Language);
}

/** The language of a locale such as `pt-BR`, or English. */
export function languageOf(locale: string | undefined): Language {
  const code = locale?.slice(0, 2);
  return isLanguage(code) ? code : 'en';
}
