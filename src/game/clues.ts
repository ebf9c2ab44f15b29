import type { Game } from './game.ts';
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

/** The meaning with the answer blanked, and its relatives too unless a player wrote it as a challenge's clue. */
export function clueOf({ candidates, language, mode }: Game): string | undefined {
  const { answer, meaning = '' } = candidates[0];
  const letters = lettersOf(answer, language);
  const words = wordsOf(meaning, language);
  const spelling = placesSpelling(letters, words);
  const stemOf = (word = '') => word.slice(0, STEM_LETTERS);
  const stems = rulesOf({ mode }).hasSetter ? [] : [letters, ...wordsOf(answer, language)].map(stemOf);
  const givesAway = (place: number) => spelling.has(place) || stems.includes(stemOf(words[place]));
  let place = 0;
  const clue = meaning.replace(WORD, (word) => (givesAway(place++) ? BLANK : word));
  return /[^\p{P}\s]/u.test(clue) ? clue : undefined;
}

export function showsClue(game: Game): boolean {
  return rulesOf(game).hasSetter || game.moves.some((move) => move.kind === 'hint');
}
