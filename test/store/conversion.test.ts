import { describe, expect, test } from 'vitest';
import { loadRound } from '../../src/store/rounds.ts';
import { fixture, restore } from '../support/released.ts';
import { DATABASES, openDatabase, scratchDatabase } from '../support/scratch.ts';
import { query } from '../support/storage.ts';

/** Every text and number in a value, however it is arranged. */
const valuesIn = (value) => {
  if (typeof value === 'object' && value) return Object.values(value).flatMap(valuesIn);
  return typeof value === 'boolean' ? [] : [value];
};

describe.each(DATABASES)('%s', (kind) => {
  async function upgraded(released) {
    const url = await scratchDatabase(kind);
    await restore(url, released);
    const database = await openDatabase(url);
    return { url, load: (slot) => database.run((sql) => loadRound(sql, slot)) };
  }

  function withRounds(count, change = () => ({})) {
    const released = fixture(4);
    const [row] = released.tables.rounds;
    released.tables.rounds = Array.from({ length: count }, (_, i) => ({ ...row, slot: `${i}`, ...change(i, row) }));
    return released;
  }

  test.each([1, 2, 3, 4])('every round of format %i keeps all that it held', async (format) => {
    const { load } = await upgraded(fixture(format));
    for (const { slot, state } of fixture(format).tables.rounds) {
      const { toldOfPause: _, ...kept } = JSON.parse(state);
      expect(valuesIn(await load(slot))).toEqual(expect.arrayContaining(valuesIn(kept)));
    }
  });

  test('boards are put in order, each with its state and its token', async () => {
    const address = { id: '20', applicationId: '1', token: 't', receivedAt: 0, channelId: '1', canPost: true };
    const [older, newer] = ['/older', '/newer'].map((route) => ({ route, expiresAt: 1 }));
    const former = { formerBoardIds: ['9'], formerBoardTokens: { 9: older }, lostBoardIds: ['9'] };
    const fields = { ...former, poster: address, boardId: '100', boardToken: newer };
    const { load } = await upgraded(
      withRounds(1, (_, { state }) => ({ state: JSON.stringify({ ...JSON.parse(state), ...fields }) })),
    );
    expect((await load('0')).delivery.boards).toEqual([
      { state: 'lost', id: '9', token: older },
      { state: 'promised', id: '20', address },
      { state: 'posted', id: '100', token: newer },
    ]);
  });

  test('a challenge that a moderator wiped stays wiped', async () => {
    const wiped = (round) => ({ ...round, game: { ...round.game, ending: 'stopped', isWiped: true } });
    const { load } = await upgraded(
      withRounds(1, (_, { state }) => ({ state: JSON.stringify(wiped(JSON.parse(state))) })),
    );
    expect((await load('0')).game.ending).toBe('wiped');
  });

  test('more rounds than one batch holds are converted, past one that cannot be read', async () => {
    const { url } = await upgraded(withRounds(450, (i) => (i === 7 ? { state: '{"game":' } : {})));
    expect(await query(url, `select slot from rounds where contents not like '%"delivery"%'`)).toEqual([{ slot: '7' }]);
  });

  test('an older process that is still running can neither read a round nor write one', async () => {
    const { url } = await upgraded(fixture(4));
    await expect(query(url, 'select id, version, state from rounds')).rejects.toThrow(/column/);
    await expect(query(url, "update rounds set state = '{}'")).rejects.toThrow(/column/);
  });
});
