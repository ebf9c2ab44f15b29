import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { DAILY_GRACE_MS } from '../../src/game/moves.ts';
import { answersPrivately, publicTextIn } from '../support/party.ts';
import { DATABASES } from '../support/scratch.ts';
import { answerOn } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

const LAST_MOMENT = Date.parse('2027-01-31T23:59:59.999Z');

describe.each(DATABASES)('%s', (database) => {
  async function dayBeforeLast() {
    const world = await openWorld({ database, lists: { 'general.txt': 'abcde\nbcdea\ncdeab' } });
    world.time = LAST_MOMENT - DAY_MS;
    const channel = world.discord.channel();
    const open = async (player) => (await player.run(channel, 'daily')).original;
    const win = async (player) => {
      const board = await open(player);
      for (const letter of 'abcde') await player.press(board, letter);
      await says(board, /won/);
      return board;
    };
    return { world, channel, open, win, ann: world.player() };
  }

  test('the board is private', async () => {
    const { open, ann } = await dayBeforeLast();
    expect((await open(ann)).isPrivate).toBe(true);
  });

  test('everyone gets the same word', async () => {
    const { world, win, ann } = await dayBeforeLast();
    const [first, second] = (await Promise.all([win(ann), win(world.player())])).map(answerOn);
    expect(first).toMatch(/^[a-e]{5}$/);
    expect(second).toBe(first);
  });

  test('a player has one try a day', async () => {
    const { open, win, ann } = await dayBeforeLast();
    await win(ann);
    await says(await open(ann), /won/);
  });

  test('running it again resumes the game', async () => {
    const { open, ann } = await dayBeforeLast();
    await ann.press(await open(ann), 'z');
    await shows(await open(ann), '_____ 6');
  });

  test('wins on days in a row make a streak, which Share posts with the date and no mask', async () => {
    const { world, win, ann } = await dayBeforeLast();
    await win(ann);
    world.time += DAY_MS;
    const { isPrivate, content } = (await ann.press(await win(ann), /Share/)).original;
    expect(isPrivate).toBe(false);
    expect(content).toContain('2027-01-31');
    expect(content).toMatch(/2 days$/);
    expect(content).not.toContain('_');
  });

  test('a move after the hour of grace ends the game, and does not count', async () => {
    const { world, open, ann } = await dayBeforeLast();
    await ann.press(await open(ann), 'z');
    const resumed = await open(ann);
    world.time += 1 + DAILY_GRACE_MS;
    await ann.press(resumed, 'y');
    await says(resumed, /timed out/);
    await says(resumed, /6 lives left/);
  });

  test("in the hour of grace, running it again resumes yesterday's game", async () => {
    const { world, open, ann } = await dayBeforeLast();
    await ann.press(await open(ann), 'z');
    world.time += DAILY_GRACE_MS;
    await shows(await open(ann), '_____ 6');
  });

  test('a win in the hour of grace counts for its own day', async () => {
    const { world, open, win, ann } = await dayBeforeLast();
    await open(ann);
    world.time += DAILY_GRACE_MS;
    await win(ann);
    await says(await win(ann), /streak: 2 days/);
  });

  test('a result is shared once in a channel, however often Share is pressed', async () => {
    const { channel, win, ann } = await dayBeforeLast();
    const board = await win(ann);
    await Promise.all([ann.press(board, /Share/), ann.press(board, /Share/)]);
    await answersPrivately(await ann.press(board, /Share/), /already shared/);
    expect(publicTextIn(channel).match(/2027-01-30/g)).toHaveLength(1);
  });

  test('a result can be shared again in another channel', async () => {
    const { world, win, ann } = await dayBeforeLast();
    await ann.press(await win(ann), /Share/);
    const { original } = await ann.run(world.discord.channel(), 'daily');
    await answers(await ann.press(original, /Share/), '2027-01-30');
  });

  test("a shared result's button opens the presser's own board", async () => {
    const { world, win, ann } = await dayBeforeLast();
    const { original } = await ann.press(await win(ann), /Share/);
    await answersPrivately(await world.player().press(original, /Play today's word/), '_ _ _ _ _');
  });

  test('stats shows the streak until the word after next can no longer be finished', async () => {
    const { world, channel, win, ann } = await dayBeforeLast();
    await win(ann);
    world.time += 2 * DAY_MS + DAILY_GRACE_MS;
    await answers(await ann.run(channel, 'stats'), /Daily streak: 1/);
    world.time += 1;
    await answers(await ann.run(channel, 'stats'), /Daily streak: 0/);
  });

  test.each([
    ['survives one unopened word', 2, '2 days'],
    ['does not survive two', 3, '1 day'],
  ])('the streak %s', async (_, days, streak) => {
    const { world, win, ann } = await dayBeforeLast();
    await win(ann);
    world.time += days * DAY_MS;
    await says(await win(ann), `streak: ${streak}`);
  });

  test.each([
    ['guess', { text: 'e' }],
    ['hint', {}],
  ])('%s in a channel with no game points to the open daily board', async (command, values) => {
    const { channel, open, ann } = await dayBeforeLast();
    await open(ann);
    await answersPrivately(await ann.run(channel, command, values), /your daily word/);
  });

  test('an unfinished game breaks the streak', async () => {
    const { world, open, win, ann } = await dayBeforeLast();
    await win(ann);
    world.time += DAY_MS;
    await ann.press(await open(ann), 'z');
    world.time += 1 + DAILY_GRACE_MS;
    await says(await win(ann), /streak: 1 day/);
  });
});
