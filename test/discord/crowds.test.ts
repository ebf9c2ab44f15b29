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
  await Promise.all([...'etoinsrldcum'].map((letter) => world.player().press(channel, letter)));
  await says(channel, /Tap again/);
  await shows(channel, '_____ 6');
});

describe('a tap in the pause', () => {
  async function declined(cause = 'z') {
    const scene = await table();
    await scene.ann.press(scene.channel, cause);
    const tap = await scene.bo.press(scene.channel, 'h');
    await scene.world.discord.quiet();
    return { tap, ...scene };
  }

  test.each([
    ['miss', 'z'],
    ['hint', /Hint/],
  ])('after a %s is explained in the footer', async (kind, cause) => {
    const { board } = await declined(cause);
    expect(board.embeds[0].footer.text).toBe(`Short pause after a ${kind}. Tap again.`);
  });

  test('gets no private note', async () => {
    expect((await declined()).tap.text).toBe('');
  });

  test('is still explained after a restart, by a redraw', async () => {
    const { world, board, bo } = await declined();
    await world.restart();
    await bo.press(board, 'z', board.versions[0]);
    expect(textOf(board)).toMatch(/Tap again/);
  });

  test('can be made again once the pause is over, which clears the footer', async () => {
    const { world, board, bo } = await declined();
    world.time += 1500;
    await bo.press(board, 'h');
    await shows(board, 'h____ 6');
    expect(textOf(board)).not.toMatch(/Tap again/);
  });
});

test('a miss that declines nobody leaves the footer alone', async () => {
  const { board, ann } = await table();
  await ann.press(board, 'z');
  await shows(board, '_____ 6');
  expect(textOf(board)).not.toMatch(/Tap again/);
});

test('a letter typed into Solve in the pause gets a private reason that names the miss', async () => {
  const { channel, ann, bo } = await table();
  await ann.press(channel, 'z');
  await answersPrivately(await bo.submit(await bo.press(channel, /Solve/), 'h'), /Ann.*\bZ\b/);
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
