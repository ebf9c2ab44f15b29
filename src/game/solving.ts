import { answerCells, type Game, knownLetters } from './game.ts';
import { lettersOf } from './spelling.ts';

// Only German counts these as letters, so no other language's answer has them.
const WRITTEN_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue' };
const UMLAUTS: Record<string, string> = { ae: 'ä', oe: 'ö', ue: 'ü' };

type Fit = (letter: string, place: number) => boolean;

const answerLetters = (game: Game): string[] => answerCells(game).flatMap((cell) => cell.letter ?? []);

function spells(typed: string, answer: string): boolean {
  let rest = typed;
  for (const letter of answer) {
    const written = [letter, WRITTEN_OUT[letter]].find((form) => form && rest.startsWith(form));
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
function readingOf(typed: string, count: number, fits: Fit): string | undefined {
  let byLengthRead = new Map([[0, '']]);
  for (let place = 0; place < count; place++) {
    const longer = new Map<number, string>();
    for (const [length, reading] of byLengthRead) {
      const [letter, umlaut] = [typed[length], UMLAUTS[typed.slice(length, length + 2)]];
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
  if (game.language !== 'de' || letters.length <= count || letters.length > 2 * count) return letters;
  const answers = game.candidates.map(({ answer }) => lettersOf(answer, 'de'));
  const tried = game.moves.filter((move) => move.kind === 'word').map((move) => move.letters);
  return (
    [...answers, ...tried].find((word) => spells(letters, word)) ??
    readingOf(letters, count, fitOn(game)) ??
    readingOf(letters, count, () => true) ??
    letters
  );
}

/** Whether the board shows that these letters, of the right number, are not the answer. */
export const isRuledOut = (letters: string, game: Game): boolean => ![...letters].every(fitOn(game));

/** Who won the game, if `text` is its answer. */
export function beatenBy(game: Game, text: string): string | undefined {
  const isRight = asMeant(lettersOf(text, game.language), game) === answerLetters(game).join('');
  return game.ending === 'won' && isRight ? game.moves.at(-1)?.player : undefined;
}
