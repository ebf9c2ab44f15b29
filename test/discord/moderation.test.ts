import { PermissionFlagsBits } from 'discord.js';
import { DefaultQueryCompiler } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Blocks } from '../../src/play/blocks.ts';
import { answersPrivately, forget, publicTextIn, solve } from '../support/party.ts';
import { DATABASES, openDatabase, scratchDatabase } from '../support/scratch.ts';
import { boardIn, textOf } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

async function moderated(database) {
  const world = await openWorld({ database, lists: { 'fixed.txt': 'happy', 'general.txt': 'happy' } });
  const [server, pest] = [world.server(), world.player({ name: 'Pest' })];
  const newChannel = () => world.discord.channel({ guildId: server.channel.guildId });
  return { world, pest, newChannel, block: () => server.run('block', { member: pest }), ...server };
}

/** Each readies a deed, in a server where the pest is not yet blocked. */
const PUBLIC_DEEDS = {
  async commands({ world, channel, pest, newChannel }) {
    await pest.run(channel, 'start', { category: 'fixed' });
    const empty = newChannel();
    await world.discord.quiet();
    return [
      ...['start', 'challenge'].map((name) => () => pest.run(empty, name)),
      ...['hint', 'board', 'stop', 'leaderboard'].map((name) => () => pest.run(channel, name)),
      () => pest.guess(channel, 'z'),
    ];
  },
  async "a board's controls"({ world, channel, pest }) {
    await world.game({}, channel);
    const { original } = await pest.guess(channel, 'p');
    return [
      ...['e', 'z', /Hint/, /Solve/].map((label) => () => pest.press(channel, label)),
      () => pest.press(original, /Bring/),
    ];
  },
  async 'open forms'({ world, channel, pest, newChannel }) {
    await world.game({}, channel);
    const forms = [await pest.press(channel, /Solve/), await pest.run(newChannel(), 'challenge')];
    return forms.map((form) => () => pest.submit(form, 'happy'));
  },
  async "an ending's buttons"({ world, pest, newChannel }) {
    const [game, match] = [await world.game({}, newChannel()), await world.game({ rounds: 2 }, newChannel())];
    const daily = (await pest.run(game.channel, 'daily')).original;
    for (const board of [game.board, match.board, daily]) await solve(pest, board, 'happy');
    return [
      () => pest.press(game.board, /Play again/),
      () => pest.press(match.board, /Next/),
      () => pest.press(daily, /Share/),
    ];
  },
};

describe('a blocked member', () => {
  test.each(Object.keys(PUBLIC_DEEDS))('is refused %s privately, and others see nothing', async (kind) => {
    const scene = await moderated();
    const { discord } = scene.world;
    const deeds = await PUBLIC_DEEDS[kind](scene);
    await scene.block();
    const inPublic = () => discord.quiet().then(() => [...discord.routes.channels.values()].map(publicTextIn));
    const before = await inPublic();
    for (const deed of deeds) await answersPrivately(await deed(), /blocked/);
    expect(await inPublic()).toEqual(before);
  });

  test.each([
    ['help', /Privacy/],
    ['stats', /0 points/],
  ])('still gets %s', async (command, reply) => {
    const { channel, pest, block } = await moderated();
    await block();
    await answersPrivately(await pest.run(channel, command), reply);
  });

  test('still plays the daily word, by button, menu and form', async () => {
    const { channel, pest, block } = await moderated();
    await block();
    const { original } = await pest.run(channel, 'daily');
    for (const letter of 'pz') await pest.press(original, letter);
    await solve(pest, original, 'happy');
    await shows(original, 'happy 6');
  });

  test('still plays in other servers', async () => {
    const { world, pest, block } = await moderated();
    await block();
    const { channel } = await world.game();
    await pest.press(channel, 'p');
    await shows(channel, '__pp_ 7');
  });
});

test('the check for a block asks the database nothing', async () => {
  const database = await openDatabase(await scratchDatabase('sqlite'));
  const blocks = new Blocks(database, { now: Date.now, wake() {} });
  await blocks.set({ scope: '1' }, { id: '2', name: 'Pest' }, true);
  const run = vi.spyOn(database, 'run');
  expect(['2', '3'].map((player) => blocks.in({ scope: '1' })(player))).toEqual([true, false]);
  expect(run).not.toHaveBeenCalled();
});

test('a press makes no query about blocks', async () => {
  const { world, channel, block } = await moderated();
  const { starter } = await world.game({}, channel);
  await block();
  const compiled = vi.spyOn(DefaultQueryCompiler.prototype, 'compileQuery');
  onTestFinished(() => compiled.mockRestore());
  const queries = () => compiled.mock.results.filter(({ value }) => value.sql.includes('blocks'));
  await starter.press(channel, 'p');
  await shows(channel, '__pp_ 7');
  expect(queries()).toEqual([]);
  await block();
  expect(queries()).toHaveLength(1);
});

describe.each(DATABASES)('%s: a block', (database) => {
  test('outlasts forget and a restart, without the name', async () => {
    const { world, channel, pest, block } = await moderated(database);
    await block();
    await forget(pest, channel);
    await world.restart();
    await answers(await pest.run(channel, 'start'), /blocked/);
    expect(await world.everythingStored()).not.toContain('Pest');
  });

  test('is listed once in the settings, however often it was made', async () => {
    const { run, block } = await moderated(database);
    await block();
    await block();
    await answersPrivately(await run('settings'), /Blocked: Pest$/m);
  });

  test('holds when another server lifts its own', async () => {
    const { world, pest, run, block } = await moderated(database);
    const other = world.server();
    await block();
    await other.run('block', { member: pest });
    await other.run('unblock', { member: pest });
    await world.restart();
    await answersPrivately(await run('settings'), /Blocked: Pest$/m);
  });

  test('is lifted for good by unblock', async () => {
    const { world, channel, pest, run, block } = await moderated(database);
    await block();
    await answersPrivately(await run('unblock', { member: pest }), /can play/);
    await answers(await pest.run(channel, 'start'), /7 lives/);
    await world.restart();
    await answers(await run('unblock', { member: pest }), /not blocked/);
  });
});

describe.each(DATABASES)('%s: reset', (database) => {
  /** The pest has 2 points and the admin 3, here and in another server. */
  async function scored() {
    const scene = await moderated(database);
    const { world, channel, pest, admin, run } = scene;
    const channels = [channel, world.discord.channel()];
    for (const place of channels) {
      await world.game({}, place);
      await pest.guess(place, 'p');
      await solve(admin, place, 'happy');
    }
    const pointsOf = async (player, place) => Number((await player.run(place, 'stats')).text.match(/(\d+) points/)[1]);
    const points = () => Promise.all(channels.flatMap((place) => [pest, admin].map((one) => pointsOf(one, place))));
    const reset = async (values) => {
      const { original } = await run('reset', values);
      await admin.press(original, /Reset/);
      await says(original, /cleared/);
    };
    return { points, reset, ...scene };
  }

  test('clears nothing until it is confirmed', async () => {
    const { run, points } = await scored();
    await answersPrivately(await run('reset'), /cannot be undone/);
    expect(await points()).toEqual([2, 8, 2, 8]);
  });

  test("clears one member's stats, in this server alone", async () => {
    const { pest, reset, points } = await scored();
    await reset({ member: pest });
    expect(await points()).toEqual([0, 8, 2, 8]);
  });

  test("clears everyone's stats, in this server alone", async () => {
    const { reset, points } = await scored();
    await reset();
    expect(await points()).toEqual([0, 0, 2, 8]);
  });

  test("of everyone starts a channel's streak afresh", async () => {
    const { world, channel, admin, reset } = await scored();
    await reset();
    await world.game({}, channel);
    await solve(admin, channel, 'happy');
    expect(textOf(boardIn(channel))).not.toMatch(/streak/);
  });
});

test.each(['ManageMessages', 'ManageGuild'])('a stop with %s wipes a challenge for good', async (permission) => {
  const { world, channel, pest, admin } = await moderated();
  const { original: board } = await pest.submit(await pest.run(channel, 'challenge'), 'goose', 'It waddles');
  await world.player({ permissions: PermissionFlagsBits[permission] }).run(channel, 'stop');
  await says(board, /removed/);
  await world.restart();
  await answers(await admin.press(board, 'o', board.versions[0]), /over/);
  expect(publicTextIn(channel) + (await world.everythingStored())).not.toMatch(/g ?o ?o ?s ?e|waddles/i);
});
