import { describe, expect, test } from 'vitest';
import { missHolding } from '../../src/game/fair-play.ts';
import { stop } from '../../src/game/moves.ts';
import { viewOf } from '../../src/game/view.ts';
import { gameOf, HINT, move, played } from '../support/games.ts';

describe('the pause after a miss', () => {
  const missed = played(gameOf('happy'), 'z', 'ann', 1000);
  const holding = (game, guess, player, sentAt, pauseMs = 1500) =>
    missHolding(game, move(game, guess, player, sentAt).moves.at(-1), sentAt, pauseMs)?.letters;

  test.each([
    ["holds another's wrong letter to its last moment", 'q', 'bo', 2499, 'z'],
    ['then ends', 'q', 'bo', 2500, undefined],
    ['holds a right letter', 'h', 'bo', 1000, 'z'],
    ['holds a hint', HINT, 'bo', 1000, 'z'],
    ['holds a letter that was sent before the miss', 'q', 'bo', 900, 'z'],
    ['does not hold a whole answer', 'sunny', 'bo', 1000, undefined],
    ['does not hold a player who is alone', 'q', 'ann', 1000, undefined],
  ])('%s', (_, guess, player, sentAt, heldBy) => {
    expect(holding(missed, guess, player, sentAt)).toBe(heldBy);
  });

  test("is not lifted by a wrong word of one's own", () => {
    expect(holding(played(missed, ['sunny'], 'bo', 1100), 'q', 'bo', 1200)).toBeDefined();
  });

  test.each([
    ['holds the player who missed, while another is playing', 59_000, 'z'],
    ['does not, once the other has been idle for a minute', 60_000, undefined],
  ])('%s', (_, at, heldBy) => {
    const game = played(played(gameOf('happy'), 'h', 'bo', 0), 'z', 'ann', at);
    expect(holding(game, 'p', 'ann', at + 1)).toBe(heldBy);
  });

  test('follows a hint', () => {
    expect(holding(played(gameOf('happy'), [HINT]), 'q', 'bo', 0)).toBe('y');
  });

  test('does not follow a hit', () => {
    expect(holding(played(gameOf('happy'), 'h'), 'q', 'bo', 0)).toBeUndefined();
  });

  test('holds nothing when it is turned off', () => {
    expect(holding(missed, 'q', 'bo', 900, 0)).toBeUndefined();
  });
});

describe('stopping a challenge', () => {
  const challenge = played(gameOf('goose\tIt waddles', { mode: 'challenge' }), ['o', 'moose'], 'bo');

  test('leaves no word of it, if a moderator does', () => {
    expect(JSON.stringify(stop(challenge, 'cy', true))).not.toMatch(/oose|waddles/);
  });

  test.each([
    ['a moderator who set it', 'ann', true],
    ['anyone else', 'cy', false],
  ])('shows its answer, if %s does', (_, player, isModerator) => {
    expect(viewOf(stop(challenge, player, isModerator, 0))).toMatchObject({
      ending: 'stopped',
      result: { answer: 'goose' },
    });
  });
});
