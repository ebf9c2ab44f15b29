import type { Entry } from '../../game/game.ts';
import type { Accepted, Taken } from './accept.ts';
import { excerpt, type Finding, type Skip } from './sheet.ts';

// Only a plain list is saved unasked, and this file says what is plain:
// - No row is skipped, but for duplicates and headings, and no note is left out.
// - Answers hold only letters, digits, spaces, apostrophes and a few signs, none of which many of them share.
// - All of the answers have a meaning, or none has.

const PLAIN_SKIPS: Skip[] = ['duplicate', 'heading'];
const PLAIN_SIGNS = '-.,:!?&';
export const ODD_SIGN = new RegExp(`[^${PLAIN_SIGNS}\\p{L}\\p{M}\\p{Nd} ']`, 'u');

/** So that a list of emoji leaves room for the other kinds. */
const MOST_ODD_SIGNS = 3;

const findingOf = ({ line, entry }: Taken, reason: Finding['reason'], detail?: string): Finding => ({
  line,
  text: excerpt(entry.answer),
  reason,
  detail,
});

export const noteOf = ({ line, entry, withNote }: Taken): Finding[] =>
  withNote ? [{ line, text: excerpt(withNote), reason: 'note', detail: entry.answer }] : [];

function oddSigns(fresh: Taken[]): Finding[] {
  const bySign = new Map<string, Finding>();
  for (const row of fresh) {
    const sign = ODD_SIGN.exec(row.entry.answer)?.[0];
    if (sign && !bySign.has(sign)) bySign.set(sign, findingOf(row, 'sign', sign));
  }
  return [...bySign.values()].slice(0, MOST_ODD_SIGNS);
}

function sharedSigns(all: Taken[]): Finding[] {
  return [...PLAIN_SIGNS].flatMap((sign) => {
    const having = all.filter(({ entry }) => entry.answer.includes(sign));
    const example = having.length > Math.max(1, all.length / 3) && having.find(({ isHeld }) => !isHeld);
    return example ? findingOf(example, 'sharedSign', sign) : [];
  });
}

/** The new rows that differ from the others in having a meaning. A list that was mixed before sets no example. */
export function unlikeInMeaning(all: Taken[], held: readonly Entry[] = []): Finding[] {
  const isBare = ({ entry }: Taken) => !entry.meaning;
  const wasMixed = new Set(held.map(({ meaning }) => !meaning)).size > 1;
  const kept = all.filter(({ isHeld }) => isHeld);
  const fresh = all.filter(({ isHeld }) => !isHeld);
  const usual = kept.length > 0 && !wasMixed ? kept : fresh;
  const isUsuallyBare = usual.filter(isBare).length > usual.length / 2;
  const unlike = fresh.filter((row) => isBare(row) !== isUsuallyBare);
  if (isUsuallyBare) return unlike.slice(0, 1).map((row) => findingOf(row, 'hasMeaning'));
  return unlike.map((row) => findingOf(row, 'noMeaning'));
}

/** One row for each way in which a list is not plain. Rows that the list holds already count as plain. */
export function oddRows({ taken, skipped }: Accepted, held?: readonly Entry[]): Finding[] {
  const fresh = taken.filter(({ isHeld }) => !isHeld);
  const firstSkips = new Map(skipped.toReversed().map((skip) => [skip.reason, skip]));
  return [
    ...[...firstSkips.values()].filter(({ reason }) => !PLAIN_SKIPS.includes(reason)),
    ...fresh.flatMap(noteOf).slice(0, 1),
    ...unlikeInMeaning(taken, held).slice(0, 1),
    ...oddSigns(fresh),
    ...sharedSigns(taken),
  ].sort((a, b) => a.line - b.line);
}
