const SHORTEST_MINIMUM = 5;

export interface Lengths {
  minLength?: number;
  maxLength?: number;
}

export type LengthNotice = { code: 'minLengthRaised' | 'maxLengthRaised'; length: number };

/** Raises bounds that are too low, and says which. */
export function correctLengths({ minLength, maxLength }: Lengths): { lengths: Lengths; notices: LengthNotice[] } {
  const notices: LengthNotice[] = [];
  if (minLength !== undefined && minLength < SHORTEST_MINIMUM) {
    minLength = SHORTEST_MINIMUM;
    notices.push({ code: 'minLengthRaised', length: minLength });
  }
  if (minLength !== undefined && maxLength !== undefined && maxLength < minLength) {
    maxLength = minLength;
    notices.push({ code: 'maxLengthRaised', length: maxLength });
  }
  return { lengths: { minLength, maxLength }, notices };
}

export function fits(letterCount: number, { minLength = 0, maxLength = Infinity }: Lengths): boolean {
  return letterCount >= minLength && letterCount <= maxLength;
}

/** For example `3, 5–6, 9`. */
export function describeLengths(present: ReadonlySet<number>): string {
  const sorted = [...present].sort((a, b) => a - b);
  const firsts = sorted.filter((length) => !present.has(length - 1));
  const lasts = sorted.filter((length) => !present.has(length + 1));
  return firsts.map((first, i) => (first === lasts[i] ? first : `${first}–${lasts[i]}`)).join(', ');
}
