import { creditsOf } from './credit.ts';
import { ENDINGS } from './endings.ts';
import { finisherOf, type Game, livesLost } from './game.ts';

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
  /** The answers that a moderator skipped. */
  skipped?: readonly string[];
  /** Set when it ends between rounds. */
  ending?: 'stopped' | 'timedOut';
  /** Set when no round can follow this one: the answers have run out, or another game has taken the channel. */
  isFinal?: boolean;
}

interface MatchStanding {
  player: string;
  points: number;
  /** What the round that has just ended did, for a player who guessed in it. */
  change?: number;
}

interface MatchResult {
  winners: string[];
  recap: Played[];
  /** Why it ended between rounds, if it did. */
  ending?: Match['ending'] | 'outOfWords';
  offersTieBreak: boolean;
}

export interface MatchView {
  round: number;
  rounds: number;
  /** Over the rounds that have ended, best first. */
  standings: MatchStanding[];
  result?: MatchResult;
}

function playedOf(game: Game): Played {
  const points = Object.fromEntries(creditsOf(game).map((credit) => [credit.player, credit.netPoints]));
  const finisher = finisherOf(game);
  return {
    answer: game.candidates[0].answer,
    isSolved: Boolean(finisher),
    finisher,
    points,
    livesLost: livesLost(game),
  };
}

function hasRoundsLeft({ earlier, rounds, ending }: Match, game: Game): boolean {
  if (ending || !game.ending) return false;
  return { goesOn: earlier.length + 1 < rounds, repeatsRound: true, ends: false }[ENDINGS[game.ending].match];
}

export const isBetweenRounds = (match: Match, game: Game): boolean => !match.isFinal && hasRoundsLeft(match, game);

const counts = ({ ending }: Game) => ending !== undefined && ENDINGS[ending].counts;

/** The match as its next round begins. */
export function afterRound(match: Match, game: Game, listName: string | undefined): Match {
  if (counts(game)) return { ...match, earlier: [...match.earlier, { ...playedOf(game), listName }] };
  return { ...match, skipped: [...(match.skipped ?? []), game.candidates[0].answer] };
}

/** Makes the round that is beginning the last, however the match had ended. */
export function asTieBreak(match: Match): Match {
  return { ...match, rounds: match.earlier.length + 1, ending: undefined };
}

function standingsAfter(played: readonly Played[], latest: Played | undefined): MatchStanding[] {
  const totals = new Map<string, number>();
  for (const [player, points] of played.flatMap((round) => Object.entries(round.points))) {
    totals.set(player, (totals.get(player) ?? 0) + points);
  }
  return [...totals]
    .map(([player, points]) => ({ player, points, change: latest?.points[player] }))
    .sort((a, b) => b.points - a.points);
}

export function viewOfMatch(match: Match, game: Game, isBlocked: (player: string) => boolean): MatchView {
  const { earlier, rounds, isFinal } = match;
  const latest = counts(game) ? playedOf(game) : undefined;
  const recap = earlier.concat(latest ?? []);
  const standings = standingsAfter(recap, latest).filter(({ player }) => !isBlocked(player));
  const view = { round: earlier.length + 1, rounds, standings };
  if (!game.ending || isBetweenRounds(match, game)) return view;
  const winners = standings
    .filter(({ points }) => points > 0 && points === standings[0]?.points)
    .map(({ player }) => player);
  const ending = hasRoundsLeft(match, game) ? 'outOfWords' : match.ending;
  return { ...view, result: { winners, recap, ending, offersTieBreak: winners.length > 1 && !isFinal } };
}
