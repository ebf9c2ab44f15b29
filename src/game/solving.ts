import { ageOf } from '../support/clock.ts';
import { answerCells, type Entry, finisherOf, type Game, knownLetters, lastActiveAt } from './game.ts';
import { LANGUAGES, type Language } from './languages.ts';
import type { Played } from './match.ts';
import type { Refusal } from './refusal.ts';
import { baseOf, lettersOf } from './spelling.ts';

/** For each place in an answer, the letters that may stand there. */
type Pattern = (readonly string[])[];

const waysToType = (letter: string, language: Language): string[] => [
  letter,
  baseOf(letter),
  LANGUAGES[language].writtenOut?.[letter] ?? letter,
];

/** A letter may be typed as two, so this keeps every length of `typed` that the places so far could have used. */
function fits(typed: string, pattern: Pattern, language: Language): boolean {
  let lengths = [0];
  for (const letters of pattern) {
    const ways = letters.flatMap((letter) => waysToType(letter, language));
    const after = (length: number) =>
      ways.filter((way) => typed.startsWith(way, length)).map((way) => length + way.length);
    lengths = [...new Set(lengths.flatMap(after))];
    if (lengths.length === 0) return false;
  }
  return lengths.includes(typed.length);
}

/** Whether `typed` is a way to type these letters, on any keyboard: `zolw` for `żółw`, `moewe` for `möwe`. */
export function spells(typed: string, letters: string, language: Language): boolean {
  const pattern = [...letters].map((letter) => [letter]);
  return fits(typed, pattern, language);
}

/** The letters of a typed answer. A capital I counts as i, which in Turkish stands for both i and ı. */
export const typedLetters = (text: string, language: Language): string =>
  lettersOf(text.replaceAll('I', 'i'), language);

/** Why a whole answer costs nothing, if it does. Only the board and earlier guesses decide, so it is never a free try. */
export function whyNotTry(typed: string, game: Game): Refusal | undefined {
  const { language, moves } = game;
  const { letters } = LANGUAGES[language];
  const answer = answerCells(game).flatMap((cell) => cell.letter ?? []);
  const known = knownLetters(game);
  const untried = letters.filter((letter) => !known.has(letter));
  const blank = answer.map(() => letters);
  const board = answer.map((letter) => (known.has(letter) ? [letter] : untried));
  const isRepeatOf = (tried: string) =>
    spells(tried, typed, language) || (typed.length > answer.length && spells(typed, tried, language));
  if (!fits(typed, blank, language)) return { code: 'wrongLength', count: answer.length };
  if (moves.some((move) => move.kind === 'word' && isRepeatOf(move.letters))) return { code: 'wordTried' };
  return fits(typed, board, language) ? undefined : { code: 'ruledOut' };
}

// Long enough to type a long answer.
const JUST_NOW_MS = 2 * 60_000;

/** Who was first, if `text` is the answer to a game just won: this one, or the round before it in a match. */
export function beatenBy(text: string, game: Game, before: Played | undefined, now: number): string | undefined {
  const typed = typedLetters(text, game.language);
  const isRight = ({ answer }: Entry) => spells(typed, lettersOf(answer, game.language), game.language);
  if (game.ending && isRight(game.candidates[0]))
    return ageOf(lastActiveAt(game), now) < JUST_NOW_MS ? finisherOf(game) : undefined;
  const isForRoundBefore = before && isRight(before) && !game.candidates.some(isRight);
  return isForRoundBefore && ageOf(game.startedAt, now) < JUST_NOW_MS ? before.finisher : undefined;
}
