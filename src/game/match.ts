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
  /** Set once anyone but its starter has moved, which `earlier` does not tell of a skipped word or a hint. */
  othersHaveMoved?: boolean;
  /** In a tie-break, those who were tied. Only they play, and only they can win. */
  tied?: readonly string[];
  /** Set when it ends between rounds. */
  ending?: 'stopped' | 'timedOut';
  /** Set when no round can follow this one: the answers have run out, or another game has taken the channel. */
  isFinal?: boolean;
}

interface MatchStanding {
  player: string;
  points: number;
  /** Equal points share a place. */
  place: number;
  /** False in a tie-break, for those who were not tied. */
  canWin: boolean;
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
  isTieBreak: boolean;
  /** Over the rounds that have ended, best first. Those who can win come before the others. */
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
  const othersHaveMoved = match.othersHaveMoved || game.moves.some(({ player }) => player !== match.starter);
  if (counts(game)) return { ...match, othersHaveMoved, earlier: [...match.earlier, { ...playedOf(game), listName }] };
  return { ...match, othersHaveMoved, skipped: [...(match.skipped ?? []), game.candidates[0].answer] };
}

/** Makes the round that is beginning the last, however the match had ended. */
export function asTieBreak(match: Match, tied: readonly string[]): Match {
  return { ...match, tied, rounds: match.earlier.length + 1, ending: undefined };
}

export const isContender = ({ tied }: Match, player: string): boolean => tied?.includes(player) ?? true;

function totalsOf(played: readonly Played[]): [player: string, points: number][] {
  const totals = new Map<string, number>();
  for (const [player, points] of played.flatMap((round) => Object.entries(round.points))) {
    totals.set(player, (totals.get(player) ?? 0) + points);
  }
  return [...totals];
}

function placed(rows: Omit<MatchStanding, 'place'>[]): MatchStanding[] {
  type Row = (typeof rows)[number];
  const compare = (a: Row, b: Row) => Number(b.canWin) - Number(a.canWin) || b.points - a.points;
  const bestFirst = rows.toSorted(compare);
  return bestFirst.map((row) => ({ ...row, place: bestFirst.findIndex((other) => compare(other, row) === 0) + 1 }));
}

/** Those who are not ranked have no place, and cannot win. `round/ranking.ts` says who is. */
export function viewOfMatch(match: Match, game: Game, isRanked: (player: string) => boolean): MatchView {
  const { earlier, rounds, isFinal, tied } = match;
  const latest = counts(game) ? playedOf(game) : undefined;
  const recap = earlier.concat(latest ?? []);
  const standings = placed(
    totalsOf(recap)
      .filter(([player]) => isRanked(player))
      .map(([player, points]) => ({
        player,
        points,
        canWin: isContender(match, player),
        change: latest?.points[player],
      })),
  );
  const view = { round: earlier.length + 1, rounds, isTieBreak: Boolean(tied), standings };
  if (!game.ending || isBetweenRounds(match, game)) return view;
  // The tied had more than zero when they tied, and one of them wins whatever the tie-break costs them.
  const winners = standings
    .filter(({ place, canWin, points }) => place === 1 && canWin && (points > 0 || tied))
    .map(({ player }) => player);
  const ending = hasRoundsLeft(match, game) ? 'outOfWords' : match.ending;
  return { ...view, result: { winners, recap, ending, offersTieBreak: winners.length > 1 && !isFinal } };
}
