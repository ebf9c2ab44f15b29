import { describe, expect, test } from 'vitest';
import { publicTextIn, solve } from '../support/party.ts';
import { DATABASES } from '../support/scratch.ts';
import { captionOf } from '../support/screen.ts';
import { answers, openWorld, says } from '../support/world.ts';

async function boardAfterAHitBy(options) {
  const world = await openWorld();
  const { board } = await world.game();
  await world.player(options).press(board, 'p');
  await says(board, /found/);
  return captionOf(board);
}

test.each([
  ['their nickname', { nickname: 'Annika', name: 'Ann' }, 'Annika'],
  ['their display name, without a nickname', { name: 'Ann' }, 'Ann'],
  ['their username, without either', { name: null, username: 'ann77' }, 'ann77'],
  ['the next name, if one draws nothing', { nickname: '\u3164\u200b', name: 'Ann' }, 'Ann'],
  ['the next name, if one is only marks', { nickname: '\u034f\ufe0f', name: 'Ann' }, 'Ann'],
  ['whole flags', { name: '🇧🇷'.repeat(8) }, `${'🇧🇷'.repeat(4)}…`],
  ['whole families', { name: '👨‍👩‍👧‍👦'.repeat(2) }, '👨‍👩‍👧‍👦…'],
  ["a region's flag", { name: '🏴󠁧󠁢󠁳󠁣󠁴󠁿' }, '🏴󠁧󠁢󠁳󠁣󠁴󠁿'],
  ['a right-to-left name, and a mark that ends it', { name: 'שרה' }, 'שרה\u200e'],
  ['the start of a long name', { name: 'n'.repeat(32) }, `${'n'.repeat(19)}…`],
])('a player is named by %s', async (_, options, name) => {
  expect(await boardAfterAHitBy(options)).toMatch(new RegExp(`(?<!\\w)${name}\\** found`));
});

test.each(['```', '<@1>', '[a](https://b.c)', '||x||', '@everyone'])('the name %s stays text', async (name) => {
  expect(await boardAfterAHitBy({ name })).not.toContain(name);
});

describe.each(DATABASES)('%s', (database) => {
  async function annHasWon() {
    const world = await openWorld({ database });
    const [ann, { channel, starter }] = [world.player({ name: 'Ann' }), await world.game()];
    await solve(ann, channel, 'happy');
    return { world, channel, ann, starter };
  }

  test('names outlast a restart, and nobody is mentioned', async () => {
    const { world, channel, starter } = await annHasWon();
    await world.restart();
    await answers(await starter.run(channel, 'leaderboard'), 'Ann');
    expect(publicTextIn(channel)).not.toContain('<@');
  });

  test("the leaderboard has the name of a player's latest game", async () => {
    const { world, channel, ann, starter } = await annHasWon();
    ann.nickname = 'Queen';
    await world.game({}, channel);
    await solve(ann, channel, 'happy');
    await answers(await starter.run(channel, 'leaderboard'), 'Queen');
  });

  test("the leaderboard has its asker's new name", async () => {
    const { channel, ann } = await annHasWon();
    ann.nickname = 'Queen';
    await answers(await ann.run(channel, 'leaderboard'), 'Queen');
  });

  test("one server's nickname does not reach another", async () => {
    const { world, channel, ann, starter } = await annHasWon();
    ann.nickname = 'Queen';
    const { channel: elsewhere } = await world.game();
    await solve(ann, elsewhere, 'happy');
    ann.nickname = 'Empress';
    await ann.run(elsewhere, 'leaderboard');
    await answers(await starter.run(channel, 'leaderboard'), 'Ann');
  });
});
