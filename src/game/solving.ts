import { answerCells, type Entry, finisherOf, type Game, knownLetters, lastActiveAt } from './game.ts';
import { LANGUAGES, type Language } from './languages.ts';
import type { Played } from './match.ts';
import { lettersOf } from './spelling.ts';

type Fit = (letter: string, place: number) => boolean;

const answerLetters = (game: Game): string[] => answerCells(game).flatMap((cell) => cell.letter ?? []);

function spells(typed: string, answer: string, language: Language): boolean {
  let rest = typed;
  for (const letter of answer) {
    const written = [letter, LANGUAGES[language].writtenOut?.[letter]].find((form) => form && rest.startsWith(form));
    if (!written) return false;
    rest = rest.slice(written.length);
  }
  return rest === '';
}

/** Whether the board leaves room for a letter at a place. */
function fitOn(game: Game): Fit {
  const [known, answer] = [knownLetters(game), answerLetters(game)];
  return (letter, place) => letter === answer[place] || !(known.has(letter) || known.has(answer[place] ?? ''));
}

/** A way to read `typed` as `count` letters that all fit. The ways are too many to try one by one. */
function readingOf(typed: string, count: number, fits: Fit, language: Language): string | undefined {
  const pairs = Object.entries(LANGUAGES[language].writtenOut ?? {});
  let byLengthRead = new Map([[0, '']]);
  for (let place = 0; place < count; place++) {
    const longer = new Map<number, string>();
    for (const [length, reading] of byLengthRead) {
      const letter = typed[length];
      const umlaut = pairs.find(([, pair]) => typed.startsWith(pair, length))?.[0];
      if (letter && fits(letter, place)) longer.set(length + 1, reading + letter);
      if (umlaut && fits(umlaut, place)) longer.set(length + 2, reading + umlaut);
    }
    byLengthRead = longer;
  }
  return byLengthRead.get(typed.length);
}

/** A whole answer's letters as they were meant: `ue` may stand for `ü`. A wrong one is read alike, so it is no free try. */
export function asMeant(letters: string, game: Game): string {
  const count = answerLetters(game).length;
  const { language } = game;
  if (!LANGUAGES[language].writtenOut || letters.length <= count || letters.length > 2 * count) return letters;
  const answers = game.candidates.map(({ answer }) => lettersOf(answer, language));
  const tried = game.moves.filter((move) => move.kind === 'word').map((move) => move.letters);
  return (
    [...answers, ...tried].find((word) => spells(letters, word, language)) ??
    readingOf(letters, count, fitOn(game), language) ??
    readingOf(letters, count, () => true, language) ??
    letters
  );
}

/** Whether the board shows that these letters, of the right number, are not the answer. */
export const isRuledOut = (letters: string, game: Game): boolean => ![...letters].every(fitOn(game));

// Long enough to type a long answer.
const JUST_NOW_MS = 2 * 60_000;

/** Who was first, if `text` is the answer to a game just won: this one, or the round before it in a match. */
export function beatenBy(text: string, game: Game, before: Played | undefined, now: number): string | undefined {
  const typed = lettersOf(text, game.language);
  const isRight = ({ answer }: Entry) => spells(typed, lettersOf(answer, game.language), game.language);
  if (game.ending && isRight(game.candidates[0]))
    return now - lastActiveAt(game) < JUST_NOW_MS ? finisherOf(game) : undefined;
  const isForRoundBefore = before && isRight(before) && !game.candidates.some(isRight);
  return isForRoundBefore && now - game.startedAt < JUST_NOW_MS ? before.finisher : undefined;
}
