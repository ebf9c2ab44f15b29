import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Turns } from '../../src/play/turns.ts';
import { gate } from '../support/faults.ts';
import { boardIn, boardsIn, maskOf, stateOf } from '../support/screen.ts';
import { answers, openWorld, shows, showsOnly } from '../support/world.ts';

test('a press costs one request', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  await world.discord.quiet();
  world.discord.requests.length = 0;
  await starter.press(channel, 'h');
  await world.discord.quiet();
  expect(world.discord.requests).toEqual([expect.stringMatching(/callback$/)]);
});

describe('a burst of presses', () => {
  async function versionsAfterBurst() {
    const world = await openWorld({ lists: { 'fixed.txt': 'uncopyrightable' }, network: { delayMs: 60 } });
    const { channel, board } = await world.game();
    await Promise.all([...'uncopyrighta'].map((letter) => world.player().press(channel, letter)));
    await shows(channel, 'uncopyrighta___ 7');
    return board.versions;
  }

  test('is drawn in few writes', async () => {
    expect((await versionsAfterBurst()).length).toBeLessThan(7);
  });

  test('is never drawn backwards', async () => {
    const blanks = (await versionsAfterBurst()).map((version) => maskOf(version).split('_').length);
    expect(blanks).toEqual(blanks.toSorted((a, b) => b - a));
  });
});

test('a refused press redraws the board', async () => {
  const world = await openWorld();
  const { starter, board } = await world.game();
  await starter.press(board, 'z');
  await starter.press(board, 'z', board.versions[0]);
  await expect.poll(() => board.versions.slice(1).map(stateOf)).toEqual(['_____ 6', '_____ 6']);
});

test('a slow read of the game does not take its board back', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game();
  await world.discord.quiet();
  const release = await world.holdResults(() => world.player().run(channel, 'challenge'));
  await starter.press(board, 'h');
  await release();
  await world.discord.quiet();
  expect(board.versions.map(stateOf).join()).toMatch(/^(_____ 7,)+(h____ 7,?)+$/);
});

test('a move whose handler is overtaken does not take the board back', async () => {
  const world = await openWorld();
  const { starter, board } = await world.game();
  await world.discord.quiet();
  const [firstHandler, receipt] = [gate(), gate()];
  const { take } = Turns.prototype;
  const spy = vi.spyOn(Turns.prototype, 'take').mockImplementationOnce(function (...move) {
    return take.apply(this, move).finally(() => firstHandler.opened);
  });
  onTestFinished(() => spy.mockRestore());
  const first = starter.press(board, 'h');
  await expect.poll(() => spy.mock.calls).toHaveLength(1);
  world.discord.delay(/^POST \/interactions/, { receipt: receipt.opened });
  await starter.press(board, 'a');
  firstHandler.open();
  await first;
  receipt.open();
  await world.discord.quiet();
  expect(stateOf(board)).toBe('ha___ 7');
});

describe('moving the board', () => {
  async function justMoved() {
    const world = await openWorld();
    world.time = Date.now();
    const { channel, starter, board } = await world.game();
    await starter.press((await starter.guess(channel, 'h')).original, /Bring board here/);
    await expect.poll(() => board.isDeleted).toBe(true);
    return { world, channel, starter };
  }

  test('"Bring board here" replaces it with a new one', async () => {
    await showsOnly((await justMoved()).channel, 'h____ 7');
  });

  test('a second move within 10 s gets a link', async () => {
    const { world, channel, starter } = await justMoved();
    world.time += 9999;
    await answers(await starter.run(channel, 'board'), boardIn(channel).id);
  });

  test('after 10 s it moves again, however often that was asked meanwhile', async () => {
    const { world, channel, starter } = await justMoved();
    world.time += 9999;
    await starter.run(channel, 'board');
    world.time += 1;
    const { original } = await starter.run(channel, 'board');
    await expect.poll(() => boardsIn(channel)).toEqual([original]);
    await shows(channel, 'h____ 7');
  });

  test('a press that meets a move is drawn on the new board', async () => {
    const world = await openWorld({ network: { delayMs: 10 } });
    const { channel, starter, board } = await world.game();
    await world.discord.quiet();
    world.discord.fail(/^DELETE/);
    await Promise.all([starter.run(channel, 'board'), starter.press(board, 'h')]);
    await showsOnly(channel, 'h____ 7');
  });
});
