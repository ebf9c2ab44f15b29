import type { Ending } from './endings.ts';
import type { Language, TranslatedLanguage } from './languages.ts';
import type { Mode } from './modes.ts';
import { type Cell, cellsOf } from './spelling.ts';

export const LIVES = { fewest: 3, usual: 7, most: 10 };

export interface Entry {
  answer: string;
  meaning?: string;
}

export type Candidates = readonly [Entry, ...Entry[]];

export interface Move {
  kind: 'letter' | 'word' | 'hint';
  player: string;
  at: number;
  /** What was guessed, or the letter that a hint gave. Empty for a hint that gave the meaning. */
  letters: string;
  /** How many cells it revealed. */
  cells: number;
  /** What it earned, or below zero what it costs in a match. It is stored, so a change of rules rescores no game. */
  points: number;
  /** A wrong word as it may be shown. An obscene one has none, nor has a muted member's. */
  echo?: string;
}

/** A game is its candidates and its moves; everything else is derived. Only an evil game has several candidates. */
export interface Game {
  mode: Mode;
  language: Language;
  /** The language of its sentences, if its own has an alphabet only. */
  fallbackLanguage?: TranslatedLanguage;
  lives: number;
  candidates: Candidates;
  /** In a challenge, the setter. */
  starter: string;
  startedAt: number;
  /** The players of the game that it follows, who count as playing from its start. */
  company?: readonly string[];
  moves: readonly Move[];
  /** Whether the meaning shows from the start. */
  hasFreeClue?: boolean;
  /** Set when the answer was too easy to foresee, so that nothing is booked. */
  isUnranked?: boolean;
  ending?: Ending;
  /** When someone stopped or skipped it, or stopped its match. */
  stoppedAt?: number;
}

export type Setup = Omit<Game, 'starter' | 'startedAt' | 'moves' | 'ending' | 'stoppedAt'>;

export function newGame(setup: Setup, starter: string, now: number): Game {
  return { starter, startedAt: now, moves: [], ...setup };
}

export const isGuess = (move: Move): boolean => move.kind !== 'hint';
export const isMiss = (move: Move): boolean => move.kind === 'hint' || move.cells === 0;
export const livesLost = (game: Game): number => game.moves.filter(isMiss).length;
export const livesLeft = (game: Game): number => game.lives - livesLost(game);
export const lastActiveAt = (game: Game): number => game.stoppedAt ?? game.moves.at(-1)?.at ?? game.startedAt;
export const finisherOf = (game: Game): string | undefined =>
  game.ending === 'won' ? game.moves.at(-1)?.player : undefined;
export const answerCells = (game: Game): Cell[] => cellsOf(game.candidates[0].answer, game.language);

/** Every letter that was tried or given, and all of a solved answer's. */
export function knownLetters(game: Game): Set<string> {
  const known = new Set<string>();
  for (const { kind, letters, cells } of game.moves) {
    if (kind !== 'word' || cells > 0) for (const letter of letters) known.add(letter);
  }
  return known;
}

/** The letter of each cell that is still hidden. */
export function hiddenLetters(game: Game): string[] {
  const known = knownLetters(game);
  const hidden: string[] = [];
  for (const { letter } of answerCells(game)) if (letter && !known.has(letter)) hidden.push(letter);
  return hidden;
}

export function isNonEmpty<T>(items: readonly T[]): items is readonly [T, ...T[]] {
  return items.length > 0;
}
