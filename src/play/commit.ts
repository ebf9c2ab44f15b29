import { dayOf } from '../game/calendar.ts';
import { streakAfter } from '../game/credit.ts';
import { rulesOf } from '../game/modes.ts';
import { loadChannel, saveChannel } from '../store/channels.ts';
import { loadDailyStreak, saveDailyStreak } from '../store/daily.ts';
import type { Round } from '../store/json.ts';
import { parkIfOwed } from '../store/owed.ts';
import { replaceRound } from '../store/rounds.ts';
import type { Sql } from '../store/schema.ts';
import { bookScores } from '../store/scores.ts';
import { remember } from '../words/draw.ts';

interface Results {
  streak: number;
  write(transaction: Sql): Promise<void>;
}

async function channelResults(sql: Sql, { slot, scope, game }: Round, now: number): Promise<Results> {
  const channel = await loadChannel(sql, slot);
  const streak = streakAfter(game, channel.streak);
  const write = async (transaction: Sql) => {
    await saveChannel(transaction, slot, scope, { streak, recent: remember(channel.recent, game.candidates[0]) });
    await bookScores(transaction, scope, game, now);
  };
  return { streak, write };
}

/** Only wins are stored: a day without one breaks the streak by leaving a gap. */
async function dailyResults(sql: Sql, { scope, game }: Round): Promise<Results | undefined> {
  if (game.ending !== 'won') return undefined;
  const { language } = game;
  const day = dayOf(game.startedAt);
  const last = await loadDailyStreak(sql, scope, language);
  const streak = (last?.day === day - 1 ? last.streak : 0) + 1;
  return { streak, write: (transaction) => saveDailyStreak(transaction, { scope, language, day, streak }) };
}

const RESULTS = { points: channelResults, dailyStreak: dailyResults, nothing: () => undefined };

/** Stores a round, and with its ending its results, in one transaction. Gives nothing if the slot has moved on. */
export async function commit(sql: Sql, previous: Round | undefined, round: Round, now: number, owedAt: number | null) {
  if (previous && previous.id !== round.id) await parkIfOwed(sql, previous);
  const results = justEnded(previous, round) ? await RESULTS[rulesOf(round.game).earns](sql, round, now) : undefined;
  if (!results) return (await replaceRound(sql, previous, round, now, owedAt)) ? round : undefined;
  const booked = { ...round, streak: results.streak };
  return sql.transaction().execute(async (transaction) => {
    if (!(await replaceRound(transaction, previous, booked, now, owedAt))) return undefined;
    await results.write(transaction);
    return booked;
  });
}

export function justEnded(previous: Round | undefined, round: Round): boolean {
  return Boolean(round.game.ending) && !previous?.game.ending;
}
