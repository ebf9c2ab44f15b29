import type { Database } from '../store/engine/database.ts';
import { eraseOutdated } from '../store/erase.ts';
import { nextTimeOut, overdueSlots } from '../store/rounds.ts';
import type { Shards } from '../support/shards.ts';
import type { Turns } from './turns.ts';

/** What time does to stored games. */
export class Upkeep {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly now: () => number,
  ) {}

  /**
   * Gives the time when the next game will be overdue. The endings are owed, and drawn like any other that is. One that
   * fails does not hold up the rest.
   */
  async endOverdueGames(shards: Shards, idleMs: number): Promise<number> {
    const failures: unknown[] = [];
    for (let endedAny = true; endedAny; ) {
      endedAny = false;
      for (const slot of await this.database.run((sql) => overdueSlots(sql, shards, idleMs, this.now()))) {
        const outcome = await this.turns.timeOut(slot, idleMs).catch((error) => void failures.push(error));
        if (outcome?.result === 'changed') endedAny = true;
      }
    }
    if (failures.length > 0) throw failures[0];
    return this.database.run((sql) => nextTimeOut(sql, shards, idleMs));
  }

  eraseOutdated(): Promise<void> {
    return eraseOutdated(this.database, this.now());
  }
}
