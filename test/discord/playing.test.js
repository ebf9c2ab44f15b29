import { expect, test } from 'vitest';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/game/languages.ts';
import { boardIn, boardsIn, controlOn, stateOf, textOf } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

test('a whole game is one message that keeps its secret and its height until the end', async () => {
  const world = await openWorld({ lists: { 'fixed.txt': 'eagle\tA bird of prey' } });
  const { channel, starter, board } = await world.game();
  const friend = world.player();
  await starter.press(channel, 'e');
  await friend.press(channel, 'z');
  await friend.submit(await friend.press(channel, /Solve/), 'snake');
  await answers(await friend.guess(channel, 'L'), /contains L.*E _ _ L E.*5 lives left/s);
  await shows(board, 'e__le 5');
  expect(JSON.stringify(channel.messages.map((message) => message.versions))).not.toMatch(/eagle|bird/i);
  expect(new Set(board.versions.map((version) => textOf(version).split('\n').length)).size).toBe(1);
  await friend.guess(channel, 'Eagle!');
  await says(board, new RegExp(`won.*eagle.*bird of prey.*${friend.id}> found L and solved it · 3 points`, 's'));
  await expect
    .poll(() => channel.messages.at(-1))
    .toMatchObject({ isPrivate: false, content: expect.stringContaining(board.id) });
  expect(boardsIn(channel)).toEqual([board]);
});

test('a press costs one request', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  await world.discord.quiet();
  world.discord.requests.length = 0;
  await starter.press(channel, 'h');
  await world.discord.quiet();
  expect(world.discord.requests).toEqual([expect.stringMatching(/callback$/)]);
});

test('a burst is drawn in few writes, and never backwards', async () => {
  const world = await openWorld({ lists: { 'fixed.txt': 'uncopyrightable' }, network: { delayMs: 60 } });
  const { channel, board } = await world.game();
  await Promise.all([...'uncopyrighta'].map((letter) => world.player().press(channel, letter)));
  await shows(channel, 'uncopyrighta___ 7');
  const blanks = board.versions.map((version) => stateOf(version).split('_').length);
  expect(blanks).toEqual(blanks.toSorted((a, b) => b - a));
  expect(blanks.length).toBeLessThan(7);
});

test('a refused press is explained in private and redraws the board', async () => {
  const world = await openWorld();
  const { starter, board } = await world.game();
  await starter.press(board, 'z');
  const repeat = await starter.press(board, 'z', board.versions[0]);
  await answers(repeat, /tried already/);
  expect(repeat.replies[0].isPrivate).toBe(true);
  await expect.poll(() => board.versions.slice(1).map(stateOf)).toEqual(['_____ 6', '_____ 6']);
});

test('channels and direct messages each have one game, however many start it', async () => {
  const world = await openWorld();
  const places = [world.discord.channel(), world.discord.channel({ guildId: null })];
  await Promise.all(
    [...places, ...places, ...places].map((place) => world.player().run(place, 'start', { category: 'fixed' })),
  );
  await world.player().guess(places[1], 'p');
  await shows(places[1], '__pp_ 7');
  expect(places.map((place) => boardsIn(place).map(stateOf))).toEqual([['_____ 7'], ['__pp_ 7']]);
  await answers(await world.player().run(places[0], 'start'), boardIn(places[0]).id);
});

test('start corrects lengths, and says why nothing can start', async () => {
  const world = await openWorld();
  const start = (options) => world.player().run(world.discord.channel(), 'start', { category: 'Fixed', ...options });
  await answers(await start({ min_length: 2 }), /_ _ _ _ _.*set to 5/s);
  await answers(await start({ min_length: 9, max_length: 6 }), /set to 9.*lengths in this list are: 5/s);
  await answers(await start({ category: '../x' }), /general, random, animals/);
  await answers(await start({ category: 'random', language: 'de' }), /Tiere|Essen|Länder/);
  expect(await world.player().suggestions(world.discord.channel(), 'start', { category: 'FIX' })).toEqual(['fixed']);
});

test('Play again starts a like game, which the old controls cannot touch', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game({ lives: 5, difficulty: 'hard' });
  await answers(await world.player().run(channel, 'stop'), /Only a moderator/);
  await world.player({ isModerator: true }).run(channel, 'stop');
  await says(board, /stopped.*happy/s);
  await starter.press(board, /Play again/);
  await answers(await starter.press(board, 'e', board.versions[0]), /over/);
  await says(channel, /Fixed · Hard.*5 lives left/s);
  expect(controlOn(board, /Play again/)).toBeDefined();
});

test('the board moves down, at most once in 10 s', async () => {
  const world = await openWorld();
  world.time = Date.now();
  const { channel, starter, board } = await world.game();
  await starter.press((await starter.guess(channel, 'h')).original, /Bring board here/);
  await expect.poll(() => board.isDeleted).toBe(true);
  world.time += 9999;
  await answers(await starter.run(channel, 'board'), boardIn(channel).id);
  world.time += 1;
  const { original } = await starter.run(channel, 'board');
  await expect.poll(() => boardsIn(channel)).toEqual([original]);
  await shows(channel, 'h____ 7');
});

test('a press that meets a move of the board is drawn on the new one', async () => {
  const world = await openWorld({ network: { delayMs: 10 } });
  const { channel, starter, board } = await world.game();
  await world.discord.quiet();
  world.discord.fail(/^DELETE/);
  await Promise.all([starter.run(channel, 'board'), starter.press(board, 'h')]);
  await expect.poll(() => boardsIn(channel).map(stateOf)).toEqual(['h____ 7']);
});

test('an idle game times out, and a channel meets no answer twice, across restarts', async () => {
  const world = await openWorld({ lists: { 'fixed.txt': 'amber\nbrick\ncloud' } });
  const channel = world.discord.channel();
  world.time = Date.now();
  for (let game = 0; game < 3; game++) {
    const { board } = await world.game({}, channel);
    await world.bot.stop();
    world.time += 86_400_000;
    await world.boot();
    await says(board, /timed out/);
  }
  expect(
    boardsIn(channel)
      .map((board) => textOf(board).match(/amber|brick|cloud/)[0])
      .sort(),
  ).toEqual(['amber', 'brick', 'cloud']);
});

test("each language's board offers its whole alphabet, and replies speak the player's", async () => {
  const world = await openWorld();
  for (const language of LANGUAGE_CODES) {
    const { board } = await world.game({ category: 'general', language });
    expect(LANGUAGES[language].letters.filter((letter) => !controlOn(board, letter))).toEqual([]);
  }
  const channel = world.discord.channel({ locale: 'es-419' });
  await answers(await world.player().run(channel, 'start'), /Ahorcado/);
  await answers(await world.player({ locale: 'ru' }).guess(channel, '?'), /[а-я]/);
  await answers(await world.player({ locale: 'ko' }).run(channel, 'help'), /hangman forget.*Privacy/s);
});
