import { type Game, isGuess, type Move } from './game.ts';

export interface Credit {
  player: string;
  /** What the hits earned, which the server's stats count. */
  points: number;
  /** The same less the cost of the misses, which a match counts. */
  netPoints: number;
  guesses: number;
  hits: Move[];
}

const totalOf = (moves: Move[]) => moves.reduce((sum, move) => sum + move.points, 0);

/** What each player who guessed has earned, best first. */
export function creditsOf(game: Game): Credit[] {
  const guesses = game.moves.filter(isGuess);
  const credits = [...new Set(guesses.map((move) => move.player))].map((player) => {
    const own = guesses.filter((move) => move.player === player);
    const hits = own.filter((move) => move.cells > 0);
    return { player, points: totalOf(hits), netPoints: totalOf(own), guesses: own.length, hits };
  });
  return credits.sort((a, b) => b.points - a.points);
}

/** One win is no streak yet. */
export const NOTABLE_STREAK = 2;

/** A win extends a streak, and any other ending after a guess breaks it. */
export function streakAfter(game: Game, streak: number): number {
  if (game.ending === 'won') return streak + 1;
  return game.moves.some(isGuess) ? 0 : streak;
}
