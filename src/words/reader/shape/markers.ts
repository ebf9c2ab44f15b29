import { fractionOf, most, nearlyAll } from '../proportions.ts';

const BULLET = /^\s*(?:(?:[-•◦▪‣·●○■–—☐✓✔➢➤►\uf0b7]|\*(?!\*)|\+(?=\s)|\[[ x]\])\s*){1,20}/;
const NUMBER = /^\s*\(?(\d{1,5})(?:\.\)|[.)](?!\d)|(?::| [-–—])(?=\s))\s*/;
const BARE_NUMBER = /^\s*(\d{1,5})\s+/;
// Bold that runs straight into other words is left in place, to be doubted.
const BOLD = /(?<=^|[|\t] ?)(\*\*|__)([^*_]{1,100})\1(?=\s*(?:$|[-–—:=|,;(\t])|(?<=:..))/g;

export const isBulleted = (text: string): boolean => BULLET.test(text);
export const isMarked = (text: string): boolean => BULLET.test(text) || NUMBER.test(text);

/** How this list numbers its rows, if it does. The year of one title is not numbering. */
export function numberingOf(texts: readonly string[]): RegExp | undefined {
  const run = texts.map((text) => text.replace(BULLET, ''));
  const numbersBy = (pattern: RegExp) => run.flatMap((text) => pattern.exec(text)?.slice(1).map(Number) ?? []);
  const countsUp = (numbers: number[]) => most(numbers.slice(1), (number, i) => number - 1 === numbers[i]);
  const numbers = numbersBy(NUMBER);
  if (countsUp(numbers) && fractionOf(run, (text) => NUMBER.test(text)) >= 0.5) return NUMBER;
  const areYears = numbers.every((number) => number > 1000);
  const isMostlyBullets = most(texts, isBulleted) && numbers.length < run.length / 2;
  if (!areYears && !isMostlyBullets && nearlyAll(texts, isMarked)) return NUMBER;
  return nearlyAll(run, (text) => BARE_NUMBER.test(text)) && countsUp(numbersBy(BARE_NUMBER)) ? BARE_NUMBER : undefined;
}

export function unmarked(text: string, numbering?: RegExp): string {
  const bare = text.replace(BULLET, '');
  return (numbering ? bare.replace(numbering, '') : bare).replace(BOLD, '$2');
}
