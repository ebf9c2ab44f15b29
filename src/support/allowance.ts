import { LRUCache } from 'lru-cache';
import { ageOf } from './clock.ts';

const MINUTE_MS = 60_000;

/** Lets each key do something so many times a minute. */
export class Allowance {
  readonly #times = new LRUCache<string, number[]>({ max: 1000 });

  constructor(private readonly timesAMinute: number) {}

  /** Says whether there was a use left. */
  take(key: string, now: number): boolean {
    const recent = (this.#times.get(key) ?? []).filter((time) => ageOf(time, now) < MINUTE_MS);
    if (recent.length >= this.timesAMinute) return false;
    this.#times.set(key, [...recent, now]);
    return true;
  }
}
