import { describe, expect, test } from 'vitest';
import { DATABASES, HAS_POSTGRES, queryPostgres } from '../support/scratch.ts';
import { boardsIn, controlOn, stateOf } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

test.each([
  ['errors', { times: 4 }],
  ['a stray 401', { status: 401, times: 2 }],
])('the board catches up after %s', async (_, fault) => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  world.discord.fail(/^PATCH/, fault);
  await starter.guess(channel, 'h');
  await expect.poll(() => boardsIn(channel).map(stateOf)).toEqual(['h____ 7']);
});

test('a rate limit is waited out, and a press draws the board meanwhile', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  world.discord.fail(/^PATCH/, { status: 429, headers: { 'Retry-After': '2' } });
  await starter.guess(channel, 'h');
  await world.discord.quiet(300);
  await starter.press(channel, 'a');
  await shows(channel, 'ha___ 7');
  expect(world.discord.requests.filter((line) => line.startsWith('PATCH'))).toHaveLength(1);
});

test('an answer that landed but reported failure, or an event sent twice, counts once', async () => {
  const world = await openWorld();
  world.discord.fail(/callback$/, { applied: true });
  const { channel, starter } = await world.game();
  const hint = await starter.run(channel, 'hint');
  hint.deliver();
  await world.restart();
  hint.deliver();
  await starter.guess(channel, 'h');
  await expect.poll(() => boardsIn(channel).map(stateOf)).toEqual(['h___y 6']);
});

test('a deleted board is posted again once, even if the post reports failure', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game();
  board.isDeleted = true;
  world.discord.fail(/^POST \/channels/, { applied: true });
  await starter.guess(channel, 'h');
  await world.discord.quiet(200);
  await expect.poll(() => boardsIn(channel).map(stateOf)).toEqual(['h____ 7']);
});

test('in a hidden channel the board is edited by token, then posted again, and the stray one goes when pressed', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game({}, world.discord.channel({ isHidden: true }));
  await starter.guess(channel, 'h');
  await shows(board, 'h____ 7');
  world.discord.expireTokens();
  await starter.guess(channel, 'a');
  await shows(channel, 'ha___ 7');
  await starter.press(board, 'p');
  await expect.poll(() => boardsIn(channel).map(stateOf)).toEqual(['happ_ 7']);
});

test('a Solve form still counts after its board was deleted', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game();
  const { modal } = await starter.press(board, /Solve/);
  board.isDeleted = true;
  await starter.submit({ modal, channel }, 'sunny');
  await expect.poll(() => boardsIn(channel).map(stateOf)).toEqual(['_____ 6']);
});

test('a board whose ending never reached it is mended when pressed', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game({}, world.discord.channel({ isHidden: true }));
  world.discord.fail(/^(PATCH|POST \/webhooks|DELETE)/, { status: 403, code: 50013, times: Infinity });
  await starter.run(channel, 'stop');
  await world.restart();
  world.discord.clearFaults();
  await starter.press(board, 'e');
  await says(board, /stopped/);
  expect(controlOn(board, 'a')).toBeUndefined();
});

describe.each(DATABASES)('%s', (database) => {
  test('while the database is locked, all are answered in time, and afterwards all is done', async () => {
    const world = await openWorld({ database });
    const { channel, starter } = await world.game();
    const other = world.discord.channel();
    await world.discord.quiet();
    const unlock = await world.lockDatabase();
    const typed = [starter.guess(channel, 'z'), starter.run(other, 'start', { category: 'fixed' })];
    expect((await starter.press(channel, 'h')).callback).toBe(6);
    expect((await starter.run(world.discord.channel(), 'challenge')).modal).toBeDefined();
    await shows(channel, '_____ 7');
    await unlock();
    await answers(await typed[0], /does not contain Z/);
    await shows(channel, 'h____ 6');
    await shows(other, '_____ 7');
  });

  test('two overlapping processes double nothing', async () => {
    const world = await openWorld({ database });
    await world.boot();
    const { channel, starter } = await world.game();
    await starter.press(channel, 'e');
    await starter.run(channel, 'hint');
    await starter.guess(channel, 'happy');
    await says(channel, /won.*5 lives left/s);
    await answers(await starter.run(channel, 'stats'), /4 points.*1 game/s);
    await starter.run(channel, 'leaderboard');
    await world.discord.quiet(300);
    expect(channel.messages.filter((message) => !message.isPrivate && !message.isDeleted)).toHaveLength(3);
  });

  test('games survive resharding, and each process expires only its own', async () => {
    const world = await openWorld({ database });
    world.time = Date.now();
    const guilds = [1n, 2n].map((key) => world.discord.gateway.addGuild(String((2n ** 36n + key) << 22n)));
    const [odd, even] = await Promise.all(guilds.map((guildId) => world.game({}, world.discord.channel({ guildId }))));
    await world.restart({ SHARD_COUNT: '2', SHARD_IDS: '0' });
    await even.starter.guess(even.channel, 'p');
    world.time += 86_400_000;
    await says(even.board, /P P.*timed out/s);
    expect(controlOn(odd.board, 'e')).toBeDefined();
    await world.boot({ SHARD_COUNT: '2', SHARD_IDS: '1' });
    await says(odd.board, /timed out/);
    expect(world.discord.requests.filter((line) => line.startsWith('PUT'))).toHaveLength(2);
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

test('a fault in the bot is followed by a private apology', async () => {
  const world = await openWorld();
  await world.dropTables();
  const asked = await world.player().run(world.discord.channel(), 'stats');
  await answers(asked, /went wrong/);
  expect(asked.original.isPrivate).toBe(true);
});

test('a game that another process ended does not stand in the way of the next', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  await world.behindItsBack(() => starter.run(channel, 'stop'));
  await answers(await starter.run(channel, 'start', { category: 'fixed', lives: 4 }), /4 lives left/);
});

test('a slow read of the game does not take its board back', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game();
  await world.discord.quiet();
  const release = await world.holdResults(() => world.player().run(channel, 'challenge'));
  await starter.press(board, 'h');
  await release();
  await world.discord.quiet();
  expect(board.versions.map(stateOf).join()).toMatch(/^(_____ 7,)+(h____ 7,?)+$/);
});
