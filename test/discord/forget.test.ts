import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { forget, nextBoard, solve } from '../support/party.ts';
import { DATABASES } from '../support/scratch.ts';
import { boardIn, textOf } from '../support/screen.ts';
import { answers, openWorld, says } from '../support/world.ts';

test('the reply says that a running game stays', async () => {
  const world = await openWorld();
  await says(await forget(world.player(), world.discord.channel()), /still running/);
});

describe.each(DATABASES)('%s', (database) => {
  async function annHasGuessed(options) {
    const world = await openWorld({ database, lists: { 'fixed.txt': 'happy', 'general.txt': 'happy' } });
    const [ann, bo] = [world.player({ name: 'Annika' }), world.player()];
    const { channel } = await world.game(options);
    await ann.guess(channel, 'p');
    return { world, channel, ann, bo };
  }

  test('a running game shows the player as someone, without waiting for a move', async () => {
    const { channel, ann } = await annHasGuessed();
    await forget(ann, channel);
    await says(channel, /someone found/);
  });

  test('a running game leaves nothing of the player when it ends', async () => {
    const { world, channel, ann, bo } = await annHasGuessed();
    await forget(ann, channel);
    await bo.guess(channel, 'happy');
    await says(channel, /won.*someone found P/s);
    expect(await world.everythingStored()).not.toMatch(new RegExp(`${ann.id}|Annika`));
  });

  test('a player who moves again is booked by name', async () => {
    const { channel, ann, bo } = await annHasGuessed();
    await forget(ann, channel);
    await ann.guess(channel, 'happy');
    await answers(await bo.run(channel, 'leaderboard'), /Annika\D*10 points/);
  });

  test('forgetting does not lift the wait after half the lives', async () => {
    const { channel, ann } = await annHasGuessed();
    for (const letter of 'bcde') await ann.guess(channel, letter);
    await forget(ann, channel);
    await answers(await ann.guess(channel, 'f'), /half the lives/);
  });

  test("a direct message's game that times out leaves no row for its channel", async () => {
    const { world, ann } = await annHasGuessed();
    const channel = world.discord.channel({ guildId: null });
    await ann.run(channel, 'start');
    await forget(ann, channel);
    world.skip(DAY_MS);
    await says(channel, /timed out/);
    expect(await world.query(`select id from channels where scope = '${ann.id}'`)).toEqual([]);
  });

  test("a finished challenge's text goes with its setter", async () => {
    const { world, ann, bo } = await annHasGuessed();
    const channel = world.discord.channel();
    await ann.submit(await ann.run(channel, 'challenge'), 'marmalade');
    await solve(bo, channel, 'marmalade');
    await world.settled();
    await forget(ann, channel);
    expect(await world.everythingStored()).not.toContain('marmalade');
  });

  test('nothing is left of a player, in servers, direct messages or daily games', async () => {
    const { world, channel, ann, bo } = await annHasGuessed();
    await ann.guess((await world.game({}, world.discord.channel({ guildId: null }))).channel, 'happy');
    await ann.submit(await ann.press((await ann.run(channel, 'daily')).original, /Solve/), 'happy');
    await bo.guess(channel, 'happy');
    await forget(ann, channel);
    expect(await world.everythingStored()).not.toMatch(new RegExp(`${ann.id}|Annika`));
  });

  test('a match leaves them out of its standings, and keeps nothing of them', async () => {
    const { world, channel, ann, bo } = await annHasGuessed({ rounds: 2 });
    await solve(bo, channel, 'happy');
    await forget(ann, channel);
    await solve(bo, await nextBoard(bo, channel, /Next round/), 'happy');
    expect(textOf(boardIn(channel))).not.toMatch(/someone|\b2 points/);
    await world.settled();
    expect(await world.everythingStored()).not.toMatch(new RegExp(`${ann.id}|Annika`));
  });

  test('an ending that is still owed is drawn without the player', async () => {
    const { world, channel, ann, bo } = await annHasGuessed();
    await says(channel, /Annika/);
    world.discord.fail(/PATCH/, { times: Infinity });
    await bo.guess(channel, 'happy');
    await forget(ann, channel);
    world.discord.clearFaults();
    await says(channel, /won/);
    expect(textOf(boardIn(channel))).not.toMatch(/Annika|<@/);
  });

  test('a wrong word of theirs is no longer shown', async () => {
    const { channel, ann } = await annHasGuessed();
    await ann.guess(channel, 'zippo');
    await forget(ann, channel);
    await says(channel, /someone tried \W*•••/);
  });

  test('a wrong word of theirs stays free to repeat, and goes when the game ends', async () => {
    const { world, channel, ann, bo } = await annHasGuessed();
    await ann.guess(channel, 'zippo');
    await forget(ann, channel);
    await answers(await bo.guess(channel, 'zippo'), /tried already/);
    await bo.guess(channel, 'happy');
    expect(await world.everythingStored()).not.toContain('zippo');
  });

  test('two forgotten players keep their own credits', async () => {
    const { world, channel, ann, bo } = await annHasGuessed();
    await bo.guess(channel, 'h');
    for (const player of [ann, bo]) await forget(player, channel);
    await world.player().guess(channel, 'happy');
    await says(channel, /won.*someone found P ·.*someone found H ·/s);
  });

  test("a running challenge's text goes once its ending is drawn", async () => {
    const { world, ann, bo } = await annHasGuessed();
    const channel = world.discord.channel();
    await ann.submit(await ann.run(channel, 'challenge'), 'marmalade', 'on toast');
    await forget(ann, channel);
    await bo.guess(channel, 'marmalade');
    await says(channel, /won.*marmalade/s);
    await expect.poll(() => world.everythingStored()).not.toMatch(/marmalade|toast/);
  });

  test("a direct message's running game goes once its ending is drawn", async () => {
    const world = await openWorld({ database });
    const { channel, starter } = await world.game({}, world.discord.channel({ guildId: null }));
    await forget(starter, channel);
    await starter.run(channel, 'stop');
    await says(channel, /stopped/);
    await expect.poll(() => world.everythingStored()).not.toContain(starter.id);
  });

  test('a running daily game goes at once', async () => {
    const { world, channel, bo } = await annHasGuessed();
    await bo.press((await bo.run(channel, 'daily')).original, 'h');
    await forget(bo, channel);
    expect(await world.everythingStored()).not.toContain(bo.id);
  });

  test('other players keep their points', async () => {
    const { channel, ann, bo } = await annHasGuessed();
    await bo.guess(channel, 'happy');
    await forget(ann, channel);
    await answers(await bo.run(channel, 'stats'), /8 points/);
  });
});
