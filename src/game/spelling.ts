import { LANGUAGES, type Language } from './languages.ts';

/** One place on the board. Spaces, digits and punctuation have no `letter`, and show from the start. */
export interface Cell {
  shown: string;
  letter?: string;
}

export const HIDDEN = '_';
export const WORD = /[\p{L}\p{M}]+/gu;

const LIGATURES: Record<string, string> = { ß: 'ss', œ: 'oe', æ: 'ae' };
// Unicode does not take these apart, as it does a letter with an accent.
const STROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ŧ: 't', ı: 'i' };
// Modifier letters are left out: they are mostly apostrophes.
const LETTER = /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}]/u;
const MARKS = /\p{M}/gu;
const LAST_CYRILLIC = '\u04ff';
const spelt: Partial<Record<Language, Map<string, Cell[]>>> = {};

function baseOf(letter: string): string {
  const bare = letter.normalize('NFD').replace(MARKS, '');
  return STROKED[bare] ?? bare;
}

function spell(character: string, language: Language): Cell[] {
  if (character === HIDDEN) return [{ shown: ' ' }];
  if (!LETTER.test(character)) return [...character.replace(MARKS, '')].map((shown) => ({ shown }));
  const lower = character.normalize('NFKC').toLowerCase().replace(MARKS, '');
  return [...(LIGATURES[lower] ?? lower)].map((part) => ({
    shown: part.toUpperCase(),
    letter: LANGUAGES[language].letters.includes(part) ? part : baseOf(part),
  }));
}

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

export function wordsOf(text: string, language: Language): string[] {
  return (text.match(WORD) ?? []).map((word) => lettersOf(word, language));
}

export function isInAlphabet(letters: string, language: Language): boolean {
  return [...letters].every((letter) => LANGUAGES[language].letters.includes(letter));
}

export function maskOf(cells: readonly Cell[], known: ReadonlySet<string>): string {
  return cells.reduce((mask, { shown, letter }) => mask + (!letter || known.has(letter) ? shown : HIDDEN), '');
}
