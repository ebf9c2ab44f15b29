import { LANGUAGES, type Language } from '../game/languages.ts';

// A sign that a code page holds, other than the punctuation that may stand on either side of a word.
const SIGN = '(?![\\p{LC}ªºʼ\\xa0\\xad‘’“”«»‹›–—…•·´°])[\\x80-\\u02ff\\u2010-\\u2122]';

const IN_NO_LANGUAGE = [
  new RegExp(`\\p{L}(?![²³®™])${SIGN}`, 'u'),
  new RegExp(`(?![„¡¿])${SIGN}\\p{L}`, 'u'),
  // Capitals inside a word, unlike that of McDonald.
  /\p{Ll}(?=\p{Lu})([À-ž]|\P{ASCII}\p{Lu})/u,
  // Four accented letters in a row.
  /[À-ÿ]{4}/,
];

/** Gives a test for text that no one would write in a language: it is in another, or is garbled. */
export function strangeIn(language: Language): (text: string) => boolean {
  const { letters, otherLetters } = LANGUAGES[language];
  const unusedLetter = new RegExp(`(?![a-z${letters.join('')}${otherLetters}])[\\p{LC}\\p{Lo}]`, 'iu');
  const patterns = [unusedLetter, ...IN_NO_LANGUAGE];
  return (text) => patterns.some((pattern) => pattern.test(text.normalize()));
}
