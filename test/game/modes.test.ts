import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { viewOf } from '../../src/game/view.ts';
import { gameOf, HINT, move, played } from '../support/games.ts';

describe('hints', () => {
  test.each([
    ['baker\tOne who bakes; a Baker rises early', 'One who …; a … rises early'],
    ['cat\tCats and the bobcat, not a car', '… and the …, not a car'],
    ['ice cream\tCreamy, and cold as ice', '…, and cold as …'],
    ['icecap\tA polar ice cap', 'A polar … …'],
    ['cut to the chase\tGet straight to the point', 'Get straight to the point'],
    ['thatch\tA roof that is made of straw', 'A roof that is made of straw'],
    ['café\tA small CAFETERIA', 'A small …'],
  ])('the first blanks the meaning of %j', (row, clue) => {
    expect(viewOf(gameOf(row)).clue).toBeUndefined();
    expect(viewOf(played(gameOf(row), [HINT]))).toMatchObject({ clue, livesLeft: 6, found: [] });
  });

  test.each([
    ['no meaning', 'happy', [HINT]],
    ['a meaning that is all blanks', 'happy\tHappiness!', [HINT]],
    ['a meaning of blanks and small words', 'happy\tTo be happy', [HINT]],
    ['a meaning already shown', 'happy\tGlad', [HINT, HINT]],
  ])('with %s, a hint gives a letter', (_, row, moves) => {
    expect(viewOf(played(gameOf(row), moves)).mask).toBe('____Y');
  });

  test('there is none for the last letter, on the last life, or in an evil game', () => {
    expect(move(played(gameOf('happy'), 'hay'), HINT).code).toBe('noHintForLastLetter');
    expect(move(played(gameOf('happy', { lives: 3 }), 'bc'), HINT).code).toBe('noHintOnLastLife');
    expect(move(gameOf('happy', { mode: 'evil' }), HINT).code).toBe('noHintInEvil');
  });
});

test("a challenge shows its clue from the start, short of the answer, and is not its setter's to play", () => {
  const game = gameOf('classic rock\tRock, as in Classic-Rock', { mode: 'challenge' });
  expect(viewOf(game).clue).toBe('Rock, as in …-…');
  expect([move(game, 'c').code, move(game, HINT).code]).toEqual(['ownChallenge', 'ownChallenge']);
});

describe('an evil game', () => {
  const evil = (words) => gameOf(words, { mode: 'evil', lives: 10 });

  test('keeps the largest family, and prefers a miss', () => {
    expect(viewOf(played(evil(['ball', 'call', 'bell']), 'a')).mask).toBe('_A__');
    expect(viewOf(played(evil(['ball', 'call']), 'b')).missed).toEqual(['b']);
  });

  test('lets a whole answer win only when it is the last', () => {
    const dodged = played(evil(['ball', 'call']), ['ball']);
    expect([dodged.ending, played(dodged, ['call']).ending]).toEqual([undefined, 'won']);
  });

  test('never contradicts what it has shown', () => {
    const word = fc.stringMatching(/^[a-eé]{4}$/);
    const guesses = fc.array(fc.oneof(fc.constantFrom(...'abcdef'), word), { maxLength: 12 });
    const property = (words, tries) => {
      const game = tries.reduce(
        (before, guess) => (move(before, guess).code ? before : move(before, guess)),
        evil(words),
      );
      for (const { answer } of game.candidates) {
        const honest = played(
          gameOf(answer, { lives: 10 }),
          game.moves.map(({ letters }) => letters),
        );
        expect(honest.moves.map(({ cells }) => cells)).toEqual(game.moves.map(({ cells }) => cells));
        expect(viewOf(honest).mask).toBe(viewOf(game).mask);
      }
    };
    fc.assert(fc.property(fc.uniqueArray(word, { minLength: 1 }), guesses, property));
  });
});
