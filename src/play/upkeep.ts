import { setImmediate } from 'node:timers/promises';
import { DAY_MS } from '../game/calendar.ts';
import type { Database } from '../store/database.ts';
import { eraseOutdated, eraseServer } from '../store/erase.ts';
import { overdueSlots } from '../store/rounds.ts';
import { loadDepartures, saveServers } from '../store/servers.ts';
import type { Shards } from '../support/shards.ts';
import type { Turns } from './turns.ts';

const GRACE_MS = 7 * DAY_MS;
const BATCH = 500;

/** What time does to stored data. SQLite never yields by itself, so each loop here makes room for presses. */
export class Upkeep {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly shards: Shards,
    private readonly now: () => number,
  ) {}

  /** Their endings are then owed, and drawn like any other that is. One that fails does not hold up the rest. */
  async endOverdueGames(idleMs: number): Promise<void> {
    const failures: unknown[] = [];
    for (let endedAny = true; endedAny; ) {
      endedAny = false;
      for (const slot of await this.database.run((sql) => overdueSlots(sql, this.shards, idleMs, this.now()))) {
        const outcome = await this.turns.timeOut(slot, idleMs).catch((error) => void failures.push(error));
        if (outcome && !outcome.refusal) endedAny = true;
        await setImmediate();
      }
    }
    if (failures.length > 0) throw failures[0];
  }

  async notePresence(guildIds: readonly string[], isPresent: boolean): Promise<void> {
    const left_at = isPresent ? null : this.now();
    for (let first = 0; first < guildIds.length; first += BATCH) {
      await this.database.run((sql) => saveServers(sql, guildIds.slice(first, first + BATCH), { left_at }));
      await setImmediate();
    }
  }

  /** Catches up with joins and removals that no event told of, then erases the servers that are long gone. */
  async reviewServers(present: ReadonlyMap<string, unknown>): Promise<void> {
    const departures = await this.database.run((sql) => loadDepartures(sql, this.shards));
    const arrivals = [...present.keys()].filter((guildId) => departures.get(guildId) !== null);
    await this.notePresence(arrivals, true);
    for (const [guildId, leftAt] of departures) {
      if (present.has(guildId)) continue;
      if (leftAt === null) await this.notePresence([guildId], false);
      else if (this.now() - leftAt >= GRACE_MS) await eraseServer(this.database, guildId);
      await setImmediate();
    }
  }

  eraseOutdated(): Promise<void> {
    return eraseOutdated(this.database, this.now());
  }
}
