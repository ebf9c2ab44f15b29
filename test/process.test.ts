import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { TOKEN } from './support/ids.ts';
import { runToEnd } from './support/program.ts';
import { scratchFolder } from './support/scratch.ts';
import { stateOf } from './support/screen.ts';
import { openWorld, shows } from './support/world.ts';

async function listen() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return { server, port: String(server.address().port) };
}

test('a game goes on after kill -9', async () => {
  const world = await openWorld({ boot: false });
  const first = await world.spawn();
  const { starter, board } = await world.game();
  await starter.press(board, 'e');
  first.kill('SIGKILL');
  await world.spawn();
  await starter.press(board, 'p');
  await shows(board, '__pp_ 6');
});

test('the log gives an invite link that asks for four permissions', async () => {
  const bot = await (await openWorld({ boot: false })).spawn();
  expect(bot.output.out).toContain('permissions=274877926400');
});

test('the fullest log holds neither the token nor a live answer', async () => {
  const world = await openWorld({ boot: false, env: { LOG_LEVEL: 'trace' } });
  const bot = await world.spawn();
  const { starter, board } = await world.game();
  await starter.press(board, 'e');
  bot.kill('SIGTERM');
  expect((await bot.ended).out).not.toMatch(new RegExp(`happy|${TOKEN}`));
});

test('SIGTERM finishes what is in flight and exits 0', async () => {
  const world = await openWorld({ boot: false, network: { delayMs: 80 } });
  const bot = await world.spawn();
  const { channel, starter, board } = await world.game();
  await Promise.all([...'hap'].map((letter) => starter.guess(channel, letter)));
  bot.kill('SIGTERM');
  expect([(await bot.ended).status, stateOf(board)]).toEqual([0, 'happ_ 7']);
});

test('a dropped gateway is resumed', async () => {
  const world = await openWorld({ boot: false });
  const { gateway } = world.discord;
  await world.spawn();
  const { starter, board } = await world.game();
  gateway.close(4000);
  await expect.poll(() => gateway.connections).toBe(1);
  await starter.press(board, 'h');
  await shows(board, 'h____ 7');
});

test('a fatal close of the gateway ends the process with its cause', async () => {
  const world = await openWorld({ boot: false });
  const bot = await world.spawn();
  world.discord.gateway.close(4011);
  expect(await bot.ended).toMatchObject({ status: 1, err: expect.stringMatching(/4011.*SHARD_COUNT/) });
});

async function monitored() {
  const { server, port } = await listen();
  server.close();
  const world = await openWorld({ env: { METRICS_PORT: port } });
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const health = () => get('/healthz').then(async (response) => [response.status, await response.json()]);
  const { channel, starter } = await world.game();
  await starter.guess(channel, 'z');
  return { world, health, metrics: async () => (await get('/metrics')).text() };
}

test('a working bot reports its health', async () => {
  const { health } = await monitored();
  expect(await health()).toEqual([200, { gateway: true, database: true }]);
});

test('health fails while the database is locked', async () => {
  const { world, health } = await monitored();
  onTestFinished(await world.lockDatabase());
  expect(await health()).toEqual([503, { gateway: true, database: false }]);
});

test('health fails when the database can be read but takes no write', async () => {
  const { world, health } = await monitored();
  await health();
  await world.query(`create trigger no_room before update on notes begin select raise(fail, 'disk is full'); end`);
  expect(await health()).toEqual([503, { gateway: true, database: false }]);
});

test('health fails once the gateway is closed', async () => {
  const { world, health } = await monitored();
  world.discord.gateway.close(4004);
  await expect.poll(health).toEqual([503, { gateway: false, database: true }]);
});

test.each([
  ['games', /started_total.* 1\n/],
  ['misses', /guesses_total.*miss.* 1\n/],
  ['answers', /answer_seconds_count [12]/],
])('metrics count %s', async (_, line) => {
  const { metrics } = await monitored();
  expect(await metrics()).toMatch(line);
});

test.each([
  ['DISCORD_TOKEN', ''],
  ['DISCORD_TOKEN', 'secret.but.wrong'],
  ['DISCORD_TOKEN', 'secret with spaces'],
  ['DISCORD_GUILD_ID', 'secret'],
  ['DISCORD_GUILD_ID', '123456789012345678'],
  ['DISCORD_API_URL', '127.0.0.1/api'],
  ['DATABASE_URL', 'mysql://me:secret@127.0.0.1/db'],
  ['DATABASE_URL', 'postgres://me:secret@127.0.0.1:1/db'],
  ['DATABASE_URL', 'notes.txt'],
  ['WORDS_DIR', 'nowhere'],
  ['GAME_IDLE_SECONDS', '0'],
  ['MISS_PAUSE_SECONDS', 'long'],
  ['SHARD_IDS', '1'],
  ['METRICS_PORT', 'taken'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is named, with no stack trace or secret', async (name, value) => {
  const world = await openWorld({ boot: false });
  world.discord.fail(/^PUT .*guilds/, { status: 403, code: 50001 });
  const env = { ...world.env, [name]: value === 'taken' ? (await listen()).port : value };
  const { status, out, err } = await runToEnd([], {
    cwd: scratchFolder({ 'notes.txt': 'Not a database. '.repeat(99) }),
    env,
  });
  expect([status, err]).toEqual([1, expect.stringContaining(name)]);
  expect(out + err).not.toMatch(/secret|\.js:\d/);
});

test('.env fills in what the environment leaves unset or empty', async () => {
  const cwd = scratchFolder({ '.env': 'DISCORD_TOKEN=abc\nLOG_LEVEL=loud\nSHARD_COUNT=none' });
  expect((await runToEnd([], { cwd, env: { LOG_LEVEL: '', SHARD_COUNT: '1' } })).err).toMatch(/^LOG_LEVEL/);
});

test('a request that Discord refuses is logged without its token or its body', async () => {
  const world = await openWorld({ boot: false, env: { LOG_LEVEL: 'trace' } });
  const bot = await world.spawn();
  const [channel, setter] = [world.discord.channel(), world.player()];
  const form = await setter.run(channel, 'challenge');
  await world.game({}, channel);
  world.discord.fail(/callback$/, { status: 400, code: 50035 });
  const { token } = await setter.submit(form, 'marmalade');
  bot.kill('SIGTERM');
  const { out } = await bot.ended;
  expect(out).toContain('50035');
  expect(out).not.toMatch(new RegExp(`marmalade|${token}`));
});
