// One bot to a SQLite file, and the other reasons why one cannot be had.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Libsql from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../src/store/engine/database.ts';
import { openDatabase, scratchDatabase, scratchFolder } from '../support/scratch.ts';
import { openWorld, shows } from '../support/world.ts';

describe('a second bot', () => {
  async function waiting(world, env) {
    const started = world.boot(env).catch((error) => error);
    await expect.poll(() => world.log).toMatch(/in use.*20 s/);
    return { started };
  }

  test('ends after 20 s, without having logged in', async () => {
    const world = await openWorld();
    const { started } = await waiting(world);
    world.skip(20_000);
    expect([(await started).message, world.discord.gateway.connections]).toEqual([expect.stringMatching(/in use/), 1]);
  });

  test('takes over when the first stops', async () => {
    const world = await openWorld();
    const { channel, starter } = await world.game();
    const { started } = await waiting(world);
    await world.bot.stop();
    await started;
    await starter.guess(channel, 'h');
    await shows(channel, 'h____ 7');
  });

  test('takes over when the first is killed', async () => {
    const world = await openWorld({ boot: false });
    const first = await world.spawn();
    const { started } = await waiting(world);
    first.kill('SIGKILL');
    expect(await started).toBe(world.bot);
  });

  test('waits too when it names the file by a link', async () => {
    const world = await openWorld();
    const link = join(scratchFolder(), 'link.db');
    symlinkSync(world.env.DATABASE_URL, link);
    const { started } = await waiting(world, { DATABASE_URL: link });
    world.skip(20_000);
    expect((await started).message).toMatch(/in use/);
  });
});

test.each(['SQLITE_BUSY', 'SQLITE_IOERR_LOCK'])('a disk that refuses every lock with %s is named', async (code) => {
  const file = await scratchDatabase('sqlite');
  const refusal = vi.spyOn(Libsql.prototype, 'exec').mockImplementation(() => {
    throw new Libsql.SqliteError('refused', code);
  });
  onTestFinished(() => refusal.mockRestore());
  await expect(Database.open(file)).rejects.toThrow(/network share/);
  expect(readdirSync(dirname(file))).toEqual(['hangman.db', 'hangman.db-lock']);
});

test.runIf(process.getuid?.() === 0)('a file that root owns is named, with the way to hand it over', async () => {
  const file = await scratchDatabase('sqlite');
  await (await openDatabase(file)).close();
  chmodSync(dirname(file), 0o777);
  const asAnotherUser = `await import('./dist/store/engine/sqlite.js');
    const { Database } = await import('./dist/store/engine/database.js');
    process.setuid(65534);
    await Database.open(${JSON.stringify(file)}, { mustTakeWrites: true }).catch(({ message }) => console.log(message));`;
  const said = execFileSync(process.execPath, ['--input-type=module', '-e', asAnotherUser], { encoding: 'utf8' });
  expect(said).toMatch(/owner of .*hangman\.db is root.*chown 65534/);
});
