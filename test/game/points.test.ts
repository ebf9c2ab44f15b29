import { expect, test } from 'vitest';
import { creditsOf } from '../../src/game/credit.ts';
import { gameOf, HINT, played } from '../support/games.ts';

const pointsFor = (answer, guesses, setup?) => played(gameOf(answer, setup), guesses).moves.map((made) => made.points);

test.each([
  ['one of the nine commonest letters earns 1, however many cells it fills', 'bookkeeper', 'eo', [1, 1]],
  ['the ninth earns 1 and the tenth 2', 'cloud', 'lc', [1, 2]],
  ['the last button earns 2, and the first letter of the menu 3', 'wryly', 'yw', [2, 3]],
  ['the letter that finishes earns 3 more', 'noon', 'no', [1, 4]],
  ['a whole answer earns each hidden letter once, and 3 more', 'happy', ['happy'], [10]],
  ['a whole answer earns nothing for letters that show', 'happy', ['p', 'happy'], [2, 8]],
  ['a wrong letter or word costs 1', 'happy', ['z', 'sunny'], [-1, -1]],
  ["in a phrase, only a player's first common letter earns its point", 'sea lion', 'eas', [1, 0, 0]],
  ['in a phrase, rarer letters earn as usual', 'hot dog', 'ohtg', [1, 2, 0, 2]],
  ['in a phrase, a miss does not use up that point', 'hot dog', 'eo', [-1, 1]],
  ['in a phrase, a common letter that finishes earns the 3', 'no no', 'no', [1, 3]],
  ['in a phrase, a whole answer earns every hidden letter', 'sea lion', ['e', 'sea lion'], [1, 9]],
  ['a word with a number is no phrase', 'Apollo 13', 'ao', [1, 1]],
  ['a hint earns and costs nothing', 'happy', [HINT], [0]],
])('%s', (_, answer, guesses, points) => {
  expect(pointsFor(answer, guesses)).toEqual(points);
});

test('in a phrase, each player has a first common letter', () => {
  expect(played(played(gameOf('sea lion'), 'e', 'ann'), 'a', 'bo').moves.at(-1).points).toBe(1);
});

test("rarity is the game's language's", () => {
  expect(pointsFor('Zug', 'z', { language: 'de' })).toEqual([3]);
  expect(pointsFor('Hut', 'h', { language: 'de' })).toEqual([1]);
});

test('an evil game pays for the answer that it was cornered into', () => {
  expect(pointsFor(['jazz', 'tent'], ['jazz', 'tent'], { mode: 'evil' })).toEqual([-1, 6]);
});

test('misses count only in the net points', () => {
  expect(creditsOf(played(gameOf('happy'), 'eari'))).toMatchObject([{ points: 1, netPoints: -2 }]);
});
