import { sql as raw } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { commit as commitStamped } from '../../src/play/commit.ts';
import { Slots } from '../../src/play/slots.ts';
import { Turns } from '../../src/play/turns.ts';
import { Upkeep } from '../../src/play/upkeep.ts';
import { Database } from '../../src/store/engine/database.ts';
import { eraseOutdated, erasePlayer, eraseStats } from '../../src/store/erase.ts';
import { nextOwedAt, park, settle, takeOwed } from '../../src/store/owed.ts';
import { loadRound } from '../../src/store/rounds.ts';
import { PRIMARY_KEYS, TABLES } from '../../src/store/schema.ts';
import { standingOf, topTen } from '../../src/store/scores.ts';
import { NO_METER } from '../../src/support/meter.ts';
import { gameOf, played } from '../support/games.ts';
import { runToEnd } from '../support/program.ts';
import { fixture, restore } from '../support/released.ts';
import { DATABASES, openDatabase, scratchDatabase, scratchFolder } from '../support/scratch.ts';
import { lockDatabase, query } from '../support/storage.ts';

const stamp = { processId: 'test', now: 0 };
const commit = (sql, previous, round) => commitStamped(sql, previous, round, stamp);
const first = {
  kind: 'channel',
  slot: 'channel',
  channelId: 'channel',
  id: 'round',
  version: 1,
  revision: 1,
  scope: 'server',
  game: gameOf('happy'),
  events: [],
  names: {},
  delivery: { boards: [] },
};
const wonBy = (player, round = first) => ({ ...round, version: 2, game: played(round.game, ['happy'], player) });

describe.each(DATABASES)('%s', (kind) => {
  async function openStore() {
    const url = await scratchDatabase(kind);
    const database = await openDatabase(url);
    const sql = await database.run(async (connection) => connection);
    await commit(sql, undefined, first);
    return { url, database, sql };
  }

  test('a write from a stale round is refused, and books nothing', async () => {
    const { sql } = await openStore();
    expect(await commit(sql, undefined, first)).toBeUndefined();
    expect(await commit(sql, first, wonBy('ann'))).toMatchObject({ streak: 1 });
    expect(await commit(sql, first, wonBy('bo'))).toBeUndefined();
    expect(await topTen(sql, 'server', 'all', 0)).toEqual([{ player: 'ann', name: null, points: 10, rank: 1 }]);
  });

  test('the last move is stored with its results or not at all', async () => {
    const { sql } = await openStore();
    await raw`drop table scores`.execute(sql);
    await expect(commit(sql, first, wonBy('ann'))).rejects.toThrow(/scores/);
    expect((await loadRound(sql, 'channel')).version).toBe(1);
  });

  /** Slots whose first write reports `code`, and lands only if `isApplied`. `meanwhile` runs before it is retried. */
  function failingOnce({ database, sql }, { isApplied, meanwhile }) {
    let hasFailed = false;
    const failure = Object.assign(new Error('Lost'), { code: kind === 'sqlite' ? 'SQLITE_BUSY' : '55P03' });
    const executeQuery = async (query) => {
      if (hasFailed || !query.sql.startsWith('update')) return sql.executeQuery(query);
      hasFailed = true;
      await (isApplied ? sql.executeQuery(query) : meanwhile());
      throw failure;
    };
    const run = (work) => database.run(() => work({ executeQuery, getExecutor: () => sql.getExecutor() }));
    return new Slots({ run, mayHaveLanded: () => isApplied }, NO_METER, undefined, () => 0, vi.fn());
  }

  const origin = { id: 'round 1', player: 'ann', channelId: 'channel', address: { canPost: true } };
  const takeHint = (slots) => new Turns(slots).take(origin, { kind: 'hint' });

  test('a write that landed but reported failure counts once, and is reported as done', async () => {
    const { result, round } = await takeHint(failingOnce(await openStore(), { isApplied: true }));
    expect([result, round.game.moves.length]).toEqual(['changed', 1]);
  });

  test("a write that met a lock does not take another process's write for its own", async () => {
    const store = await openStore();
    const meanwhile = () => takeHint(new Slots(store.database, NO_METER, undefined, () => 0, vi.fn()));
    expect((await takeHint(failingOnce(store, { isApplied: false, meanwhile }))).result).toBe('duplicate');
  });

  test('the top ten and a rank beyond it count ties alike', async () => {
    const { sql } = await openStore();
    for (let game = 0; game < 23; game++) {
      const round = { ...first, slot: `channel ${game}` };
      await commit(sql, undefined, wonBy(`player ${game % 12}`, round));
    }
    expect((await topTen(sql, 'server', 'week', 0)).map(({ rank }) => rank)).toEqual(Array(10).fill(1));
    expect(await standingOf(sql, 'server', 'player 11', 'week', 0)).toMatchObject({ points: 10, rank: 12 });
  });

  test('ended rounds go after 2 days', async () => {
    const { database, sql } = await openStore();
    await commit(sql, first, wonBy('ann'));
    await eraseOutdated(database, 2 * DAY_MS - 1);
    expect(await loadRound(sql, 'channel')).toBeDefined();
    await eraseOutdated(database, 2 * DAY_MS);
    expect(await loadRound(sql, 'channel')).toBeUndefined();
  });

  test.each([
    ['1970-01-11T23:59:59.999Z', ['all', 'month', 'week']],
    ['1970-01-12', ['all', 'month']],
    ['1970-02-28T23:59:59.999Z', ['all', 'month']],
    ['1970-03-01', ['all']],
  ])('on %s, a game of 1 January counts in %j', async (time, periods) => {
    const { database, sql } = await openStore();
    await commit(sql, first, wonBy('ann'));
    await eraseOutdated(database, Date.parse(time));
    const rows = await sql.selectFrom('scores').select('period').orderBy('period').execute();
    expect(rows.map((row) => row.period)).toEqual(periods);
  });

  test('a time-out that fails is reported, and does not hold up the next', async () => {
    const { database, sql } = await openStore();
    await commit(sql, undefined, { ...first, slot: 'other' });
    const timeOut = vi.fn().mockRejectedValueOnce(new Error('Spoilt')).mockResolvedValue({ result: 'refused' });
    const upkeep = new Upkeep(database, { timeOut }, () => DAY_MS);
    await expect(upkeep.endOverdueGames({ count: 1, ids: [0] }, 1)).rejects.toThrow('Spoilt');
    expect(timeOut).toHaveBeenCalledTimes(2);
  });

  test('an owed ending waits as it last stood, though an earlier start was cut short', async () => {
    const { sql } = await openStore();
    const won = await commit(sql, first, wonBy('ann'));
    await park(sql, won, 'leaving');
    const delivery = { boards: [{ state: 'posted', id: '1' }] };
    const placed = await commit(sql, won, { ...won, version: 3, delivery });
    await commit(sql, placed, { ...first, id: 'next', version: 4 });
    expect(await loadRound(sql, 'channel/round')).toMatchObject({ delivery });
  });

  const EVERY_SHARD = { count: 1, ids: [0] };
  const takeOne = async (sql, now) => (await takeOwed(sql, EVERY_SHARD, 1, { ...stamp, now }))[0]?.slot;

  test('a board that changed while it was being drawn stays owed', async () => {
    const { sql } = await openStore();
    await commit(sql, first, { ...first, version: 2, revision: 2 });
    await settle(sql, [first], stamp);
    expect(await takeOne(sql, 5000)).toBe('channel');
  });

  test('a board that is owed far ahead, since the clock was set back, is due now', async () => {
    const { sql } = await openStore();
    const earlier = -DAY_MS;
    expect([await nextOwedAt(sql, EVERY_SHARD, 0), await nextOwedAt(sql, EVERY_SHARD, earlier)]).toEqual([
      5000,
      earlier,
    ]);
  });

  test('an owed board that keeps failing is put off, and the next has its turn', async () => {
    const { sql } = await openStore();
    await commit(sql, undefined, { ...first, slot: 'other' });
    const taken = [await takeOne(sql, 5000), await takeOne(sql, 5000), await takeOne(sql, 5000)];
    expect(taken.toSorted()).toEqual(['channel', 'other', undefined]);
  });

  test.runIf(kind === 'sqlite')('a sweep that met a lock does not keep later moves from being stored', async () => {
    const { url, sql } = await openStore();
    const unlock = await lockDatabase(url);
    await expect(takeOne(sql, 5000)).rejects.toThrow(/locked/);
    await unlock();
    await query(url, 'update rounds set owed_at = 0');
    expect(await commit(sql, first, wonBy('ann'))).toMatchObject({ version: 2 });
  });

  test('a live board is drawn before a time-out that came later', async () => {
    const { sql } = await openStore();
    const timedOut = { ...first, slot: 'other', game: { ...first.game, ending: 'timedOut' } };
    await commitStamped(sql, undefined, timedOut, { ...stamp, now: 60_000 });
    expect([await takeOne(sql, 70_000), await takeOne(sql, 70_000)]).toEqual(['channel', 'other']);
  });

  test('a player is erased from more rounds than one batch holds', async () => {
    const { database, sql } = await openStore();
    await commit(sql, first, wonBy('ann'));
    const row = await sql.selectFrom('rounds').selectAll().executeTakeFirst();
    const copies = Array.from({ length: 600 }, (_, number) => ({ ...row, slot: `channel ${number}` }));
    await sql.insertInto('rounds').values(copies).execute();
    await erasePlayer(database, 'ann', 0);
    expect(await sql.selectFrom('rounds').select('slot').where('contents', 'like', '%"ann"%').execute()).toEqual([]);
  });

  test('a player is erased from an owed round that cannot be read', async () => {
    const { database, sql } = await openStore();
    await sql.updateTable('rounds').set({ status: 'ended', owed_at: 0, contents: '{"ann"' }).execute();
    await erasePlayer(database, 'ann', 0);
    expect(await sql.selectFrom('rounds').select('contents').execute()).toEqual([]);
  });

  test('a player is erased from a round that changes just after it is found', async () => {
    const { sql } = await openStore();
    await commit(sql, first, wonBy('ann'));
    let staleReads = 1;
    const meddling = sql.withPlugin({
      transformQuery: ({ node }) => node,
      async transformResult({ result }) {
        if (result.rows[0]?.contents && staleReads-- > 0) result.rows[0].version--;
        return result;
      },
    });
    await erasePlayer({ run: (work) => work(meddling) }, 'ann', 0);
    expect(JSON.stringify(await loadRound(sql, 'channel'))).not.toContain('"ann"');
  });

  test('data from a newer release is refused by name, untouched', async () => {
    const { url, database, sql } = await openStore();
    await raw`insert into kysely_migration values ('999-future', '2099-01-01')`.execute(sql);
    await database.close();
    await expect(Database.open(url)).rejects.toThrow(/newer release.*999-future/);
    expect(await query(url, 'select version from rounds')).toEqual([{ version: 1 }]);
  });

  test('database copy moves all of a SQLite file here, and only into an empty database', async () => {
    const [source, target] = [await scratchDatabase('sqlite'), await scratchDatabase(kind)];
    const released = fixture(1);
    released.tables.scores.push(
      ...Array.from({ length: 250 }, (_, i) => ({ ...released.tables.scores[0], player: `player ${i}` })),
    );
    await restore(source, released);
    const copy = () => runToEnd(['database', 'copy', target], { cwd: scratchFolder(), env: { DATABASE_URL: source } });
    expect((await copy()).status).toBe(0);
    expect(await copy()).toMatchObject({ status: 1, err: expect.stringContaining('already holds data') });
    const to = await openDatabase(target);
    for (const table of TABLES) {
      const everyRow = `select * from ${table} order by ${PRIMARY_KEYS[table]}`;
      expect((await to.run((sql) => raw.raw(everyRow).execute(sql))).rows).toEqual(await query(source, everyRow));
    }
  });
});

test('on SQLite, erasing scores finds each row directly, and does not walk through its whole period', async () => {
  const file = await scratchDatabase('sqlite');
  const database = await openDatabase(file);
  const sql = await database.run(async (connection) => connection);
  const compile = vi.spyOn(sql.getExecutor(), 'compileQuery');
  await eraseStats(database, 'server', 'ann');
  // libsql never finishes an `explain`, which would keep the bot's own connection from its checkpoint.
  const [plan] = await query(file, `explain query plan ${compile.mock.results[0].value.sql}`);
  expect(plan.detail).toContain('(rowid=?)');
});
