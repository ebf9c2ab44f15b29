// The built program, where people really run it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  cpSync,
  existsSync,
  openSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, runToEnd } from './support/program.ts';
import { scratchFolder } from './support/scratch.ts';
import { answers, openWorld, shows } from './support/world.ts';

test('after a clean stop, the SQLite file alone holds everything', async () => {
  const world = await openWorld({ boot: false });
  const bot = await world.spawn();
  const { channel, starter } = await world.game();
  await starter.guess(channel, 'happy');
  bot.kill('SIGTERM');
  await bot.ended;
  const copy = join(scratchFolder(), 'copy.db');
  copyFileSync(world.env.DATABASE_URL, copy);
  await world.boot({ DATABASE_URL: copy });
  await answers(await starter.run(channel, 'stats'), /10 points/);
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

describe('the build', () => {
  /** A project of one source file, built once. */
  function built() {
    const tsconfig = JSON.stringify({ compilerOptions: { rootDir: 'src', types: [] }, include: ['src'] });
    const folder = scratchFolder({
      'package.json': '{"type":"module"}',
      'tsconfig.json': tsconfig,
      'src/cli.ts': 'first();',
    });
    cpSync('scripts/build.js', join(folder, 'scripts/build.js'));
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    const build = () => spawnSync(process.execPath, [join(folder, 'scripts/build.js')]).status;
    build();
    return { build, source: join(folder, 'src/cli.ts'), output: join(folder, 'dist/cli.js') };
  }

  test('compiles nothing when the sources say the same', () => {
    const { build, source, output } = built();
    const { mtimeMs } = statSync(output);
    writeFileSync(source, 'first();');
    expect([build(), statSync(output).mtimeMs]).toEqual([0, mtimeMs]);
  });

  test.each([
    ['compiles a changed source', 'second();', 0, 'second'],
    ['keeps the last build when compiling fails', 'second(;', 1, 'first'],
  ])('%s', (_, text, status, kept) => {
    const { build, source, output } = built();
    writeFileSync(source, text);
    expect([build(), readFileSync(output, 'utf8')]).toEqual([status, expect.stringContaining(kept)]);
  });
});
