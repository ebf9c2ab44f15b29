import { expect, test } from 'vitest';
import { textOf } from '../support/screen.ts';
import { answers, openWorld, says } from '../support/world.ts';

const NO_FIGURE = /^[^`]*```\n[A-Z_ ]+\n```/;

async function switchedOff() {
  const world = await openWorld({ lists: { 'fixed.txt': 'happy', 'general.txt': 'happy' } });
  const { channel, run } = world.server();
  const game = await world.game({ lives: 3 }, channel);
  await answers(await run('settings', { gallows: false }), /Gallows picture: off/);
  return { world, run, ...game };
}

test('a running game loses its figure at the next move, and has none at its ending', async () => {
  const { starter, board } = await switchedOff();
  for (const letter of 'zxq') await starter.press(board, letter);
  await says(board, /lost/);
  for (const version of board.versions.slice(1)) expect(textOf(version)).toMatch(NO_FIGURE);
});

test('a daily board in that server has no figure', async () => {
  const { channel, starter } = await switchedOff();
  const { original } = await starter.run(channel, 'daily');
  await starter.press(original, 'z');
  expect(original.versions.map(textOf)).toEqual([expect.stringMatching(NO_FIGURE), expect.stringMatching(NO_FIGURE)]);
});

test('the setting outlasts a restart', async () => {
  const { world, starter, board } = await switchedOff();
  await world.restart();
  await starter.press(board, 'z');
  await says(board, NO_FIGURE);
});

test('it can be switched on again', async () => {
  const { run, starter, board } = await switchedOff();
  await run('settings', { gallows: true });
  await starter.press(board, 'z');
  await says(board, /\+-+\+.*2 lives/s);
});

test('another server keeps its gallows', async () => {
  const { world } = await switchedOff();
  await says((await world.game()).board, /\+-+\+/);
});
