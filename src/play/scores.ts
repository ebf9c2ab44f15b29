import { dayOf, earliestDayOfStreak, type Period } from '../game/calendar.ts';
import { DAILY_GRACE_MS } from '../game/moves.ts';
import { longestDailyStreak } from '../store/daily.ts';
import type { Database } from '../store/engine/database.ts';
import { erasePlayer, eraseStats } from '../store/erase.ts';
import type { RoundKey } from '../store/owed.ts';
import { loadScore, rename, type Score, type Standing, standingOf, topTen } from '../store/scores.ts';
import { type DailyTable, loadDailyTables, loadWinners, type Winners } from '../store/shares.ts';
import { Queue } from '../support/queue.ts';
import type { Origin } from './origin.ts';

export interface Stats {
  score?: Score;
  dailyStreak: number;
}

export class Scores {
  /** Forgetting searches every round, so many at once would add up. */
  readonly #forgetting = new Queue();

  constructor(
    private readonly database: Database,
    private readonly now: () => number,
    /** Says that a board may be owed. */
    private readonly wake: () => void,
  ) {}

  of(player: string, { scope }: Origin): Promise<Stats> {
    // A streak is alive for as long as a word that would continue it can still be played.
    const lastChance = earliestDayOfStreak(dayOf(this.now() - DAILY_GRACE_MS));
    return this.database.run(async (sql) => ({
      score: await loadScore(sql, scope, player, this.now()),
      dailyStreak: await longestDailyStreak(sql, player, lastChance),
    }));
  }

  leaderboard({ scope, player, name }: Origin, period: Period): Promise<{ top: Standing[]; own?: Standing }> {
    return this.database.run(async (sql) => {
      const own = await standingOf(sql, scope, player, period, this.now());
      if (own && own.name !== name) await rename(sql, scope, player, name);
      return { top: await topTen(sql, scope, period, this.now()), own };
    });
  }

  /** The tables of the daily word that was new at `time`, one for each language. */
  dailyTables({ scope }: Origin, time: number, rows: number): Promise<DailyTable[]> {
    return this.database.run((sql) => loadDailyTables(sql, scope, dayOf(time), rows));
  }

  winnersOfDayBefore({ scope }: Origin, time: number, rows: number): Promise<Winners[]> {
    return this.database.run((sql) => loadWinners(sql, scope, dayOf(time) - 1, rows));
  }

  /** Clears one player's stats in a server, or everyone's. */
  reset({ scope }: Origin, player: string | undefined): Promise<void> {
    return eraseStats(this.database, scope, player);
  }

  /** Gives the rounds whose boards are to be redrawn. */
  forget({ player }: Origin): Promise<RoundKey[]> {
    return this.#forgetting.run(() => erasePlayer(this.database, player, this.now())).finally(this.wake);
  }
}
