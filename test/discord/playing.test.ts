import { describe, expect, test } from 'vitest';
import { answerOn, boardsIn, heightOf, naming, stateOf, textOf } from '../support/screen.ts';
import { holdResults } from '../support/storage.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

/** A game of "eagle" after a hit, a miss, a wrong word and a typed hit. */
async function underWay() {
  const world = await openWorld({ lists: { 'fixed.txt': 'eagle\tA bird of prey' } });
  const { channel, starter, board } = await world.game();
  const friend = world.player();
  await starter.press(channel, 'e');
  await friend.press(channel, 'z');
  await friend.submit(await friend.press(channel, /Solve/), 'evade');
  const typed = await friend.guess(channel, 'L');
  await shows(board, 'e__le 5');
  return { channel, board, friend, typed };
}

async function won() {
  const game = await underWay();
  await game.friend.guess(game.channel, 'Eagle!');
  await says(game.board, /won/);
  return game;
}

test('a typed guess is answered with its outcome, the mask and the lives', async () => {
  const { typed } = await underWay();
  await answers(typed, /contains L/);
  expect(stateOf(typed.original)).toBe('e__le 5');
});

test('no message holds the answer or its meaning before the end', async () => {
  const { channel } = await underWay();
  expect(JSON.stringify(channel.messages.map((message) => message.versions))).not.toMatch(/eagle|bird/i);
});

test('the board keeps its height as it fills', async () => {
  const { board } = await underWay();
  expect(new Set(board.versions.map(heightOf)).size).toBe(1);
});

test('a whole game is one board', async () => {
  const { channel, board } = await won();
  expect(boardsIn(channel)).toEqual([board]);
});

test('the ending names the answer and its meaning', async () => {
  const { board } = await won();
  expect(answerOn(board)).toBe('eagle');
  expect(textOf(board)).toContain('bird of prey');
});

test('the ending says who found what, and for how many points', async () => {
  const { board, friend } = await won();
  expect(textOf(board)).toMatch(naming`${friend} found L and solved it · 7 points`);
});

test('a typed guess that ends the game is answered once, in public, with a link to the board', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game();
  const { replies } = await starter.guess(channel, 'happy');
  await world.discord.quiet();
  expect(replies).toMatchObject([{ isPrivate: false, content: expect.stringMatching(`won.*happy.*${board.id}$`) }]);
});

test('a refused press is explained in private', async () => {
  const world = await openWorld();
  const { starter, board } = await world.game();
  const refused = await starter.submit(await starter.press(board, /Solve/), 'hat');
  await answers(refused, /has 5 letters/);
  expect(refused.replies[0].isPrivate).toBe(true);
});

describe('hints', () => {
  const lists = { 'fixed.txt': 'baker\tOne who bakes *bread*' };

  test('the command gives the meaning, as text and with the answer blanked', async () => {
    const { channel, starter } = await (await openWorld({ lists })).game();
    await answers(await starter.run(channel, 'hint'), 'Clue: One who … \\*bread\\*');
  });

  test('a second one, from the menu, gives a letter', async () => {
    const { channel, starter } = await (await openWorld({ lists })).game();
    await starter.run(channel, 'hint');
    await starter.press(channel, /Hint/);
    await shows(channel, '__k__ 5');
  });

  test('a player who spent half the lives on them is told to wait', async () => {
    const world = await openWorld({ lists });
    const { channel } = await world.game({ lives: 4 });
    const spoiler = world.player();
    await spoiler.run(channel, 'hint');
    await spoiler.press(channel, /Hint/);
    await answers(await spoiler.press(channel, 'z'), /half the lives/);
    await shows(channel, '__k__ 2');
  });
});

test('only the start of an enormous guess is read', async () => {
  const { channel, starter } = await (await openWorld()).game();
  await answers(await starter.guess(channel, 'sunny'.repeat(1000).padEnd(6000, 'ﷺ')), /has 5 letters/);
});

describe('the Solve form', () => {
  const lists = { 'fixed.txt': 'happy hippopotamuses' };
  const MASK = '```\n_ _ P P _\n\n_ _ P P _ P _ _ _ _ _ _ _ _\n```';

  test.each([true, false])('shows the masked word, with the gallows setting %s', async (gallows) => {
    const world = await openWorld({ lists });
    const { channel, run } = world.server();
    await run('settings', { gallows });
    const { starter } = await world.game({}, channel);
    await starter.press(channel, 'p');
    expect((await starter.press(channel, /Solve/)).modal.components[0].content).toBe(MASK);
  });

  test('shows it while the store answers nothing', async () => {
    const world = await openWorld({ lists });
    const { channel, starter } = await world.game();
    await starter.press(channel, 'p');
    const hold = holdResults();
    const form = await starter.press(channel, /Solve/);
    hold.holdNoMore();
    hold.release();
    expect(form.modal.components[0].content).toBe(MASK);
  });
});

test('help gives the rules in four lines, and then the commands', async () => {
  const world = await openWorld();
  const { text } = await world.player().run(world.discord.channel(), 'help');
  expect(text).toMatch(/^Hangman\n(.+\n){4}\n.*hangman start/);
});

test('a guess in another alphabet is told the language, and how to choose another', async () => {
  const { channel, starter } = await (await openWorld()).game();
  await answers(await starter.guess(channel, 'ж'), /in English.*A to Z.*`language` option/);
});

test('each Solve form has an id of its own', async () => {
  const { board, starter } = await (await openWorld()).game();
  const [first, second] = [await starter.press(board, /Solve/), await starter.press(board, /Solve/)];
  expect(first.modal.custom_id).not.toBe(second.modal.custom_id);
});

test('a Solve form whose id names only its round still submits', async () => {
  const { board, starter } = await (await openWorld()).game();
  const form = await starter.press(board, /Solve/);
  form.modal.custom_id = form.modal.custom_id.split(':').slice(0, 2).join(':');
  await starter.submit(form, 'happy');
  await says(board, /won/);
});

test('a hit that earns nothing says why', async () => {
  const { board, starter } = await (await openWorld({ lists: { 'fixed.txt': 'ice cream' } })).game();
  for (const letter of 'ea') await starter.press(board, letter);
  await says(board, /found \*\*A\*\* \+0 \(too common\)/);
});
