import { LANGUAGES, type Language } from './languages.ts';

/** One place on the board. Spaces, digits and punctuation have no `letter`, and show from the start. */
export interface Cell {
  shown: string;
  letter?: string;
}

export const HIDDEN = '_';
/** An apostrophe does not end a word. */
export const WORD = /[\p{L}\p{M}]+(?:['’][\p{L}\p{M}]+)*/gu;

const LIGATURES: Record<string, string> = { ß: 'ss', œ: 'oe', æ: 'ae' };
// Unicode does not take these apart, as it does a letter with an accent.
const BASES: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ŧ: 't', ı: 'i', ς: 'σ', ґ: 'г' };
// Where the second is a letter of the language, the first is another way to write it: keyboards and code pages mix them
// up, and Greek capitals have no accents.
const LOOK_ALIKES = new Map(
  'şș șş ţț õő ûű ãă ǎă iі ïї ήη ϊι ΐι ϋυ ΰυ'.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]),
);
// Modifier letters are left out: they are mostly apostrophes.
const LETTER = /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u;
const MARKS = /\p{M}/gu;
const LAST_CYRILLIC = '\u04ff';
const spelt: Partial<Record<Language, Map<string, Cell[]>>> = {};

/** A letter without its accent or stroke. */
export function baseOf(letter: string): string {
  const bare = letter.normalize('NFD').replace(MARKS, '');
  return BASES[bare] ?? bare;
}

function spell(character: string, language: Language): Cell[] {
  if (character === HIDDEN) return [{ shown: ' ' }];
  if (!LETTER.test(character)) return [...character.replace(MARKS, '')].map((shown) => ({ shown }));
  const { letters } = LANGUAGES[language];
  const lower = character.normalize('NFKC').toLocaleLowerCase(language).replace(MARKS, '');
  const parts = letters.includes(lower) ? lower : (LIGATURES[lower] ?? lower);
  return [...parts].map((part) => {
    const own = [part, LOOK_ALIKES.get(part)].find((letter) => letter && letters.includes(letter));
    return { shown: capitalOf(own ?? part, language), letter: own ?? baseOf(part) };
  });
}

export const capitalOf = (text: string, language: Language): string => text.toLocaleUpperCase(language);

export function cellsOf(text: string, language: Language): Cell[] {
  spelt[language] ??= new Map();
  const known = spelt[language];
  const cells: Cell[] = [];
  for (const character of text.normalize('NFC')) {
    const parts = known.get(character) ?? spell(character, language);
    if (character <= LAST_CYRILLIC) known.set(character, parts);
    cells.push(...parts);
  }
  return cells;
}

/** Text as the game compares it: `Crème brûlée!` is `cremebrulee`. */
export function lettersOf(text: string, language: Language): string {
  return cellsOf(text, language).reduce((letters, cell) => letters + (cell.letter ?? ''), '');
}

/** A wrong answer as it is shown: its words alone, spelt as the game compares them. */
export function echoOf(text: string, language: Language): string {
  const spelt = (word: string) =>
    word
      .split(/['’ʼ]/)
      .map((part) => lettersOf(part, language))
      .filter(Boolean)
      .join("'");
  return (text.match(WORD) ?? []).map(spelt).filter(Boolean).join(' ');
}

export function isInAlphabet(letters: string, language: Language): boolean {
  return [...letters].every((letter) => LANGUAGES[language].letters.includes(letter));
}

export function maskOf(cells: readonly Cell[], known: ReadonlySet<string>): string {
  return cells.reduce((mask, { shown, letter }) => mask + (!letter || known.has(letter) ? shown : HIDDEN), '');
}

/** The number of letters in each word. */
export function wordLengthsOf(cells: readonly Cell[]): number[] {
  const lengths = [0];
  for (const { letter, shown } of cells) {
    if (shown === ' ') lengths.push(0);
    else if (letter) lengths.push((lengths.pop() ?? 0) + 1);
  }
  return lengths.filter(Boolean);
}
