// Boards converge on the store with no help from players.
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { gate } from '../support/faults.ts';
import { DATABASES, HAS_POSTGRES } from '../support/scratch.ts';
import { boardsIn, controlOn, publicMessagesIn, stateOf, statesIn, textOf } from '../support/screen.ts';
import { openWorld, says, shows, showsOnly } from '../support/world.ts';

const edits = (world) => world.discord.requests.filter((line) => line.startsWith('PATCH'));

async function killAndBoot(world, child) {
  child.kill('SIGKILL');
  await child.ended;
  world.discord.clearFaults();
  await world.boot();
  world.skip(5000);
}

async function spawnedGame(database, place) {
  const world = await openWorld({ database, boot: false });
  const child = await world.spawn();
  const game = await world.game({}, world.discord.channel(place));
  await expect.poll(() => world.everythingStored()).toContain('posted');
  return { world, child, ...game };
}

describe.each([
  ...DATABASES.map((database) => [database, database, {}]),
  ['a hidden channel', 'sqlite', { isHidden: true }],
])('%s: an ending that a kill kept from its board', (_, database, place) => {
  async function wonUnseen() {
    const game = await spawnedGame(database, place);
    const lost = game.world.discord.lose(/^PATCH/, { times: Infinity });
    await game.starter.guess(game.channel, 'happy');
    await expect.poll(() => lost.hits).toBeGreaterThan(0);
    return game;
  }

  test('is drawn by the next process', async () => {
    const { world, child, board } = await wonUnseen();
    await killAndBoot(world, child);
    await says(board, /won/);
  });

  test("is drawn though the channel's next game has begun", async () => {
    const { world, child, channel, starter, board } = await wonUnseen();
    await starter.run(channel, 'start', { category: 'fixed' });
    await killAndBoot(world, child);
    await says(board, /won/);
  });
});

describe('an ending is given up', () => {
  async function timedOut(failure) {
    const world = await openWorld();
    const game = await world.game();
    await world.settled();
    const fault = world.discord.fail(/^PATCH/, { times: Infinity, ...failure });
    world.skip(DAY_MS);
    await expect.poll(() => fault.hits).toBe(1);
    return { world, fault, ...game };
  }

  test('when Discord refuses it for good', async () => {
    const { world, fault } = await timedOut({ status: 403, code: 50001 });
    await world.settled();
    expect(fault.hits).toBe(1);
  });

  test('after a day of failures, and not before', async () => {
    const { world, fault, board } = await timedOut({ status: 502 });
    await world.discord.quiet();
    world.skip(DAY_MS - 60_000);
    await expect.poll(() => fault.hits).toBe(2);
    world.skip(60_000);
    await world.settled();
    expect(controlOn(board, 'e')).toBeDefined();
  });
});

describe('a write that lands late, on top of the ending, is drawn over 30 s later', () => {
  async function holdAnEdit({ world, channel, starter }) {
    const { opened, open } = gate();
    const held = world.discord.delay(/^PATCH/, { arrival: opened });
    await starter.guess(channel, 'h');
    await expect.poll(() => held.hits).toBe(1);
    return open;
  }

  async function winAndLand({ world, channel, starter, board }, land) {
    await starter.guess(channel, 'happy');
    await says(board, /won/);
    await world.discord.quiet();
    land();
    await shows(board, 'h____ 7');
    world.skip(30_000);
  }

  test('by the process that sent it', async () => {
    const world = await openWorld();
    const game = { world, ...(await world.game()) };
    await winAndLand(game, await holdAnEdit(game));
    await says(game.board, /won/);
  });

  test.runIf(HAS_POSTGRES)('by the process that took over in a deploy', async () => {
    const game = await spawnedGame('postgres');
    const land = await holdAnEdit(game);
    await game.world.boot();
    game.world.discord.gateway.onlyNewestHears = true;
    game.child.kill('SIGKILL');
    await winAndLand(game, land);
    await says(game.board, /won/);
  });

  test('by the next process, if the sender was killed', async () => {
    const game = await spawnedGame('sqlite');
    const land = await holdAnEdit(game);
    await killAndBoot(game.world, game.child);
    await winAndLand(game, land);
    await says(game.board, /won/);
  });
});

test('a board that was drawn for certain is not drawn again', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  await starter.guess(channel, 'h');
  await world.settled();
  expect(edits(world)).toHaveLength(1);
});

describe('a post without a receipt is looked for', () => {
  const start = (world, channel) => world.player().run(channel, 'start', { category: 'fixed' });

  test.each([
    ['never comes', (discord) => discord.delay(/callback$/, { receipt: gate().opened })],
    [
      'wrongly says it came too late',
      (discord) => discord.fail(/callback$/, { status: 404, code: 10062, applied: true }),
    ],
  ])('when the answer %s', async (_, upset) => {
    const world = await openWorld();
    upset(world.discord);
    const { channel, starter, board } = await world.game();
    await starter.guess(channel, 'h');
    await shows(board, 'h____ 7');
    expect(boardsIn(channel)).toEqual([board]);
  });

  test('by the next process', async () => {
    const world = await openWorld({ boot: false });
    const child = await world.spawn();
    world.discord.delay(/callback$/, { receipt: gate().opened });
    const { channel, board } = await world.game();
    await killAndBoot(world, child);
    await world.settled();
    expect([boardsIn(channel), edits(world).length > 0]).toEqual([[board], true]);
  });

  test('though the board has been moved meanwhile', async () => {
    const world = await openWorld();
    const channel = world.discord.channel();
    world.discord.fail(/callback$/, { applied: true });
    const search = world.discord.fail(/^GET \/webhooks/, { times: Infinity });
    await start(world, channel);
    await expect.poll(() => search.hits).toBeGreaterThan(0);
    await world.player().run(channel, 'board');
    world.discord.clearFaults();
    await showsOnly(channel, '_____ 7');
  });
});

test('a lost callback does not keep the next press from the board', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game();
  await world.discord.quiet();
  const lost = world.discord.lose(/callback$/);
  const first = starter.press(board, 'h');
  await expect.poll(() => lost.hits).toBe(1);
  await Promise.all([first, world.player().press(board, 'a')]);
  await showsOnly(channel, 'ha___ 7');
});

describe('where an edit by the bot would lose the embed', () => {
  async function outOfReach() {
    const world = await openWorld();
    const game = await world.game({}, world.discord.channel({ isViewOnly: true }));
    await world.discord.quiet();
    world.discord.expireTokens();
    return { world, ...game };
  }

  test('a guess posts the board again', async () => {
    const { channel, starter, board } = await outOfReach();
    await starter.guess(channel, 'h');
    await showsOnly(channel, 'h____ 7');
    expect(board.versions).toHaveLength(1);
  });

  test('a time-out leaves the board alone', async () => {
    const { world, channel, board } = await outOfReach();
    world.skip(DAY_MS);
    await expect.poll(() => world.everythingStored()).toContain('timedOut');
    await world.settled();
    expect([stateOf(board), statesIn(channel).length]).toEqual(['_____ 7', 1]);
  });
});

test("a board under the bot's own name is found by the next process, and not posted twice", async () => {
  const world = await openWorld({ boot: false });
  const child = await world.spawn();
  const channel = world.discord.channel();
  world.discord.fail(/callback$/, { status: 404, code: 10062 });
  world.discord.delay(/^POST \/channels/, { receipt: gate().opened });
  await world.player().run(channel, 'start', { category: 'fixed' });
  await showsOnly(channel, '_____ 7');
  child.kill('SIGKILL');
  await child.ended;
  world.forgiveSilence();
  // By then its token and its nonce have lapsed.
  world.skip(DAY_MS);
  await world.boot();
  await says(channel, /timed out/);
  expect(boardsIn(channel)).toHaveLength(1);
});

test('a former board in a hidden channel is deleted by the next process', async () => {
  const { world, child, channel, starter } = await spawnedGame('sqlite', { isHidden: true });
  const lost = world.discord.lose(/^DELETE/, { times: Infinity });
  await starter.run(channel, 'board');
  await expect.poll(() => lost.hits).toBeGreaterThan(0);
  await killAndBoot(world, child);
  await showsOnly(channel, '_____ 7');
});

test('a start that was deferred before a kill becomes a public board', async () => {
  const world = await openWorld({ boot: false });
  const child = await world.spawn();
  const channel = world.discord.channel();
  const unlock = await world.lockDatabase();
  const lost = world.discord.lose(/^PATCH/, { times: Infinity });
  void world.player().run(channel, 'start', { category: 'fixed' });
  await expect.poll(() => channel.messages).toHaveLength(1);
  await unlock();
  await expect.poll(() => lost.hits).toBeGreaterThan(0);
  await killAndBoot(world, child);
  await showsOnly(channel, '_____ 7');
  expect(channel.messages.map(({ isPrivate }) => isPrivate)).toEqual([false]);
});

test('a start that is deferred and then refused says why in private', async () => {
  const world = await openWorld();
  const channel = world.discord.channel();
  const report = await world.holdResults(() => world.player().run(channel, 'start', { category: 'none' }));
  await expect.poll(() => channel.messages).toHaveLength(1);
  await report();
  await expect.poll(() => channel.messages.map(textOf).join()).toMatch(/no such category/);
  expect(publicMessagesIn(channel)).toEqual([]);
});
