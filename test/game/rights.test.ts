import { expect, test } from 'vitest';
import { afterRound } from '../../src/game/match.ts';
import { rightsOf } from '../../src/round/rights.ts';
import { gameOf, played } from '../support/games.ts';

const IDLE = 300_000;
const MATCH = { rounds: 3, starter: 'ann', earlier: [] };
const guessedBy = (player, setup) => played(gameOf('happy', setup), 'h', player);
const wonBy = (player) => played(gameOf('happy'), ['happy'], player);
const secondRound = (winner) => ({
  game: { ...gameOf('otter'), starter: 'cy' },
  match: afterRound(MATCH, wonBy(winner)),
});

const ROUNDS = {
  "ann's own game": { game: guessedBy('ann') },
  'a shared game': { game: guessedBy('bo') },
  "ann's challenge": { game: guessedBy('bo', { mode: 'challenge' }) },
  'a finished game': { game: wonBy('bo') },
  "ann's own match": secondRound('ann'),
  'a shared match': secondRound('bo'),
  'a match whose shared word was skipped': {
    game: gameOf('otter'),
    match: afterRound(MATCH, { ...guessedBy('bo'), ending: 'skipped' }),
  },
  'a break': { game: wonBy('bo'), match: MATCH },
  'a locked game': { game: guessedBy('ann'), isLocked: true },
  'a locked break': { game: wonBy('bo'), match: MATCH, isLocked: true },
};

test.each([
  ["ann's own game", 'ann', 0, 'Stop Continue'],
  ['a shared game', 'ann', 0, 'Continue'],
  ['a shared game', 'cy', IDLE - 1, 'Continue'],
  ['a shared game', 'cy', IDLE, 'Stop Continue'],
  ['a shared game', 'cy', -3_600_000, 'Continue'],
  ['a shared game', 'moderator', 0, 'Stop Continue'],
  ["ann's challenge", 'ann', 0, 'Stop Continue'],
  ['a finished game', 'cy', 0, 'Replace Continue'],
  ["ann's own match", 'ann', 0, 'Stop Continue'],
  ["ann's own match", 'cy', 0, 'Continue'],
  ['a shared match', 'ann', 0, 'Continue'],
  ['a shared match', 'moderator', 0, 'Stop Skip Continue'],
  ['a match whose shared word was skipped', 'ann', 0, 'Continue'],
  ['a break', 'ann', 0, 'Stop Continue'],
  ['a break', 'bo', IDLE - 1, 'Continue'],
  ['a break', 'bo', IDLE, 'Stop Replace Continue'],
  ['a break', 'bo', -3_600_000, 'Continue'],
  ['a break', 'moderator', 0, 'Stop Continue'],
  ['a locked game', 'ann', IDLE, ''],
  ['a locked break', 'ann', IDLE, ''],
  ['a locked break', 'moderator', IDLE, 'Stop Continue'],
])('in %s, %s after %i ms may: %s', (name, player, now, allowed) => {
  const rights = rightsOf({ kind: 'channel', ...ROUNDS[name] }, { player, isModerator: player === 'moderator' }, now);
  expect(
    Object.keys(rights)
      .filter((right) => rights[right])
      .join(' ')
      .replaceAll('may', ''),
  ).toBe(allowed);
});
