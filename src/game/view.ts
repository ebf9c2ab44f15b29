import { clueOf, showsClue } from './clues.ts';
import { type Credit, creditsOf } from './credit.ts';
import { answerCells, type Ending, type Entry, finisherOf, type Game, knownLetters, livesLeft } from './game.ts';
import { LANGUAGES, languageOf, type TranslatedLanguage } from './languages.ts';
import { type Cell, maskOf, wordLengthsOf } from './spelling.ts';

export interface Result extends Entry {
  ending: Ending;
  isWiped: boolean;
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
  result?: Result;
}

function placesOf(letter: string | undefined, cells: readonly Cell[]): number[] {
  return cells.filter((cell) => cell.letter).flatMap((cell, index) => (cell.letter === letter ? [index + 1] : []));
}

export function viewOf(game: Game): View {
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
    mask: ending ? cells.map((cell) => cell.shown).join('') : maskOf(cells, known),
    lengths: wordLengthsOf(cells),
    livesLeft: livesLeft(game),
    found: tried.filter(isInAnswer),
    missed: tried.filter((letter) => !isInAnswer(letter)),
    lastPlaces: placesOf(moves.at(-1)?.letters, cells),
    clue: showsClue(game) ? clueOf(game) : undefined,
    result: ending && {
      ...game.candidates[0],
      ending,
      isWiped: Boolean(game.isWiped),
      finisher: finisherOf(game),
      credits: creditsOf(game),
    },
  };
}
