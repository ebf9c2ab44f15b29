import { describe, expect, test } from 'vitest';
import { afterRound, asTieBreak, isBetweenRounds, viewOfMatch as viewWithout } from '../../src/game/match.ts';
import { gameOf, played } from '../support/games.ts';

const viewOfMatch = (match, game) => viewWithout(match, game, () => true);
const FIRST = { rounds: 2, starter: 'ann', earlier: [] };
const wonBy = (player, answer = 'happy') => played(gameOf(answer), [answer], player);
const lastAfter = (game) => afterRound(FIRST, game);
const LOST = played(gameOf('otter', { lives: 3 }), 'xyz');

test.each([
  ['a win', FIRST, wonBy('ann'), true],
  ['a loss', FIRST, LOST, true],
  ['a guess', FIRST, played(gameOf('happy'), 'h'), false],
  ['a stopped round', FIRST, { ...gameOf('happy'), ending: 'stopped' }, false],
  ['a round that timed out', FIRST, { ...gameOf('happy'), ending: 'timedOut' }, false],
  ['a skip in the last round', lastAfter(LOST), { ...gameOf('happy'), ending: 'skipped' }, true],
  ['the last answer of a locked list', { ...FIRST, isFinal: true }, wonBy('ann'), false],
  ['a stop between rounds', { ...FIRST, ending: 'stopped' }, wonBy('ann'), false],
  ['the last round', lastAfter(LOST), wonBy('ann'), false],
])('whether a round follows %s', (_, match, game, follows) => {
  expect(isBetweenRounds(match, game)).toBe(follows);
});

test('the standings add up the rounds, best first', () => {
  const first = played(played(gameOf('happy'), 'p', 'bo'), ['happy'], 'ann');
  expect(viewOfMatch(lastAfter(first), wonBy('bo')).standings).toMatchObject([
    { player: 'bo', points: 12, change: 10 },
    { player: 'ann', points: 8, change: undefined },
  ]);
});

test('there is no result between rounds', () => {
  expect(viewOfMatch(FIRST, wonBy('ann')).result).toBeUndefined();
});

test("the last round's answer stays out of view while it is played", () => {
  expect(JSON.stringify(viewOfMatch(lastAfter(LOST), gameOf('happy')))).not.toContain('happy');
});

test.each([
  ['the best player', wonBy('ann'), wonBy('bo', 'badger'), ['bo']],
  ['all who are tied', wonBy('ann'), wonBy('bo'), ['ann', 'bo']],
  ['nobody, if nobody is above zero', LOST, LOST, []],
])('a match is won by %s', (_, first, last, winners) => {
  expect(viewOfMatch(lastAfter(first), last).result.winners).toEqual(winners);
});

test('the recap says whether each answer was solved, and how many lives it cost', () => {
  expect(viewOfMatch(lastAfter(LOST), wonBy('bo')).result.recap).toMatchObject([
    { answer: 'otter', isSolved: false, livesLost: 3 },
    { answer: 'happy', isSolved: true, livesLost: 0 },
  ]);
});

describe('after a tie-break that costs the tied their lead', () => {
  const earlier = [{ answer: 'otter', isSolved: true, points: { ann: 1, bo: 1, cy: 0 } }];
  const match = asTieBreak({ ...FIRST, earlier }, ['ann', 'bo']);
  const lost = played(played(gameOf('otter', { lives: 3 }), 'xy', 'bo'), 'z', 'ann');

  test('the better of them wins', () => {
    expect(viewOfMatch(match, lost).result.winners).toEqual(['ann']);
  });

  test('they still stand above the others', () => {
    expect(viewOfMatch(match, lost).standings.map(({ player, place }) => `${place} ${player}`)).toEqual([
      '1 ann',
      '2 bo',
      '3 cy',
    ]);
  });

  test('no one else wins if neither is ranked', () => {
    expect(viewWithout(match, lost, (player) => player === 'cy').result.winners).toEqual([]);
  });
});
