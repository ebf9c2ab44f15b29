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

  test('a match keeps their place as someone, and leaves nothing of them', async () => {
    const { world, channel, ann, bo } = await annHasGuessed({ rounds: 2 });
    await solve(bo, channel, 'happy');
    await forget(ann, channel);
    await solve(bo, await nextBoard(bo, channel, /Next round/), 'happy');
    await says(channel, /someone\D*2 points/);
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

  test('other players keep their points', async () => {
    const { channel, ann, bo } = await annHasGuessed();
    await bo.guess(channel, 'happy');
    await forget(ann, channel);
    await answers(await bo.run(channel, 'stats'), /8 points/);
  });
});
