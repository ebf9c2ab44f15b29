import { describe, expect, test } from 'vitest';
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

  test("a player's part in a running game is booked as usual", async () => {
    const { channel, ann, bo } = await annHasGuessed();
    await forget(ann, channel);
    await bo.guess(channel, 'happy');
    await answers(await ann.run(channel, 'stats'), /2 points/);
  });

  test('nothing is left of a player, in servers, direct messages or daily games', async () => {
    const { world, channel, ann, bo } = await annHasGuessed();
    await ann.guess((await world.game({}, world.discord.channel({ guildId: null }))).channel, 'happy');
    await ann.submit(await ann.press((await ann.run(channel, 'daily')).original, /Solve/), 'happy');
    await bo.guess(channel, 'happy');
    await forget(ann, channel);
    expect(await world.everythingStored()).not.toMatch(new RegExp(`${ann.id}|Annika`));
  });

  test('a player keeps their place in a match that is between rounds', async () => {
    const { channel, ann, bo } = await annHasGuessed({ rounds: 2 });
    await solve(bo, channel, 'happy');
    await forget(ann, channel);
    await solve(bo, await nextBoard(bo, channel, /Next round/), 'happy');
    await says(channel, /Annika\D*2 points/);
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
