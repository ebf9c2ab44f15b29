import { clueOf, showsClue } from './clues.ts';
import { type Credit, creditsOf } from './credit.ts';
import { ENDINGS, type Ending } from './endings.ts';
import { answerCells, type Entry, finisherOf, type Game, knownLetters, livesLeft } from './game.ts';
import { LANGUAGES, languageOf, type TranslatedLanguage } from './languages.ts';
import { type Cell, maskOf, wordLengthsOf } from './spelling.ts';

export interface Result extends Entry {
  finisher?: string;
  credits: Credit[];
}

/** All that players may see. It is built from permitted fields, so nothing drawn from it can leak a live answer. */
export interface View
  extends Pick<Game, 'mode' | 'language' | 'lives' | 'starter' | 'startedAt' | 'moves' | 'isUnranked'> {
  /** The language of the board's sentences. */
  textLanguage: TranslatedLanguage;
  mask: string;
  /** The number of letters in each word. */
  lengths: number[];
  livesLeft: number;
  found: string[];
  missed: string[];
  /** Where the letter of the last move stands, counting letters from 1. */
  lastPlaces: number[];
  clue?: string;
  ending?: Ending;
  /** Missing while the game runs, and after an ending that keeps the answer hidden. */
  result?: Result;
}

function placesOf(letter: string | undefined, cells: readonly Cell[]): number[] {
  return cells.filter((cell) => cell.letter).flatMap((cell, index) => (cell.letter === letter ? [index + 1] : []));
}

const resultOf = (game: Game): Result => ({
  ...game.candidates[0],
  finisher: finisherOf(game),
  credits: creditsOf(game),
});

export function viewOf(whole: Game): View {
  const isVoid = whole.ending && !ENDINGS[whole.ending].showsAnswer;
  // The letters that were found could give the answer away.
  const game = isVoid ? { ...whole, moves: [] } : whole;
  const result = game.ending && !isVoid ? resultOf(game) : undefined;
  const { mode, language, lives, starter, startedAt, moves, isUnranked, ending } = game;
  const cells = answerCells(game);
  const known = knownLetters(game);
  const tried = LANGUAGES[language].letters.filter((letter) => known.has(letter));
  const isInAnswer = (letter: string) => cells.some((cell) => cell.letter === letter);
  return {
    mode,
    language,
    lives,
    starter,
    startedAt,
    moves,
    isUnranked,
    textLanguage: languageOf(language, game.fallbackLanguage),
    mask: result ? cells.map((cell) => cell.shown).join('') : maskOf(cells, known),
    lengths: wordLengthsOf(cells),
    livesLeft: livesLeft(game),
    found: tried.filter(isInAnswer),
    missed: tried.filter((letter) => !isInAnswer(letter)),
    lastPlaces: placesOf(moves.at(-1)?.letters, cells),
    clue: showsClue(game) && !isVoid ? clueOf(game) : undefined,
    ending,
    result,
  };
}
