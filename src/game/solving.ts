import { answerCells, type Game, knownLetters } from './game.ts';
import { lettersOf } from './spelling.ts';

// Only German counts these as letters, so no other language's answer has them.
const WRITTEN_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue' };
const UMLAUTS: Record<string, string> = { ae: 'ä', oe: 'ö', ue: 'ü' };
const PAIR = /[aou]e/;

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

/** A whole answer's letters as they were meant: `ue` may stand for `ü`. A wrong one is read alike, so it is no free try. */
export function asMeant(letters: string, game: Game): string {
  const count = answerLetters(game).length;
  if (game.language !== 'de' || letters.length <= count || letters.length > 2 * count) return letters;
  const answer = game.candidates.map(({ answer }) => lettersOf(answer, 'de')).find((one) => spells(letters, one));
  let meant = answer ?? letters;
  while (meant.length > count && PAIR.test(meant)) meant = meant.replace(PAIR, (pair) => UMLAUTS[pair] ?? pair);
  return meant;
}

/** Whether the board shows that these letters, of the right number, are not the answer. */
export function isRuledOut(letters: string, game: Game): boolean {
  const known = knownLetters(game);
  return answerLetters(game).some((letter, place) => {
    const guessed = letters.charAt(place);
    return guessed !== letter && (known.has(letter) || known.has(guessed));
  });
}

/** Who won the game, if `text` is its answer. */
export function beatenBy(game: Game, text: string): string | undefined {
  const isRight = asMeant(lettersOf(text, game.language), game) === answerLetters(game).join('');
  return game.ending === 'won' && isRight ? game.moves.at(-1)?.player : undefined;
}
