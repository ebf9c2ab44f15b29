import { GatewayDispatchEvents, type GatewayDispatchPayload, type GatewayReadyDispatchData } from 'discord.js';

/** The servers that the bot is in. One that is only unavailable, in an outage, still counts. */
export class Membership {
  readonly #shardOf = new Map<string, number>();
  onChange: (guildId: string, isPresent: boolean) => void = () => {};

  get guilds(): ReadonlyMap<string, number> {
    return this.#shardOf;
  }

  receive({ t, d }: GatewayDispatchPayload, shard: number): void {
    if (t === GatewayDispatchEvents.Ready) this.#startOver(d, shard);
    if (t === GatewayDispatchEvents.GuildCreate && !this.#shardOf.has(d.id)) {
      this.#shardOf.set(d.id, shard);
      this.onChange(d.id, true);
    }
    if (t === GatewayDispatchEvents.GuildDelete && !d.unavailable && this.#shardOf.delete(d.id))
      this.onChange(d.id, false);
  }

  /** A new session lists the shard's servers afresh, without those that were left in between. */
  #startOver({ guilds }: GatewayReadyDispatchData, shard: number): void {
    for (const [id, owner] of this.#shardOf) if (owner === shard) this.#shardOf.delete(id);
    for (const { id } of guilds) this.#shardOf.set(id, shard);
  }
}
