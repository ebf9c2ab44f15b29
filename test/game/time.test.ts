import { describe, expect, test } from 'vitest';
import { DAY_MS, spanOf } from '../../src/game/calendar.ts';
import { DAILY_GRACE_MS, hasTimedOut } from '../../src/game/moves.ts';
import { gameOf, HINT, move, played } from '../support/games.ts';

describe('a player who has cost half the lives', () => {
  const spoilt = played(gameOf('happy'), ['b', 'c', 'sunny', HINT], 'bo');

  test('waits until the starter has been idle for 60 s', () => {
    expect(move(spoilt, 'h', 'bo', 59_999).code).toBe('waitForOthers');
    expect(move(spoilt, 'h', 'bo', 60_000).code).toBeUndefined();
  });

  test("plays on after someone else's move, until their next miss", () => {
    const again = played(played(spoilt, 'h', 'cy'), 'ad', 'bo');
    expect(move(again, 'p', 'bo').code).toBe('waitForOthers');
  });

  test('leaves the last life to the others', () => {
    const lastLife = played(spoilt, 'de', 'cy', 100_000);
    expect(move(lastLife, 'h', 'bo', 159_999).code).toBe('lastLifeIsShared');
    expect(move(lastLife, 'h', 'bo', 160_000).code).toBeUndefined();
  });

  test("waits for the last game's players, for the first 60 s", () => {
    const sequel = played(gameOf('happy', { company: ['ann', 'bo'] }), 'bcde');
    expect([59_999, 60_000].map((now) => move(sequel, 'h', 'ann', now).code)).toEqual(['waitForOthers', undefined]);
  });

  test('still waits after the clock is set back, but no longer than before', () => {
    const stepped = played(played(gameOf('happy'), 'h', 'bo', 3_600_000), 'bcde');
    expect([59_999, 60_000].map((now) => move(stepped, 'a', 'ann', now).code)).toEqual(['waitForOthers', undefined]);
  });

  test('is never held up alone, or by a setter', () => {
    expect(played(gameOf('happy'), 'bcdefgi').ending).toBe('lost');
    expect(played(gameOf('happy', { mode: 'challenge', company: ['ann', 'bo'] }), 'bcdefgi', 'bo').ending).toBe('lost');
  });
});

test('a game times out when idle, and a daily game only an hour after UTC midnight', () => {
  const game = played(gameOf('happy'), 'h', 'ann', 500);
  expect([1499, 1500].map((now) => hasTimedOut(game, 1000, now))).toEqual([false, true]);
  const end = DAY_MS + DAILY_GRACE_MS;
  expect([end - 1, end].map((now) => hasTimedOut({ ...game, mode: 'daily' }, 1000, now))).toEqual([false, true]);
});

test.each([
  ['week', '2027-01-03T23:59:59.999Z', '2027-01-04'],
  ['week', '2027-01-04T00:00:00.000Z', '2027-01-11'],
  ['month', '2026-12-31T23:59:59.999Z', '2027-01-01'],
  ['last-week', '2027-01-04T00:00:00.000Z', '2027-01-04'],
  ['last-month', '2027-01-31T23:59:59.999Z', '2027-01-01'],
  ['month', '2028-02-01T00:00:00.000Z', '2028-03-01'],
])('the %s of %s ends on %s', (period, time, end) => {
  expect(spanOf(period, Date.parse(time)).endsAt).toBe(Date.parse(end));
});
