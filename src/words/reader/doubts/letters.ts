import { LANGUAGES, type Language } from '../../../game/languages.ts';
import { isInAlphabet, lettersOf } from '../../../game/spelling.ts';
import { type Doubt, doubt, type Pair, type Source } from '../sheet.ts';

const MANY = 1 / 5;
const SIGN = '(?![\\p{LC}ªºʼ\xa0\xad‘’“”«»‹›–—…•·´°])[\x80-\u02ff\u2010-\u2122]';
// No language has a sign other than punctuation against a letter, such capitals inside a word, or four accents in a row.
const MISSPELT = new RegExp(
  `\\p{L}(?![²³®™])${SIGN}|(?![„¡¿])${SIGN}\\p{L}|\\p{Ll}(?=\\p{Lu})([À-ž]|\\P{ASCII}\\p{Lu})|[À-ÿ]{4}`,
  'u',
);

function unusedIn(language: Language): RegExp {
  const { letters, otherLetters } = LANGUAGES[language];
  return new RegExp(`(?![a-z${letters.join('')}${otherLetters}])[\\p{LC}\\p{Lo}]`, 'iu');
}

/** A code page is only a guess, so there one strange row casts doubt. In an upload, many answers do. */
export function doubtAboutLetters(pairs: Pair[], { language, encoding, from }: Source): Doubt | undefined {
  const unused = unusedIn(language);
  const isStrange = (text: string) => unused.test(text.normalize()) || MISSPELT.test(text);
  const isForeign = ({ answer }: Pair) => isStrange(answer) || !isInAlphabet(lettersOf(answer, language), language);
  const isGuessed = encoding === LANGUAGES[language].codePage;
  const garbled = isGuessed ? pairs.find(({ answer, meaning }) => isStrange(`${answer} ${meaning}`)) : undefined;
  const foreign = from === 'host' ? [] : pairs.filter(isForeign);
  const row = garbled ?? (foreign.length >= Math.max(2, MANY * pairs.length) ? foreign[0] : undefined);
  return row && doubt('doubt.letters', 'language', row);
}
