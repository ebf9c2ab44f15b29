import { LANGUAGES, type Language } from '../game/languages.ts';
import { isInAlphabet, lettersOf } from '../game/spelling.ts';
import { tidy } from './entry.ts';

interface Script {
  letter: RegExp;
  /** Finds whatever may be standing in for a letter of the script. */
  suspect: RegExp;
  /** Several tables, since a `1` may be an `i` or an `l`, and a `*` any vowel. */
  standIns: Map<string, string>[];
}

const LATIN = script(
  /[a-z]/,
  '0o 1i 3e 4a 5s 6g 7t 8b 9g @a $s !i |i +t €e ¢c øo ıi łl đd ' +
    'аa вb гr еe иu іi јj кk мm нh оo пn рp сc ѕs тt уy хx ьb αa εe ιi κk νv οo ρp τt υu ' +
    'ᴀa ʙb ᴄc ᴅd ᴇe ꜰf ɢg ʜh ɪi ᴊj ᴋk ʟl ᴍm ɴn ᴏo ᴘp ʀr ꜱs ᴛt ᴜu ᴠv ᴡw ʏy ᴢz',
  ['*u', '*i уu', '*a 1l |l', '*o', '*e'],
);
const CYRILLIC = script(
  /[а-я]/,
  '0о 1и 3з 4ч 6б @а $с aа bб cс dд eе hн iи іи kк lл mм nп oо pр rг sс tт uи xх yу zз',
  ['*у', '*и 3е bь', '*я bв uу', '*о', '*е', '*і iі 1і'],
);

const UNFOLDED = /(?![a-zа-я])[\p{LC}\p{M}ªº]/gu;
const DECORATED = /[\p{So}\p{No}\uff01-\uff20]/gu;
const FLAG_LETTER = /\p{Regional_Indicator}/gu;
const FLAG_A = 0x1f1e6;
const PLAIN_A = 0x61;
const MARK = /\p{M}/u;
const SEPARATORS = /\P{Ll}+/gu;
const LONG_RUN = /(.)\1{3,}/gu;
const TOKEN = /[^ ,-]+/g;
const LETTER = /\p{Ll}/u;
const PLURAL_NUMBER = /^\d+s\W?$/;
// The mark that ends "Hi!" is no letter.
const CHARACTER = /(?!!(?![\p{Ll}\d]))./gu;
const INSIDE_A_WORD = /[^\p{Ll} ',-]/gu;
const SPELT_OUT = /(?<![^ ])[^ ](?:[ -][^ ](?![^ -])){2,}/gu;
const ONE_LETTER_WORD = /^[aiuя]/;

/** Each pair is a character and the letter that it is written for. */
function script(letter: RegExp, pairs: string, variants: string[]): Script {
  const pairsOf = (variant: string) => `${pairs} ${variant}`.split(' ');
  const standIns = variants.map((variant) => new Map(pairsOf(variant).map((pair) => [pair.charAt(0), pair.charAt(1)])));
  const characters = standIns.flatMap((table) => [...table.keys()]);
  return { letter, suspect: new RegExp(`[${characters.join('')}]`), standIns };
}

/** Circled and full-width letters, and those that flags are made of, as ordinary ones. */
function undecorated(text: string): string {
  const letterOf = (symbol: string) => String.fromCodePoint((symbol.codePointAt(0) ?? 0) - FLAG_A + PLAIN_A);
  return text.replace(FLAG_LETTER, letterOf).replace(DECORATED, (symbol) => symbol.normalize('NFKC'));
}

/** Letters as the game compares them, with digits and punctuation left in place. */
function fold(text: string, language: Language): string {
  const foldOne = (character: string) => lettersOf(character, language) || (MARK.test(character) ? '' : character);
  return text.toLocaleLowerCase(language).replace(UNFOLDED, foldOne);
}

/** No word holds a letter more than three times running, and cutting runs short bounds the matcher's work. */
function spaced(folded: string): string {
  return folded.replace(SEPARATORS, ' ').replace(LONG_RUN, '$1$1$1').trim();
}

/** The words of a text, folded, with one space between them. */
export function foldedFormOf(text: string, language: Language): string {
  return spaced(fold(text, language));
}

/** A word is read in a script if it has a letter of that script, or if it has letters and the game is in that script. */
function withoutStandIns(folded: string, { letter, suspect, standIns }: Script, language: Language): string[] {
  const isGamesScript = letter.test(LANGUAGES[language].letters[0] ?? '');
  const telltale = isGamesScript ? LETTER : letter;
  const isDisguised = (word: string) =>
    suspect.test(word) && telltale.test(word) && !PLURAL_NUMBER.test(word) && !isInAlphabet(word, language);
  if (!folded.match(TOKEN)?.some(isDisguised)) return [];
  const restore = (word: string, table: Map<string, string>) =>
    isDisguised(word) ? word.replace(CHARACTER, (character) => table.get(character) ?? character) : word;
  return standIns.map((table) => folded.replace(TOKEN, (word) => restore(word, table)));
}

/** In "you are a b o r e", the first letter may or may not be a word of its own. */
function joinSpeltOut(text: string): string {
  return text.replace(SPELT_OUT, (letters) => {
    const word = letters.replace(/[ -]/g, '');
    return ONE_LETTER_WORD.test(word) ? `${word} ${word.slice(1)}` : word;
  });
}

/** What a text may be meant to say: as it stands, and with each mix of disguises taken off. */
export function formsOf(text: string, language: Language): string[] {
  const steps: ((spelling: string) => string[])[] = [
    (spelling) => [fold(undecorated(spelling), language)],
    (spelling) => [joinSpeltOut(spelling)],
    (spelling) => [LATIN, CYRILLIC].flatMap((each) => withoutStandIns(spelling, each, language)),
    (spelling) => [spelling.replace(INSIDE_A_WORD, ''), joinSpeltOut(spaced(spelling))],
  ];
  const spellings = new Set([fold(tidy(text), language)]);
  for (const step of steps) {
    for (const spelling of [...spellings]) for (const next of step(spelling)) spellings.add(next);
  }
  return [...new Set([...spellings].map(spaced))];
}
