import { answerCells, type Game, hiddenLetters, type Move } from './game.ts';
import { LANGUAGES, type Language } from './languages.ts';
import { wordLengthsOf } from './spelling.ts';

const COMMONEST_LETTERS = 9;
/** A message holds five rows of five controls. The menu of the other letters takes one row, and Solve one place. */
export const LETTER_BUTTONS = 19;

const POINTS_FOR_FINISHING = 3;
/** At 2, the first guess of a round would be a losing bet, and nobody would open. */
export const COST_OF_A_MISS = 1;

/** A letter earns more the rarer it is, however many cells it fills. */
export function pointsForLetter(letter: string, language: Language): number {
  const rank = LANGUAGES[language].commonestFirst.indexOf(letter);
  if (rank < COMMONEST_LETTERS) return 1;
  return rank < LETTER_BUTTONS ? 2 : 3;
}

type Unscored = Omit<Move, 'points'>;

/** A phrase holds nearly all of the commonest letters, so finding another of them takes no reading. */
function isFurtherCommonLetterInPhrase(move: Unscored, game: Game): boolean {
  const isCommonFind = ({ kind, player, letters, cells }: Unscored) =>
    kind === 'letter' && player === move.player && cells > 0 && pointsForLetter(letters, game.language) === 1;
  return isCommonFind(move) && game.moves.some(isCommonFind) && wordLengthsOf(answerCells(game)).length > 1;
}

/** What `move` earns as the next move of `game`. */
export function pointsFor(move: Unscored, game: Game): number {
  if (move.kind === 'hint') return 0;
  if (move.cells === 0) return -COST_OF_A_MISS;
  const hidden = hiddenLetters(game);
  const bonus = move.cells === hidden.length ? POINTS_FOR_FINISHING : 0;
  if (isFurtherCommonLetterInPhrase(move, game)) return bonus;
  const found = [...new Set(hidden)].filter((letter) => move.letters.includes(letter));
  return found.reduce((sum, letter) => sum + pointsForLetter(letter, game.language), bonus);
}
