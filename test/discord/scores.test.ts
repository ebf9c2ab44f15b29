import { describe, expect, test } from 'vitest';
import { DATABASES } from '../support/scratch.ts';
import { boardsIn, naming, textOf } from '../support/screen.ts';
import { answers, openWorld, says } from '../support/world.ts';

const END_OF_WEEK_AND_MONTH = Date.parse('2027-01-31T23:59:59.999Z');

describe.each(DATABASES)('%s', (database) => {
  /** In each game Ann hits twice over and misses once, and Bo solves the rest. */
  async function twoWins() {
    const world = await openWorld({ database });
    const [channel, ann, bo] = [world.discord.channel(), world.player(), world.player({ isModerator: true })];
    world.time = END_OF_WEEK_AND_MONTH;
    for (let game = 0; game < 2; game++) {
      const { board } = await world.game({}, channel);
      for (const letter of 'pz') await ann.guess(channel, letter);
      await bo.guess(channel, 'happy');
      await says(board, /won/);
    }
    return { world, channel, ann, bo };
  }

  /** The next day, Ann finds one letter in a game that is stopped. */
  async function twoWinsAndAStop() {
    const { world, channel, ann, bo } = await twoWins();
    world.time += 1;
    await world.game({}, channel);
    await ann.guess(channel, 'h');
    await bo.run(channel, 'stop');
    return { world, channel, ann, bo };
  }

  test("the ending shows the channel's winning streak from the second win on", async () => {
    const { channel } = await twoWins();
    expect(boardsIn(channel).map((board) => textOf(board).match(/Winning streak: (\d+)/)?.[1])).toEqual([
      undefined,
      '2',
    ]);
  });

  test('an ending that breaks a streak says how long it was', async () => {
    const { channel } = await twoWinsAndAStop();
    await says(channel, /streak of 2/);
  });

  test("stats gives another player's stats", async () => {
    const { channel, ann, bo } = await twoWinsAndAStop();
    const stats = await bo.run(channel, 'stats', { player: ann });
    for (const stat of ['6 points', '3 games · 2 wins', '60%', '0 (best 2)']) await answers(stats, stat);
  });

  test("the leaderboard puts the best first, and gives the asker's rank", async () => {
    const { channel, ann, bo } = await twoWinsAndAStop();
    const leaderboard = await ann.run(channel, 'leaderboard');
    await answers(leaderboard, naming`${bo} · 16.*${ann} · 6`);
    await answers(leaderboard, naming`${ann} has rank 2`);
  });

  test.each(['week', 'month'])("the leaderboard of the %s leaves out the last one's games", async (period) => {
    const { channel, ann, bo } = await twoWinsAndAStop();
    await answers(await bo.run(channel, 'leaderboard', { period }), naming`${ann} · 2 points\n\n${bo} is not on`);
  });

  test.each(['last-week', 'last-month'])(
    '%s is shown after midnight, and after the hourly clean-up',
    async (period) => {
      const { world, channel, ann, bo } = await twoWinsAndAStop();
      await world.restart();
      await answers(await ann.run(channel, 'leaderboard', { period }), naming`${bo} · 16.*${ann} · 4`);
    },
  );

  test('a blocked member is not listed, and takes no rank', async () => {
    const { channel, ann, bo } = await twoWins();
    await ann.run(channel, 'admin block', { member: bo });
    await answers(
      await ann.run(channel, 'leaderboard'),
      naming`All time\n\*\*1\.\*\* ${ann} · 4 points\n\n${ann} has rank 1`,
    );
  });

  test('a player with no points is not listed', async () => {
    const world = await openWorld({ database });
    const { channel, starter } = await world.game();
    await starter.guess(channel, 'z');
    await starter.run(channel, 'stop');
    await answers(await starter.run(channel, 'leaderboard'), /Nobody/);
  });

  test('points count in their own server only', async () => {
    const { world, ann } = await twoWins();
    await answers(await ann.run(world.discord.channel(), 'leaderboard'), /Nobody/);
  });
});

test('an evil game earns points', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game({ difficulty: 'evil' });
  await starter.guess(channel, 'happy');
  await answers(await starter.run(channel, 'stats'), /10 points/);
});

test('an ending that follows a single win speaks of no streak', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  await starter.guess(channel, 'happy');
  const { board } = await world.game({ lives: 3 }, channel);
  world.time = Date.now() + 60_000;
  for (const letter of 'xzq') await starter.guess(channel, letter);
  await says(board, /lost/);
  expect(textOf(board)).not.toContain('streak');
});

test('a game that length bounds give away says Unranked, and books nothing', async () => {
  const world = await openWorld({ lists: { 'fixed.txt': 'happy\nbookkeeper' } });
  const { channel, starter } = await world.game({ min_length: 10 });
  await says(channel, /Unranked/);
  await starter.guess(channel, 'bookkeeper');
  await says(channel, /Unranked.*won/s);
  expect(await world.query('select * from scores')).toEqual([]);
});
