import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { answersPrivately, nextBoard, solve } from '../support/party.ts';
import { DATABASES } from '../support/scratch.ts';
import { answers, openWorld, says } from '../support/world.ts';

async function afterAGame({ database, inServer, ...options } = {}) {
  const world = await openWorld({
    database,
    lists: { 'fixed.txt': 'happy', 'general.txt': 'happy', 'other.txt': 'otter' },
  });
  world.time = Date.now();
  const { channel, starter } = await world.game(options, world.discord.guestChannel({ inServer }));
  await solve(starter, channel, 'happy');
  return { world, channel, ann: starter };
}

describe.each([
  ['a group chat', false],
  ['a server without the bot', true],
])('in %s', (_, inServer) => {
  test('a match is played to its winner', async () => {
    const { channel, ann } = await afterAGame({ inServer, rounds: 2 });
    await solve(ann, await nextBoard(ann, channel, /Next round/), 'happy');
    await says(channel, /wins the match.*20 points/s);
  });

  test('a friend solves a challenge', async () => {
    const { world, channel, ann } = await afterAGame({ inServer });
    const { original } = await ann.submit(await ann.run(channel, 'challenge'), 'otter');
    await world.player().guess(channel, 'otter');
    await says(original, /won/);
  });

  test('stats and the leaderboard say privately that no stats are kept', async () => {
    const { channel, ann } = await afterAGame({ inServer });
    for (const command of ['stats', 'leaderboard'])
      await answersPrivately(await ann.run(channel, command), /kept only in servers/);
  });
});

test('the daily word keeps its streak where the bot is a guest', async () => {
  const { channel, ann } = await afterAGame();
  await solve(ann, (await ann.run(channel, 'daily')).original, 'happy');
  await answers(await ann.run(channel, 'stats'), /Daily streak: 1/);
});

describe.each(DATABASES)('%s: what is stored about a guest place', (database) => {
  async function storedAfter(world, ms) {
    await world.bot.stop();
    world.time += ms;
    await (await world.boot()).stop();
    return world.everythingStored();
  }

  test('goes 2 days after its last game, with its players', async () => {
    const { world, channel, ann } = await afterAGame({ database, inServer: true });
    expect(await storedAfter(world, 2 * DAY_MS - 1)).toContain(channel.id);
    expect(await storedAfter(world, 1)).not.toMatch(new RegExp([channel.id, channel.guildId, ann.id].join('|')));
  });

  test.each([
    ['game', ({ channel, ann }) => ann.run(channel, 'start', { category: 'other' })],
    ['challenge', async ({ channel, ann }) => ann.submit(await ann.run(channel, 'challenge'), 'otter')],
  ])('stays while a later %s is played', async (_, begin) => {
    const scene = await afterAGame({ database });
    scene.world.time += 2 * DAY_MS - 1;
    await answers(await begin(scene), /7 lives/);
    expect(await storedAfter(scene.world, 1)).toContain('happy');
  });
});
