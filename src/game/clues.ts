import type { Game } from './game.ts';
import { LANGUAGES, type Language } from './languages.ts';
import { rulesOf } from './modes.ts';
import { lettersOf, WORD } from './spelling.ts';

const BLANK = '…';
const STEM_LETTERS = 4;

/** Which of `words` hold the answer, alone (`bobcat`) or together (`ice cream`). */
function placesSpelling(answer: string, words: readonly string[]): Set<number> {
  const places = new Set<number>();
  words.forEach((word, first) => {
    let run = word;
    let last = first;
    while (run.length < answer.length && last + 1 < words.length) run += words[++last];
    if (!word.includes(answer) && !run.startsWith(answer)) return;
    for (let place = first; place <= last; place++) places.add(place);
  });
  return places;
}

const isClueFree = (game: Game): boolean => Boolean(game.hasFreeClue) || rulesOf(game).hasSetter;

const isSmall = (letters: string, language: Language) =>
  letters.length <= 1 || LANGUAGES[language].smallWords.has(letters);

/** How a word starts, as a whole and after each apostrophe: `l'arbre` is a relative of `arbres`. */
function stemsOf(word: string, language: Language): string[] {
  const spellings = [word, ...word.split(/['’]/)].map((part) => lettersOf(part, language));
  return spellings.filter((letters) => !isSmall(letters, language)).map((letters) => letters.slice(0, STEM_LETTERS));
}

/** The meaning with the answer blanked, and for a hint its relatives too; or nothing, if nothing useful is left. */
export function clueOf(game: Game): string | undefined {
  const { language } = game;
  const { answer, meaning = '' } = game.candidates[0];
  const letters = lettersOf(answer, language);
  const stems = isClueFree(game)
    ? []
    : [letters, ...(answer.match(WORD) ?? [])].flatMap((word) => stemsOf(word, language));
  const words = meaning.match(WORD) ?? [];
  const spelling = placesSpelling(
    letters,
    words.map((word) => lettersOf(word, language)),
  );
  const isRelative = (word: string) => stemsOf(word, language).some((stem) => stems.includes(stem));
  let place = 0;
  const clue = meaning.replace(WORD, (word) => (spelling.has(place++) || isRelative(word) ? BLANK : word));
  const unlessSmall = (word: string) => (isSmall(lettersOf(word, language), language) ? '' : word);
  const telling = isClueFree(game) ? clue : clue.replace(WORD, unlessSmall);
  return /[^\p{P}\s]/u.test(telling) ? clue : undefined;
}

export function showsClue(game: Game): boolean {
  return isClueFree(game) || game.moves.some((move) => move.kind === 'hint');
}
