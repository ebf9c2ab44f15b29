/** Letters that loan words and names bring into any language with a Latin alphabet. */
export const LOAN_LETTERS = 'áàâäãåçéèêëíîïñóôöøœúûüßšžōūµ';

/** All that the code knows of a language. Lists of words have spaces between them. */
export interface LanguageRow {
  name: string;
  /** Every letter of the alphabet, of which a board has room for 43. Capitals follow Unicode's rules for the language. */
  commonestFirst: string;
  /** What else its texts hold: letters with an accent that the game ignores, and those of loan words and names. */
  otherLetters: string;
  /** Discord's names for the language. */
  locales: string[];
  /** What Windows saves the language's text in, when not Unicode. */
  codePage: string;
  /** Words that a hint never blanks, spelt as the game compares them. Single letters go without saying. */
  smallWords: string;
  /**
   * What a word file's columns are called, the likeliest first. A final s and accents do not matter. A `label` holds the
   * answers only where no column is a `word`.
   */
  headers: { word: string; label?: string; meaning: string; category: string; other?: string };
  /** Words that mark a word file's first line as its title. */
  titleWords: string;
  /** Letters that may be typed as two. */
  writtenOut?: Record<string, string>;
  /** The locale whose plural rules apply, if not the language's own. */
  pluralRules?: string;
}
