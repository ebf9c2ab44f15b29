import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { DATABASES, HAS_POSTGRES, queryPostgres } from '../support/scratch.ts';
import { postponeNextMove } from '../support/storage.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

describe.each(DATABASES)('%s: while the database is locked', (database) => {
  async function lockedGame() {
    const world = await openWorld({ database });
    const game = await world.game();
    await world.discord.quiet();
    return { world, unlock: await world.lockDatabase(), ...game };
  }

  test('moves and starts are acknowledged in time, and done once it is free', async () => {
    const { world, unlock, channel, starter } = await lockedGame();
    const other = world.discord.channel();
    const typed = [starter.guess(channel, 'z'), starter.run(other, 'start', { category: 'fixed' })];
    expect((await starter.press(channel, 'h')).callback).toBe(6);
    await shows(channel, '_____ 7');
    await unlock();
    await answers(await typed[0], /does not contain Z/);
    await shows(channel, 'h____ 6');
    await shows(other, '_____ 7');
  });

  test('a form still opens, though a move is waiting', async () => {
    const { world, unlock, channel, starter } = await lockedGame();
    const waiting = starter.guess(channel, 'z');
    const { modal } = await starter.run(world.discord.channel(), 'challenge');
    await unlock();
    await waiting;
    expect(modal).toBeDefined();
  });
});

test.runIf(HAS_POSTGRES)('lost database connections are made again', async () => {
  const world = await openWorld({ database: 'postgres' });
  const { channel, starter } = await world.game();
  const others = 'select pid from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()';
  await queryPostgres(world.env.DATABASE_URL, `select pg_terminate_backend(pid) from (${others}) as others`);
  await starter.press(channel, 'h');
  await shows(channel, 'h____ 7');
});

describe.each(DATABASES)('%s: a spoilt round', (database) => {
  async function spoilt(state = `'{"game":"happy'`) {
    const world = await openWorld({ database });
    const [bad, good] = [await world.game(), await world.game()];
    await world.bot.stop();
    await world.query(`update rounds set contents = ${state} where slot = '${bad.channel.id}'`);
    await world.boot();
    return { world, bad, good };
  }

  test.each([
    ['cannot be read', undefined],
    ["disagrees with its row's id", `replace(contents, '"id":"', '"id":"1')`],
  ])('that %s does not stop other time-outs', async (_, state) => {
    const { world, good } = await spoilt(state);
    world.skip(DAY_MS);
    await says(good.board, /timed out/);
  });

  test('lets its channel start another', async () => {
    const { bad } = await spoilt();
    await answers(await bad.starter.run(bad.channel, 'start', { category: 'fixed', lives: 4 }), /4 lives left/);
  });

  test('is logged without its answer', async () => {
    const { world, bad } = await spoilt();
    await bad.starter.guess(bad.channel, 'h');
    expect([world.log.includes('cannot be read'), world.log.includes('happy')]).toEqual([true, false]);
  });
});

describe('on SQLite, a byte that is not UTF-8', () => {
  /** Spoils a column of the first row that has `text` in it. The bot is a process of its own, as this could abort it. */
  async function spoilt(table, column, text) {
    const world = await openWorld();
    const game = await world.game();
    await game.starter.guess(game.channel, 'happy');
    await world.game({}, game.channel);
    await world.bot.stop();
    await world.query(
      `update ${table} set ${column} = replace(${column}, '${text}', cast(x'e1' as text) || '${text}')`,
    );
    await world.spawn();
    return game;
  }

  test.each([
    ['contents', 'happy'],
    ['id', '1'],
  ])("in a round's %s sets that game aside", async (column, text) => {
    const { channel, starter } = await spoilt('rounds', column, text);
    await answers(await starter.run(channel, 'start', { category: 'fixed', lives: 4 }), /4 lives left/);
  });

  test('in a name leaves the leaderboard working', async () => {
    const { channel, starter } = await spoilt('scores', 'name', 'Player');
    await answers(await starter.run(channel, 'leaderboard'), /10 points/);
  });
});

test('a write that lands after the apology is drawn', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  await world.settled();
  const land = postponeNextMove();
  await answers(await starter.guess(channel, 'h'), /went wrong/);
  await land();
  world.skip(5000);
  await shows(channel, 'h____ 7');
});
