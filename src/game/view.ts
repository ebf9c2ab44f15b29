import { clueOf, showsClue } from './clues.ts';
import { type Credit, creditsOf } from './credit.ts';
import { answerCells, type Ending, type Entry, type Game, knownLetters, livesLeft } from './game.ts';
import { LANGUAGES } from './languages.ts';
import { maskOf } from './spelling.ts';

export interface Result extends Entry {
  ending: Ending;
  credits: Credit[];
}

/** All that players may see. It is built from permitted fields, so nothing drawn from it can leak a live answer. */
export interface View extends Pick<Game, 'mode' | 'language' | 'lives' | 'starter' | 'startedAt' | 'moves'> {
  mask: string;
  letterCount: number;
  livesLeft: number;
  found: string[];
  missed: string[];
  clue?: string;
  result?: Result;
}

export function viewOf(game: Game): View {
  const { mode, language, lives, starter, startedAt, moves, ending } = game;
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
    mask: maskOf(cells, known),
    letterCount: cells.filter((cell) => cell.letter).length,
    livesLeft: livesLeft(game),
    found: tried.filter(isInAnswer),
    missed: tried.filter((letter) => !isInAnswer(letter)),
    clue: showsClue(game) ? clueOf(game) : undefined,
    result: ending && { ...game.candidates[0], ending, credits: creditsOf(game) },
  };
}
