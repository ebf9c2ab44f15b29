/** The part of Discord that this process serves. */
export interface Shards {
  count: number;
  ids: readonly number[];
}

/** This process's part of a limit that all of the bot's processes share. */
export const fractionServed = ({ ids, count }: Shards): number => ids.length / count;
