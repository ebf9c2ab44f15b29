import type { Period } from '../game/calendar.ts';
import type { Database } from '../store/database.ts';
import { erasePlayer } from '../store/erase.ts';
import { loadScore, type Score, type Standing, standingOf, topTen } from '../store/scores.ts';
import { Queue } from '../support/queue.ts';
import type { Origin } from './origin.ts';

export class Scores {
  /** Forgetting searches every round, so many at once would add up. */
  readonly #forgetting = new Queue();

  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {}

  of(player: string, { scope }: Origin): Promise<Score | undefined> {
    return this.database.run((sql) => loadScore(sql, scope, player, 'all', this.now()));
  }

  leaderboard({ scope, player }: Origin, period: Period): Promise<{ top: Standing[]; own?: Standing }> {
    return this.database.run(async (sql) => ({
      top: await topTen(sql, scope, period, this.now()),
      own: await standingOf(sql, scope, player, period, this.now()),
    }));
  }

  forget({ player }: Origin): Promise<void> {
    return this.#forgetting.run(() => erasePlayer(this.database, player));
  }
}
