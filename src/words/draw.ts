import { familiesOf } from '../game/evil.ts';
import type { Candidates, Entry } from '../game/game.ts';
import type { Mode } from '../game/modes.ts';
import { keyOf } from './entry.ts';
import { describeLengths, fits, type Lengths } from './lengths.ts';
import type { Word, WordList } from './list.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'evil'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const REMEMBERED_ANSWERS = 400;
const FEWEST_RANKED = 20;
// An evil game stores its candidates, and sorts them at every move.
const MOST_CANDIDATES = 500;
// Looking at every answer of a long list would hold up other games. A fresh sample of this many is as good a draw.
const MOST_CONSIDERED = 3000;

export interface WordFilter extends Lengths {
  difficulty?: Difficulty;
  /** A match's earlier rounds, whose answers and themes are left out for as long as any other fits. */
  earlier?: readonly (Entry & { listName?: string })[];
  /** A match's skipped answers, which come back only if nothing else fits. */
  skipped?: readonly string[];
}

export const modeOf = ({ difficulty }: WordFilter): Mode => (difficulty === 'evil' ? 'evil' : 'classic');

/** What a game is set up from. */
export interface Drawn {
  list: WordList;
  candidates: Candidates;
}

export interface Draw extends Drawn {
  isUnranked: boolean;
  /** How many of the answers that fit the match had not met before this draw. */
  unmetCount: number;
  /** The answers still to avoid: those given, unless this draw had to start over. */
  recent: readonly string[];
}

export type NothingFits = { code: 'nothingFits'; lengths: string };

/** Draws from one of `lists`, avoiding the `recent` answers until all that fit are used up. */
export function draw(
  lists: readonly WordList[],
  filter: WordFilter,
  recent: readonly string[],
  random: () => number = Math.random,
): Draw | NothingFits {
  const { earlier = [] } = filter;
  const skipped = (filter.skipped ?? []).map((answer) => keyOf({ answer }));
  const fitting = lists.map((list) => poolOf(list, filter, random)).filter(hasEntries);
  if (fitting.length === 0) return { code: 'nothingFits', lengths: describeLengths(letterCountsIn(lists)) };
  const unmet = without([...earlier.map(keyOf), ...skipped], fitting);
  const unmetCount = unmet.reduce((count, { entries }) => count + entries.length, 0);
  const pools = leastPlayed(unmetCount > 0 ? unmet : avoiding(skipped, fitting), earlier);
  const unseen = without(recent, pools);
  const startsOver = unseen.length === 0;
  const { list, entries, isUnranked } = pick(startsOver ? avoiding(recent.slice(-1), pools) : unseen, random);
  const candidates: Candidates =
    filter.difficulty === 'evil' ? pickFamily(entries, list, random) : [pick(entries, random)];
  return { list, candidates, isUnranked, unmetCount, recent: startsOver ? forget(recent, pools) : recent };
}

export function remember(recent: readonly string[], entry: Entry): string[] {
  return [...recent, keyOf(entry)].slice(-REMEMBERED_ANSWERS);
}

const pick = <T>(items: readonly T[], random: () => number) => items[Math.floor(random() * items.length)] as T;

interface Pool {
  list: WordList;
  entries: Entry[];
  /** Whether length bounds leave so few answers that whoever set them could know which will come. */
  isUnranked: boolean;
}

const hasEntries = ({ entries }: Pool) => entries.length > 0;

function leastPlayed(pools: Pool[], earlier: readonly { listName?: string }[]): Pool[] {
  const playsOf = ({ list }: Pool) => earlier.filter(({ listName }) => listName === list.name).length;
  const fewest = Math.min(...pools.map(playsOf));
  return pools.filter((pool) => playsOf(pool) === fewest);
}

function letterCountsIn(lists: readonly WordList[]): Set<number> {
  const counts = new Set<number>();
  for (const list of lists) for (const word of list.easiestFirst) counts.add(word.letterCount);
  return counts;
}

function without(keys: readonly string[], pools: Pool[]): Pool[] {
  const avoided = new Set(keys);
  const isAllowed = (entry: Entry) => !avoided.has(keyOf(entry));
  return pools
    .map((pool) => (avoided.size > 0 ? { ...pool, entries: pool.entries.filter(isAllowed) } : pool))
    .filter(hasEntries);
}

/** Like `without`, unless that would leave nothing. */
function avoiding(keys: readonly string[], pools: Pool[]): Pool[] {
  const rest = without(keys, pools);
  return rest.length > 0 ? rest : pools;
}

function forget(recent: readonly string[], pools: Pool[]): string[] {
  const usedUp = new Set(pools.flatMap((pool) => pool.entries.map(keyOf)));
  return recent.filter((key) => !usedUp.has(key));
}

function poolOf(list: WordList, filter: WordFilter, random: () => number): Pool {
  const isBounded = filter.minLength !== undefined || filter.maxLength !== undefined;
  const fitting = (words: readonly Word[]) =>
    isBounded ? words.filter((word) => fits(word.letterCount, filter)) : words;
  const third = thirdOf(list.easiestFirst, filter.difficulty);
  const exact = fitting(third);
  // When that third has no word of the right length, the words that have one are ranked among themselves.
  const words = exact.length > 0 ? exact : thirdOf(fitting(list.easiestFirst), filter.difficulty);
  const entries = sample(words, MOST_CONSIDERED, random).map((word) => word.entry);
  return { list, entries, isUnranked: words.length < Math.min(FEWEST_RANKED, third.length) };
}

/** At most `count` items: one from each of that many equal stretches. */
function sample<T>(items: readonly T[], count: number, random: () => number): readonly T[] {
  const stretch = items.length / count;
  if (stretch <= 1) return items;
  const offset = random();
  return Array.from({ length: count }, (_, index) => items[Math.floor((index + offset) * stretch)] as T);
}

export function thirdOf(words: readonly Word[], difficulty: Difficulty | undefined): readonly Word[] {
  if (!difficulty || difficulty === 'evil') return words;
  const boundary = (thirds: number) => Math.floor((thirds * words.length) / 3);
  const third = DIFFICULTIES.indexOf(difficulty);
  return words.slice(boundary(third), Math.max(boundary(third + 1), boundary(third) + 1));
}

/** A small family would have nowhere to dodge to, so only the larger ones are drawn. */
function pickFamily(entries: Entry[], { language }: WordList, random: () => number): Candidates {
  const families = [...familiesOf(entries, new Set(), language).values()];
  const largest = families.reduce((size, family) => Math.max(size, family.length), 0);
  const roomy = families.filter((family) => family.length * 2 > largest);
  const [first, ...rest] = pick(roomy, random);
  // A stretch from anywhere, so that the cut does not always fall on the hardest.
  const from = Math.floor(random() * Math.max(0, rest.length - MOST_CANDIDATES + 2));
  return [first, ...rest.slice(from, from + MOST_CANDIDATES - 1)];
}
