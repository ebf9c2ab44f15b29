import { describe, expect, test } from 'vitest';
import { PHONE_LINE, widthOf } from '../../src/text/width.ts';
import { nextBoard, solve } from '../support/party.ts';
import { heightOf, textOf } from '../support/screen.ts';
import { openWorld, says, shows } from '../support/world.ts';

const lineOf = (board, pattern) =>
  textOf(board)
    .replaceAll('**', '')
    .match(new RegExp(`^.*${pattern}.*$`, 'm'))?.[0];

async function table(options, list = 'happy\tFeeling glad') {
  const world = await openWorld({ lists: { 'fixed.txt': list } });
  const [ann, bo, cy, di] = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => world.player({ name }));
  return { world, ann, bo, cy, di, ...(await world.game(options)) };
}

test.each([
  ['a hit says what it earned', {}, 'p', 'Ann found P +2'],
  ['a miss in one game says no cost', {}, 'z', 'Ann tried Z: no'],
  ['a miss in a match says what it cost', { rounds: 2 }, 'z', 'Ann tried Z: no −1'],
  ['a hint says no points', { rounds: 2 }, /Hint/, 'Ann took a hint'],
  ['a hit in an unranked game says no points', { max_length: 5 }, 'p', 'Ann found P'],
  ['a hit in an unranked match still does', { max_length: 5, rounds: 2 }, 'p', 'Ann found P +2'],
])('%s', async (_, options, label, line) => {
  const { board, ann } = await table(options, 'max_length' in options ? 'happy\nlengthy' : undefined);
  await ann.press(board, label);
  await expect.poll(() => lineOf(board, 'Ann')).toBe(line);
});

test('a hit in a challenge says no points', async () => {
  const world = await openWorld();
  const [channel, setter] = [world.discord.channel(), world.player()];
  const { original } = await setter.submit(await setter.run(channel, 'challenge'), 'maple');
  await world.player({ name: 'Ann' }).press(original, 'p');
  await expect.poll(() => lineOf(original, 'Ann')).toBe('Ann found P');
});

describe('in a match', () => {
  async function afterRoundOne() {
    const scene = await table({ rounds: 2 });
    const { board, ann, bo, cy, di } = scene;
    await bo.press(board, 'p');
    await cy.press(board, 'a');
    await di.press(board, 'z');
    await solve(ann, board, 'happy');
    return scene;
  }

  test('the first round names no leaders', async () => {
    expect(textOf((await afterRoundOne()).board.versions.at(-2))).not.toMatch(/Top:/);
  });

  test('a later round names the top three as they stood when it began', async () => {
    const { channel, di } = await afterRoundOne();
    const board = await nextBoard(di, channel, /Next round/);
    for (const letter of 'hp') await di.press(board, letter);
    await shows(board, 'h_pp_ 7');
    expect(lineOf(board, 'Top')).toBe('Top: Ann (7) · Bo (2) · Cy (1)');
  });

  test('an ending names the finisher, and has the standings in place of the credits', async () => {
    const { board } = await afterRoundOne();
    await says(board, /Round won.*Ann finished it.*Standings/s);
    expect(textOf(board)).not.toMatch(/You won|found|streak/);
  });

  test('the last ending opens with the winner', async () => {
    const { channel, ann } = await afterRoundOne();
    const board = await nextBoard(ann, channel, /Next round/);
    await solve(ann, board, 'happy');
    expect(board.embeds[0].description).toMatch(/^🏆 \*\*Ann wins/);
  });

  test('a lost round says so', async () => {
    const { board, starter } = await table({ rounds: 2, lives: 3 });
    for (const letter of 'bcd') await starter.press(board, letter);
    await says(board, 'Round lost');
  });
});

test('a first win is no streak', async () => {
  const { board, ann } = await table();
  await solve(ann, board, 'happy');
  expect(textOf(board)).not.toMatch(/streak/);
});

test.each(['W', '山', 'x'])('a long name of %s and a long wrong answer share one line of a phone', async (letter) => {
  const { world, board, channel } = await table({ rounds: 2 }, 'a blessing in disguise');
  await world.player({ name: letter.repeat(32) }).guess(channel, 'a dressing in disguise');
  await says(board, 'tried');
  expect(lineOf(board, 'tried')).toMatch(new RegExp(`^${letter}{4,}… tried A DRESSING.*…: no −1$`));
  expect(widthOf(lineOf(board, 'tried'))).toBeLessThanOrEqual(PHONE_LINE);
});

test("a hint's clue adds no line to the board", async () => {
  const { board, ann } = await table();
  await ann.press(board, /Hint/);
  await says(board, 'Feeling glad');
  expect(heightOf(board)).toBe(heightOf(board.versions[0]));
});
