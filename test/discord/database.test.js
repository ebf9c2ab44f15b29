import { describe, expect, test } from 'vitest';
import { DATABASES, HAS_POSTGRES, queryPostgres } from '../support/scratch.ts';
import { answers, openWorld, shows } from '../support/world.ts';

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
