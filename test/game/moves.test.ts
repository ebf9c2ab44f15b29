import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { streakAfter } from '../../src/game/credit.ts';
import { viewOf } from '../../src/game/view.ts';
import { gameOf, HINT, move, played } from '../support/games.ts';

test.each([
  ['en', 'happy', 'hp', 'H_PP_', 7],
  ['en', 'rhythm', 'aeiou', '______', 2],
  ['en', 'sushi', ['Ｓ', ' h! '], 'S_SH_', 7],
  ['en', 'café', 'e', '___É', 7],
  ['en', 'cheese', 'É', '__EE_E', 7],
  ['en', "Route 66, o'clock", '', "_____ 66, _'_____", 7],
  ['es', 'cañón', 'no', '___ÓN', 7],
  ['es', 'cañón', ['n\u0303'], '__Ñ__', 7],
  ['pt', 'ação', 'ac', 'AÇÃ_', 7],
  ['de', 'Größe', 'oß', '___SS_', 6],
  ['fr', 'cœur', 'e', '__E__', 7],
  ['ru', 'ёжик', 'ей', 'Ё___', 6],
])('%s: %s after %j shows %s with %i lives', (language, answer, guesses, mask, livesLeft) => {
  expect(viewOf(played(gameOf(answer, { language }), guesses))).toMatchObject({ mask, livesLeft });
});

test.each([
  ['Z', 'letterTried'],
  ['Sunny!', 'wordTried'],
  ['', 'notALetter'],
  ['7', 'notALetter'],
  ['™', 'notALetter'],
  ['ж', 'otherAlphabet'],
  ['happж', 'otherAlphabet'],
  ['hap', 'wrongLength'],
])('%j is refused as %s', (guess, code) => {
  expect(move(played(gameOf('happy'), ['z', 'sunny']), guess).code).toBe(code);
});

test('a game is won by its letters or its whole answer, lost at the last life, and then over', () => {
  expect(played(gameOf('T-rex'), 'xert').ending).toBe('won');
  expect(viewOf(played(gameOf('Straße', { language: 'de' }), ['STRASSE'])).result.answer).toBe('Straße');
  const lost = played(gameOf('happy', { lives: 3 }), ['b', 'sunny', 'c']);
  expect(lost.ending).toBe('lost');
  expect(move(lost, 'h').code).toBe('gameOver');
});

test.each([
  ['won', 'hapy', 3],
  ['stopped', 'h', 0],
  ['timedOut', '', 2],
])('a streak of 2 and a game %s after %j make %i', (ending, guesses, streak) => {
  expect(streakAfter({ ...played(gameOf('happy'), guesses), ending }, 2)).toBe(streak);
});

describe('whatever is guessed', () => {
  const word = fc.stringMatching(/^[a-j]{6}$/);
  const guesses = fc.array(fc.oneof(fc.stringMatching(/^[a-n]$/), word, fc.string(), fc.constant(HINT)), {
    maxLength: 30,
  });
  const forEachState = (check) =>
    fc.assert(
      fc.property(word, guesses, (answer, tries) => {
        let game = gameOf(`${answer}\tNot ${answer.toUpperCase()}, but close`);
        for (const guess of tries) {
          const next = move(game, guess);
          if (next.code) continue;
          game = next;
          check(game, guess, answer);
        }
      }),
    );

  test('the answer stays out of the public view until the end', () => {
    forEachState((game, _, answer) => {
      expect(JSON.stringify(viewOf(game)).toLowerCase().includes(answer)).toBe(Boolean(game.ending));
    });
  });

  test('lives match misses', () => {
    forEachState((game, _, answer) => {
      const misses = game.moves.filter(({ kind, letters }) => kind === 'hint' || !answer.includes(letters));
      expect(viewOf(game).livesLeft).toBe(7 - misses.length);
    });
  });

  test('a repeat is refused', () => {
    forEachState((game, guess) => guess === HINT || expect(move(game, guess)).toHaveProperty('code'));
  });
});
