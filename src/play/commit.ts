import { dayOf, earliestDayOfStreak } from '../game/calendar.ts';
import { NOTABLE_STREAK, streakAfter } from '../game/credit.ts';
import { ENDINGS } from '../game/endings.ts';
import type { Match } from '../game/match.ts';
import { rulesOf } from '../game/modes.ts';
import { isOwnerForgotten, withoutTraces } from '../round/forgetting.ts';
import { awaitsNextRound, type ChannelRound, isInLaterRound, isRunning, type Round } from '../round/round.ts';
import { loadChannel, saveChannel } from '../store/channels.ts';
import { loadDailyStreak, saveDailyStreak } from '../store/daily.ts';
import { park, type Stamp } from '../store/owed.ts';
import { bookResult } from '../store/results.ts';
import { annotateRound, lockRound, replaceRound, statusOf } from '../store/rounds.ts';
import type { Sql } from '../store/schema.ts';
import { bookScores } from '../store/scores.ts';
import { remember } from '../words/draw.ts';

interface Results {
  streakBefore: number;
  streak: number;
  write(transaction: Sql): Promise<void>;
}

/** An unranked or skipped game, or one where the bot is a guest, changes no points or streak. */
async function channelResults(sql: Sql, round: ChannelRound, now: number): Promise<Results | undefined> {
  const { game } = round;
  if (!game.ending || !rulesOf(game).earnsPoints) return undefined;
  const { counts } = ENDINGS[game.ending];
  const isRanked = counts && !round.isGuest && !game.isUnranked;
  const channel = await loadChannel(sql, round.channelId);
  const streak = isRanked ? streakAfter(game, channel.streak) : channel.streak;
  const write = async (transaction: Sql) => {
    await saveChannel(transaction, round, { streak, recent: remember(channel.recent, game.candidates[0]) }, now);
    if (isRanked) await bookScores(transaction, round, now);
    if (counts) await bookResult(transaction, round);
  };
  return isRanked ? { streakBefore: channel.streak, streak, write } : { streakBefore: 0, streak: 0, write };
}

async function dailyResults(sql: Sql, { scope, game }: Round): Promise<Results | undefined> {
  const { language } = game;
  const day = dayOf(game.startedAt);
  const last = await loadDailyStreak(sql, scope, language);
  const streakBefore = last && last.day >= earliestDayOfStreak(day) ? last.streak : 0;
  const streak = game.ending === 'won' ? streakBefore + 1 : 0;
  if (streak === streakBefore || (last && last.day > day)) return undefined;
  return {
    streakBefore,
    streak,
    write: (transaction) => saveDailyStreak(transaction, { scope, language, day, streak }),
  };
}

async function resultsOf(sql: Sql, round: Round, now: number): Promise<Results | undefined> {
  if (round.kind === 'channel') return channelResults(sql, round, now);
  if (round.kind === 'daily') return dailyResults(sql, round);
  return { streakBefore: 0, streak: 0, write: (transaction) => bookResult(transaction, round) };
}

/**
 * A round that gives way is kept until its board is drawn. A match's last round is kept for longer, since a block or a
 * `forget` may yet change its winner. A match that was between rounds ends as if it had been stopped.
 */
async function setAside(sql: Sql, previous: ChannelRound, next: Round, now: number): Promise<void> {
  if (!previous.match || isInLaterRound(next)) return park(sql, previous, 'leaving');
  const isStopped = awaitsNextRound(previous);
  const match: Match = { ...previous.match, isFinal: true, ...(isStopped && { ending: 'stopped' }) };
  const last = withoutTraces({ ...previous, match, revision: previous.revision + Number(isStopped) });
  await park(sql, last, statusOf(last), isStopped ? now : undefined);
}

function commitSuccessor(sql: Sql, previous: Round, round: Round, stamp: Stamp) {
  return sql.transaction().execute(async (transaction) => {
    if (!(await lockRound(transaction, previous))) return undefined;
    if (previous.kind === 'channel') await setAside(transaction, previous, round, stamp.now);
    // A solo word that is left for another run was given up.
    else if (isRunning(previous)) await bookResult(transaction, previous);
    await replaceRound(transaction, previous, round, stamp);
    return round;
  });
}

function commitEnding(sql: Sql, previous: Round | undefined, round: Round, results: Results, stamp: Stamp) {
  const { streakBefore, streak } = results;
  const brokenStreak = streak === 0 && streakBefore >= NOTABLE_STREAK ? streakBefore : undefined;
  const booked = { ...round, streak, brokenStreak };
  return sql.transaction().execute(async (transaction) => {
    if (!(await replaceRound(transaction, previous, booked, stamp))) return undefined;
    await results.write(transaction);
    return booked;
  });
}

/** Stores a round, and all that goes with it, in one transaction. Writes and gives nothing if the slot has moved on. */
export async function commit(sql: Sql, previous: Round | undefined, next: Round, stamp: Stamp) {
  if (previous && previous.id !== next.id) return commitSuccessor(sql, previous, next, stamp);
  const round = withoutTraces(next);
  const isBooked = justEnded(previous, next) && !isOwnerForgotten(next);
  const results = isBooked && (await resultsOf(sql, round, stamp.now));
  if (results) return commitEnding(sql, previous, round, results, stamp);
  return (await replaceRound(sql, previous, round, stamp)) ? round : undefined;
}

export type Booking = (transaction: Sql, round: Round) => Promise<void>;

/** Like `commit`, for a change that no board shows. */
export function commitUnseen(sql: Sql, previous: Round, round: Round, book?: Booking) {
  if (!book) return annotateRound(sql, previous, round);
  return sql.transaction().execute(async (transaction) => {
    const written = await annotateRound(transaction, previous, round);
    if (written) await book(transaction, written);
    return written;
  });
}

export function justEnded(previous: Round | undefined, round: Round): boolean {
  return Boolean(round.game.ending) && !previous?.game.ending;
}
