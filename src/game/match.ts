import { creditsOf } from './credit.ts';
import { isAbandoned } from './fair-play.ts';
import { finisherOf, type Game, livesLeft } from './game.ts';

export const ROUNDS = { fewest: 2, most: 20 };

export interface Played {
  answer: string;
  isSolved: boolean;
  finisher?: string;
  /** What each player who guessed won or lost. */
  points: Record<string, number>;
  /** These two may be unknown. */
  livesLost?: number;
  listName?: string;
}

/** A run of ordinary games. It holds those before the current one; the rest is derived from that one. */
export interface Match {
  rounds: number;
  starter: string;
  earlier: readonly Played[];
  /** Set when it ends between rounds. */
  ending?: 'stopped' | 'timedOut';
}

interface MatchStanding {
  player: string;
  points: number;
  /** What the latest of those rounds did, for a player who guessed in it. */
  change?: number;
}

export interface MatchView {
  round: number;
  rounds: number;
  /** Over the rounds that have ended, best first. */
  standings: MatchStanding[];
  result?: { winners: string[]; recap: Played[]; ending: Match['ending'] };
}

function playedOf(game: Game): Played {
  const points = Object.fromEntries(creditsOf(game).map((credit) => [credit.player, credit.netPoints]));
  const finisher = finisherOf(game);
  const livesLost = game.lives - livesLeft(game);
  return { answer: game.candidates[0].answer, isSolved: Boolean(finisher), finisher, points, livesLost };
}

export function isBetweenRounds(match: Match, { ending }: Game): boolean {
  return (ending === 'won' || ending === 'lost') && !match.ending && match.earlier.length + 1 < match.rounds;
}

export function afterRound(match: Match, game: Game, listName: string | undefined): Match {
  return { ...match, earlier: [...match.earlier, { ...playedOf(game), listName }] };
}

/** The rule for one game, over all the rounds: pressing Next round does not make the match anyone's to stop. */
export function mayStopMatch(match: Match, game: Game, player: string, now: number): boolean {
  const players = [
    ...match.earlier.flatMap(({ points }) => Object.keys(points)),
    ...game.moves.map((move) => move.player),
  ];
  return isAbandoned(game, now) || [match.starter, ...players].every((other) => other === player);
}

function standingsAfter(played: readonly Played[]): MatchStanding[] {
  const totals = new Map<string, number>();
  for (const [player, points] of played.flatMap((round) => Object.entries(round.points))) {
    totals.set(player, (totals.get(player) ?? 0) + points);
  }
  return [...totals]
    .map(([player, points]) => ({ player, points, change: played.at(-1)?.points[player] }))
    .sort((a, b) => b.points - a.points);
}

export function viewOfMatch(match: Match, game: Game): MatchView {
  const played = game.ending ? [...match.earlier, playedOf(game)] : [...match.earlier];
  const standings = standingsAfter(played);
  const view = { round: match.earlier.length + 1, rounds: match.rounds, standings };
  if (!game.ending || isBetweenRounds(match, game)) return view;
  const winners = standings
    .filter(({ points }) => points > 0 && points === standings[0]?.points)
    .map(({ player }) => player);
  return { ...view, result: { winners, recap: played, ending: match.ending } };
}
