import { describe, expect, test } from 'vitest';
import { DATABASES } from '../support/scratch.ts';
import { answers, openWorld, says } from '../support/world.ts';

async function forget(player, channel) {
  const { original } = await player.run(channel, 'forget');
  await player.press(original, /Delete/);
  await says(original, /is deleted/);
  return original;
}

test('the reply says that a running game stays', async () => {
  const world = await openWorld();
  await says(await forget(world.player(), world.discord.channel()), /still running/);
});

describe.each(DATABASES)('%s', (database) => {
  async function annHasGuessed() {
    const world = await openWorld({ database, lists: { 'fixed.txt': 'happy', 'general.txt': 'happy' } });
    const [ann, bo] = [world.player(), world.player()];
    const { channel } = await world.game();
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
    expect(await world.everythingStored()).not.toContain(ann.id);
  });

  test('other players keep their points', async () => {
    const { channel, ann, bo } = await annHasGuessed();
    await bo.guess(channel, 'happy');
    await forget(ann, channel);
    await answers(await bo.run(channel, 'stats'), /3 points/);
  });
});
