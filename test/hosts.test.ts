// The built program, where people really run it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, openSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { configIn } from '../src/config.ts';
import { CLI, runToEnd } from './support/program.ts';
import { openDatabase, scratchFolder } from './support/scratch.ts';
import { answers, openWorld, shows } from './support/world.ts';

test.each(['SIGTERM', 'SIGHUP'])('after %s, the SQLite file alone holds everything', async (signal) => {
  const world = await openWorld({ boot: false });
  const bot = await world.spawn();
  const { channel, starter } = await world.game();
  await starter.guess(channel, 'happy');
  bot.kill(signal);
  await bot.ended;
  const copy = join(scratchFolder(), 'copy.db');
  copyFileSync(world.env.DATABASE_URL, copy);
  await world.boot({ DATABASE_URL: copy });
  await answers(await starter.run(channel, 'stats'), /10 points/);
});

test('after a quiet spell, the -wal file is empty, once a reader has let go', async () => {
  const world = await openWorld();
  const walSize = () => statSync(`${world.env.DATABASE_URL}-wal`).size;
  const reader = new Libsql(world.env.DATABASE_URL);
  reader.exec('begin; select * from rounds');
  await world.game();
  await sleep(6500);
  const whileRead = walSize();
  reader.exec('commit');
  await expect.poll(walSize).toBe(0);
  expect(whileRead).toBeGreaterThan(0);
});

test.each(['~/hangman.db', 'file:./x.db', 'sqlite:x.db', 'store/', '$HOME/x.db', '"x.db"', ':memory:', 'folder'])(
  'DATABASE_URL=%s is refused',
  (url) => {
    const DATABASE_URL = url === 'folder' ? scratchFolder() : url;
    expect(() => configIn({ DISCORD_TOKEN: 'a', DATABASE_URL })).toThrow(/DATABASE_URL.*not a folder/);
  },
);

test('a database that is already in a folder named ~ still opens', async () => {
  const world = await openWorld({ boot: false });
  await (await openDatabase(join(world.env.WORDS_DIR, '~/hangman.db'))).close();
  expect((await world.spawn({ DATABASE_URL: '~/hangman.db' })).output.out).not.toContain('new database');
});

test('a new SQLite file is logged with its full path, and an old one is not', async () => {
  const world = await openWorld();
  await world.restart();
  expect(world.log.split(`new database at ${world.env.DATABASE_URL}`)).toHaveLength(2);
});

test.runIf(existsSync('/dev/full'))('a log on a full disk does not end the bot', async () => {
  const world = await openWorld({ boot: false });
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'ignore'];
  const bot = spawn(process.execPath, [CLI], { env: world.env, cwd: world.env.WORDS_DIR, stdio });
  onTestFinished(() => bot.kill('SIGKILL'));
  await expect.poll(() => world.discord.routes.commands).not.toEqual([]);
  await shows((await world.game()).board, '_____ 7');
});

test.each([
  ['an old Node', "Object.defineProperty(process.versions, 'node', { value: '18.20.4' })", /Node 20.*18\.20\.4/],
  [
    'a native library that will not load',
    "process.dlopen = () => { throw new Error('Not found') }",
    /native.*Visual C/,
  ],
])('%s is named as the cause', async (_, preload, message) => {
  const cwd = scratchFolder({ 'preload.cjs': preload });
  const { status, err } = await runToEnd([], { cwd, env: { DISCORD_TOKEN: 'a', NODE_OPTIONS: '-r ./preload.cjs' } });
  expect([status, err]).toEqual([1, expect.stringMatching(message)]);
});

describe('PORT', () => {
  async function listening() {
    const server = createServer();
    await once(server.listen(0), 'listening');
    onTestFinished(() => server.close());
    return { server, PORT: String(server.address().port) };
  }

  async function serving() {
    const { server, PORT } = await listening();
    await once(server.close(), 'close');
    const world = await openWorld({ env: { PORT } });
    return { world, statusOf: async (path) => (await fetch(`http://127.0.0.1:${PORT}${path}`)).status };
  }

  test('answers 200 at / alone', async () => {
    const { statusOf } = await serving();
    expect([await statusOf('/'), await statusOf('/metrics')]).toEqual([200, 404]);
  });

  test('answers 503 while the gateway is away', async () => {
    const { world, statusOf } = await serving();
    await world.bot.gateway.disconnect();
    expect(await statusOf('/')).toBe(503);
  });

  test.each(['busy', 'http', '0', '70000'])('is only a warning when it is %s', async (value) => {
    const world = await openWorld({ env: { PORT: value === 'busy' ? (await listening()).PORT : value } });
    expect(world.log).toMatch(/PORT is ignored.*Ready/s);
  });
});
