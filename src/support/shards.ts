/** The part of Discord that this process serves. */
export interface Shards {
  count: number;
  ids: readonly number[];
}
