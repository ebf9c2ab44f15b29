import { GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord.js';
import type { Gateway } from './gateway.ts';

/** The servers that the bot is in. One that is only unavailable, in an outage, still counts. */
export class Membership {
  readonly #shardOf = new Map<string, number>();
  onChange: (guildId: string, isPresent: boolean) => void = () => {};

  constructor({ events }: Gateway) {
    events.on(GatewayDispatchEvents.Ready, (data, shard) => this.#startOver(data, shard));
    events.on(GatewayDispatchEvents.GuildCreate, ({ id }, shard) => {
      const isNew = !this.#shardOf.has(id);
      this.#shardOf.set(id, shard);
      if (isNew) this.onChange(id, true);
    });
    events.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }) => {
      if (!unavailable && this.#shardOf.delete(id)) this.onChange(id, false);
    });
  }

  get guilds(): ReadonlyMap<string, number> {
    return this.#shardOf;
  }

  /** A new session lists the shard's servers afresh, without those that were left in between. */
  #startOver({ guilds }: GatewayReadyDispatchData, shard: number): void {
    for (const [id, owner] of this.#shardOf) if (owner === shard) this.#shardOf.delete(id);
    for (const { id } of guilds) this.#shardOf.set(id, shard);
  }
}
