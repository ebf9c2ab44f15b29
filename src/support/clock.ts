// The wall clock can be set back. So a wait within this process is timed by `performance.now`, and only a time that is
// stored comes from `Date.now`.

// A move can wait this long for its turn, behind moves that are stamped later.
const LEEWAY_MS = 15_000;

/** The `performance.now` at which a wait of `ms` ends. */
export const deadlineIn = (ms: number): number => performance.now() + ms;

/** How long ago a stored time was. One that lies well ahead, since the clock was set back, counts as long ago. */
export const ageOf = (time: number, now: number): number => (time > now + LEEWAY_MS ? Infinity : now - time);

/** Gives a function that says whether the clock has been set back since it was last called. */
export function watchForSetback(now: () => number): () => boolean {
  let last = -Infinity;
  return () => {
    const previous = last;
    last = now();
    return last < previous;
  };
}
