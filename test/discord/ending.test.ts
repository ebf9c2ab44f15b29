import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { answerOn, controlOn } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

test("a bystander cannot stop someone else's game", async () => {
  const world = await openWorld();
  const { channel } = await world.game();
  await answers(await world.player().run(channel, 'stop'), /can't stop/);
});

test('a moderator stops a game, which shows its answer', async () => {
  const world = await openWorld();
  const { channel, board } = await world.game();
  await world.player({ isModerator: true }).run(channel, 'stop');
  await says(board, /stopped/);
  expect(answerOn(board)).toBe('happy');
});

test('a game that fell idle while the bot was down times out', async () => {
  const world = await openWorld();
  world.time = Date.now();
  const { board } = await world.game();
  await world.bot.stop();
  world.time += DAY_MS;
  await world.boot();
  await says(board, /timed out/);
});

describe('Play again', () => {
  async function playedAgain() {
    const world = await openWorld();
    const { channel, starter, board } = await world.game({ lives: 5, difficulty: 'hard' });
    await starter.run(channel, 'stop');
    await says(board, /stopped/);
    await starter.press(board, /Play again/);
    return { channel, starter, oldBoard: board };
  }

  test('starts a like game', async () => {
    const { channel } = await playedAgain();
    await shows(channel, '_____ 5');
    await says(channel, 'Fixed · Hard');
  });

  test("leaves the old board's letters unable to touch the new game", async () => {
    const { channel, starter, oldBoard } = await playedAgain();
    await answers(await starter.press(oldBoard, 'e', oldBoard.versions[0]), /over/);
    await shows(channel, '_____ 5');
  });

  test('stays on the old board, even after a press on its former letters', async () => {
    const { starter, oldBoard } = await playedAgain();
    await answers(await starter.press(oldBoard, 'e', oldBoard.versions[0]), /over/);
    expect(controlOn(oldBoard, /Play again/)).toBeDefined();
  });
});
