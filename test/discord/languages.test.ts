import { expect, test } from 'vitest';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/game/languages.ts';
import { controlOn } from '../support/screen.ts';
import { answers, openWorld } from '../support/world.ts';

test.each(LANGUAGE_CODES)('a board in %s offers its whole alphabet', async (language) => {
  const { board } = await (await openWorld()).game({ category: 'general', language });
  expect(LANGUAGES[language].letters.filter((letter) => !controlOn(board, letter))).toEqual([]);
});

test("a game speaks a Community server's language", async () => {
  const world = await openWorld();
  await answers(await world.player().run(world.discord.channel({ locale: 'es-419' }), 'start'), /Ahorcado/);
});

test("a private reply speaks the player's language", async () => {
  const world = await openWorld();
  const { channel } = await world.game({ category: 'general' }, world.discord.channel({ locale: 'es-419' }));
  await answers(await world.player({ locale: 'ru' }).guess(channel, '?'), /[а-я]/);
});

test('a player whose language the bot lacks gets help in English', async () => {
  const world = await openWorld();
  const help = await world.player({ locale: 'ko' }).run(world.discord.channel({ locale: 'es-419' }), 'help');
  await answers(help, /hangman forget/);
  await answers(help, /Privacy/);
});

test.each([
  ["the starter's language in an ordinary server", undefined, {}, /Galgenmännchen/],
  ["the starter's language in a Community whose own the bot lacks", 'ko', {}, /Galgenmännchen/],
  ["a Community's language before the starter's", 'es-419', {}, /Ahorcado/],
  ["its option before a Community's language", 'es-419', { language: 'en' }, /Hangman/],
])('a game speaks %s', async (_, locale, options, title) => {
  const world = await openWorld();
  await answers(await world.player({ locale: 'de' }).run(world.discord.channel({ locale }), 'start', options), title);
});

test("a game speaks the server's setting before a Community's language", async () => {
  const world = await openWorld();
  const [channel, admin] = [world.discord.channel({ locale: 'es-419' }), world.player()];
  await admin.run(channel, 'admin settings', { language: 'de' });
  await answers(await admin.run(channel, 'start'), /Galgenmännchen/);
});
