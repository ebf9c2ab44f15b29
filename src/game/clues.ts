import type { Game } from './game.ts';
import { LANGUAGES } from './languages.ts';
import { rulesOf } from './modes.ts';
import { lettersOf, WORD, wordsOf } from './spelling.ts';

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

/** The meaning with the answer blanked, and for a hint its relatives too; or nothing, if nothing useful is left. */
export function clueOf(game: Game): string | undefined {
  const { language } = game;
  const { answer, meaning = '' } = game.candidates[0];
  const isSmall = (word: string) => word.length === 1 || LANGUAGES[language].smallWords.has(word);
  const stemOf = (word: string) => word.slice(0, STEM_LETTERS);
  const letters = lettersOf(answer, language);
  const stems = isClueFree(game)
    ? []
    : [letters, ...wordsOf(answer, language).filter((word) => !isSmall(word))].map(stemOf);
  const words = wordsOf(meaning, language);
  const spelling = placesSpelling(letters, words);
  const isBlanked = words.map((word, place) => spelling.has(place) || (!isSmall(word) && stems.includes(stemOf(word))));
  let place = 0;
  const clue = meaning.replace(WORD, (word) => (isBlanked[place++] ? BLANK : word));
  const telling = isClueFree(game)
    ? clue
    : clue.replace(WORD, (word) => (isSmall(lettersOf(word, language)) ? '' : word));
  return /[^\p{P}\s]/u.test(telling) ? clue : undefined;
}

export function showsClue(game: Game): boolean {
  return isClueFree(game) || game.moves.some((move) => move.kind === 'hint');
}
