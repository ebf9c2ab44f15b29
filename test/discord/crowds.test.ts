import { describe, expect, test } from 'vitest';
import { answersPrivately, solve } from '../support/party.ts';
import { textOf } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

async function table() {
  const world = await openWorld({ env: { MISS_PAUSE_SECONDS: '1.5' } });
  world.time = Date.now();
  return { world, ann: world.player({ name: 'Ann' }), bo: world.player({ name: 'Bo' }), ...(await world.game()) };
}

test('twelve misses at once cost one life', async () => {
  const { world, channel } = await table();
  const presses = await Promise.all([...'etoinsrldcum'].map((letter) => world.player().press(channel, letter)));
  await expect.poll(() => presses.filter((press) => /just tried/.test(press.text))).toHaveLength(11);
  await shows(channel, '_____ 6');
});

test('a held letter gets a private reason that names the miss', async () => {
  const { channel, ann, bo } = await table();
  await ann.press(channel, 'z');
  await answersPrivately(await bo.press(channel, 'h'), /Ann.*\bZ\b/);
});

test('a held letter can be played once the pause is over', async () => {
  const { world, channel, ann, bo } = await table();
  await ann.press(channel, 'z');
  await answers(await bo.press(channel, 'h'), /just tried/);
  world.time += 1500;
  await bo.press(channel, 'h');
  await shows(channel, 'h____ 6');
});

test('a player is told about the pause once in a game, across a restart too', async () => {
  const { world, channel, ann, bo } = await table();
  await ann.press(channel, 'z');
  await answers(await bo.press(channel, 'h'), /just tried/);
  await world.restart();
  const again = await bo.press(channel, 'a');
  await world.discord.quiet();
  expect([again.callback, again.text]).toEqual([7, '']);
});

test('a typed letter that is held is always told why', async () => {
  const { channel, ann, bo } = await table();
  await ann.press(channel, 'z');
  await bo.guess(channel, 'h');
  await answersPrivately(await bo.guess(channel, 'a'), /just tried/);
});

test('a press on a letter just taken only redraws', async () => {
  const { world, board, ann, bo } = await table();
  await ann.press(board, 'h');
  const late = await bo.press(board, 'h', board.versions[0]);
  await world.discord.quiet();
  expect([board.versions.length, late.text]).toEqual([3, '']);
});

test.each([
  ['a', 'letter 2 of 9'],
  ['h', 'letters 1 and 6 of 9'],
])('a typed %s says where it stands', async (letter, places) => {
  const world = await openWorld({ lists: { 'fixed.txt': 'happy hour' } });
  const { channel, starter } = await world.game();
  await answers(await starter.guess(channel, letter), places);
});

test('a letter held by a hint is told so', async () => {
  const { channel, ann, bo } = await table();
  await ann.run(channel, 'hint');
  await answersPrivately(await bo.guess(channel, 'h'), /Ann.*hint/);
});

test('the reason for a hold does not repeat an obscene miss', async () => {
  const { channel, ann, bo } = await table();
  await ann.guess(channel, 'bitch');
  expect((await bo.guess(channel, 'h')).text).toMatch(/just tried •••/);
});

test('a word that the board rules out costs nothing', async () => {
  const { channel, ann } = await table();
  await ann.guess(channel, 'p');
  await answersPrivately(await ann.guess(channel, 'sunny'), /does not fit/);
  await shows(channel, '__pp_ 7');
});

test('a wrong word shows beside its author, and not at the ending', async () => {
  const { board, channel, ann, bo } = await table();
  await ann.guess(channel, 'sunny');
  await says(board, /Ann[^\n]*SUNNY/);
  await solve(bo, board, 'happy');
  expect(textOf(board)).not.toMatch(/sunny/i);
});

describe('an answer that comes after the win', () => {
  async function beaten() {
    const scene = await table();
    const form = await scene.bo.press(scene.channel, /Solve/);
    await solve(scene.ann, scene.channel, 'happy');
    return { form, ...scene };
  }

  test('by form, is told that it was right and who was first', async () => {
    const { bo, form } = await beaten();
    await answersPrivately(await bo.submit(form, 'Happy'), /right.*Ann/);
  });

  test('by command, is told the same', async () => {
    const { bo, channel } = await beaten();
    await answersPrivately(await bo.guess(channel, 'happy'), /right.*Ann/);
  });

  test('is not praised if it is wrong', async () => {
    const { bo, form } = await beaten();
    await answers(await bo.submit(form, 'hippo'), /is over/);
  });

  test('is not praised two minutes later', async () => {
    const { world, bo, channel } = await beaten();
    world.time += 120_000;
    await answers(await bo.guess(channel, 'happy'), /No game/);
  });
});
