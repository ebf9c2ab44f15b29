import { type Candidates, type Entry, type Game, isNonEmpty, knownLetters } from './game.ts';
import type { Language } from './languages.ts';
import { spells } from './solving.ts';
import { cellsOf, HIDDEN, lettersOf, maskOf } from './spelling.ts';

/** Groups answers by the mask that each would show. */
export function familiesOf(entries: readonly Entry[], known: ReadonlySet<string>, language: Language) {
  const families = new Map<string, [Entry, ...Entry[]]>();
  for (const entry of entries) {
    const mask = maskOf(cellsOf(entry.answer, language), known);
    const family = families.get(mask);
    if (family) family.push(entry);
    else families.set(mask, [entry]);
  }
  return families;
}

/** The largest family that fits once `letter` is known; of equal ones, the one that reveals least. */
export function dodgeLetter(game: Game, letter: string): Candidates {
  if (game.candidates.length === 1) return game.candidates;
  const families = [...familiesOf(game.candidates, knownLetters(game).add(letter), game.language)];
  const blanks = (mask: string) => mask.split(HIDDEN).length;
  families.sort(([maskA, a], [maskB, b]) => b.length - a.length || blanks(maskB) - blanks(maskA));
  return families[0]?.[1] ?? game.candidates;
}

/** The candidates that a whole-answer guess leaves, or nothing when it has cornered the last. */
export function dodgeWord({ candidates, language }: Game, typed: string): Candidates | undefined {
  const others = candidates.filter(({ answer }) => !spells(typed, lettersOf(answer, language), language));
  return isNonEmpty(others) ? others : undefined;
}
