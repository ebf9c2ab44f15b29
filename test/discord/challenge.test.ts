import { expect, test } from 'vitest';
import { answerOn, boardIn, captionOf, textOf } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

async function formOpened() {
  const world = await openWorld();
  const [channel, setter, friend] = [world.discord.channel(), world.player(), world.player()];
  return { channel, setter, friend, form: await setter.run(channel, 'challenge') };
}

async function challenged(clue = '') {
  const table = await formOpened();
  await table.setter.submit(table.form, 'Jazz Era', clue);
  await shows(table.channel, '_______ 7');
  return table;
}

async function solved() {
  const table = await challenged();
  await table.friend.guess(table.channel, 'jazzera');
  await says(table.channel, /won/);
  return table;
}

test.each([
  ['answer', 'oh shit', 'plain'],
  ['clue', 'plain', 'oh shit'],
])('an obscene %s starts no challenge, and is not echoed', async (_, answer, clue) => {
  const { channel, setter, form } = await formOpened();
  const { text } = await setter.submit(form, answer, clue);
  expect(text).toMatch(/rude or hurtful/);
  expect(text).not.toMatch(/shit|plain|\n/);
  expect(boardIn(channel)).toBeUndefined();
});

test('a setter whose channel became busy gets the text back', async () => {
  const { channel, setter, friend, form } = await formOpened();
  await friend.submit(await friend.run(channel, 'challenge'), 'first');
  const late = await setter.submit(form, 'too late', 'a clue');
  await answers(late, /already running/);
  await answers(late, 'too late\na clue');
});

test('the setter cannot guess', async () => {
  const { channel, setter } = await challenged();
  await answers(await setter.press(channel, 'a'), /You set this/);
  await shows(channel, '_______ 7');
});

test('a clue stays text, with no fence, mention or link', async () => {
  const { channel } = await challenged('``` <@1> https://example.com');
  expect(captionOf(boardIn(channel))).toContain('example');
  expect(captionOf(boardIn(channel))).not.toMatch(/<@1>|https:\/\/|(?<!\\)`/);
});

test('an obscene wrong word costs a life, and is not echoed', async () => {
  const { channel, friend } = await challenged();
  await friend.guess(channel, 'fuck you');
  await shows(channel, '_______ 6');
  expect(textOf(boardIn(channel))).not.toMatch(/fuck/i);
});

test('the ending names the answer as the setter spelt it', async () => {
  expect(answerOn(boardIn((await solved()).channel))).toBe('Jazz Era');
});

test('a challenge changes no stats', async () => {
  const { channel, friend } = await solved();
  await answers(await friend.run(channel, 'stats'), /\b0 points/);
});

test('Play again opens the form', async () => {
  const { channel, friend } = await solved();
  expect((await friend.press(channel, /Play again/)).modal.title).toBe('Set a challenge');
});

test('a direct message with the bot has nobody to challenge', async () => {
  const world = await openWorld();
  await answers(await world.player().run(world.discord.channel({ guildId: null }), 'challenge'), /needs others/);
});
