import { LRUCache } from 'lru-cache';
import { DAY_MS } from '../game/calendar.ts';
import type { Database } from '../store/engine/database.ts';
import { eraseServer } from '../store/erase.ts';
import { loadPresences, saveServers } from '../store/servers.ts';
import { ageOf } from '../support/clock.ts';
import type { Shards } from '../support/shards.ts';

const KEPT_AFTER_REMOVAL_MS = 7 * DAY_MS;
const KEPT_WITHOUT_MEMBER_MS = 90 * DAY_MS;
const USE_NOTED_EVERY_MS = 3_600_000;
const BATCH = 500;

/** Which servers still have the bot, and so how long their data is kept. */
export class Servers {
  readonly #useNotedAt = new LRUCache<string, number>({ max: 1000 });

  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {}

  async noteMembership(guildIds: readonly string[], isMember: boolean): Promise<void> {
    const changes = { left_at: isMember ? null : this.now(), used_at: null };
    for (const guildId of guildIds) this.#useNotedAt.delete(guildId);
    for (let first = 0; first < guildIds.length; first += BATCH) {
      await this.database.run((sql) => saveServers(sql, guildIds.slice(first, first + BATCH), changes));
    }
  }

  /** A server that added only the commands never appears on the gateway, so its interactions are all that tells of it. */
  async noteUseWithoutMember(guildId: string): Promise<void> {
    const now = this.now();
    if (ageOf(this.#useNotedAt.get(guildId) ?? -Infinity, now) < USE_NOTED_EVERY_MS) return;
    await this.database.run((sql) => saveServers(sql, [guildId], { left_at: null, used_at: now }));
    this.#useNotedAt.set(guildId, now);
  }

  /** Catches up with joins and removals that no event told of, then erases the servers that are long gone. */
  async review(joined: ReadonlyMap<string, unknown>, shards: Shards): Promise<void> {
    const stored = await this.database.run((sql) => loadPresences(sql, shards));
    const members = new Set(stored.filter((row) => (row.left_at ?? row.used_at) === null).map((row) => row.scope));
    await this.noteMembership(
      [...joined.keys()].filter((guildId) => !members.has(guildId)),
      true,
    );
    for (const { scope, left_at, used_at } of stored) {
      const isUsedMeanwhile = (this.#useNotedAt.get(scope) ?? 0) > (used_at ?? 0);
      if (joined.has(scope) || isUsedMeanwhile) continue;
      if (members.has(scope)) await this.noteMembership([scope], false);
      else if (this.now() >= expiryOf(left_at, used_at)) await eraseServer(this.database, scope);
    }
  }
}

function expiryOf(leftAt: number | null, usedAt: number | null): number {
  return leftAt === null ? (usedAt ?? 0) + USE_NOTED_EVERY_MS + KEPT_WITHOUT_MEMBER_MS : leftAt + KEPT_AFTER_REMOVAL_MS;
}
