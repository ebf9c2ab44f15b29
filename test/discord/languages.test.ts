import { expect, test } from 'vitest';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/game/languages.ts';
import { capitalOf } from '../../src/game/spelling.ts';
import { controlOn } from '../support/screen.ts';
import { answers, openWorld, says } from '../support/world.ts';

async function gameOn(answer, language, options) {
  const world = await openWorld();
  const { channel, run } = world.server();
  await run('words add', { name: 'club', file: world.discord.attach(answer), language });
  return world.game({ category: 'club', ...options }, channel);
}

test.each(LANGUAGE_CODES)('a board in %s offers its whole alphabet', async (language) => {
  const { letters } = LANGUAGES[language];
  const { board } = await gameOn(letters.slice(0, 5).join(''), language);
  expect(letters.filter((letter) => !controlOn(board, capitalOf(letter, language)))).toEqual([]);
});

test.each([
  ['pl', 'łóżko', 'loż', '_ _ Ż _ O'],
  ['tr', 'ışık', 'iI', 'I _ I _'],
  ['uk', 'їжак', 'ії', 'Ї _ _ _'],
  ['el', 'σκύλος', 'συ', 'Σ _ Υ _ _ Σ'],
  ['sv', 'björn', 'oö', '_ _ Ö _ _'],
])('a list in %s plays with its own letters', async (language, answer, guesses, mask) => {
  const { channel, starter } = await gameOn(answer, language);
  for (const guess of guesses) await starter.guess(channel, guess);
  await says(channel, mask);
});

test('a language with an alphabet only borrows the sentences that the game would have had, at Play again too', async () => {
  const { channel, starter } = await gameOn('björn', 'sv', { language: 'de' });
  await starter.guess(channel, 'björn');
  await says(channel, 'B J Ö R N');
  await answers(await starter.press(channel, /Noch mal spielen/), /Galgenmännchen · club/);
});

test('a challenge can be set in a language with an alphabet only', async () => {
  const world = await openWorld();
  const setter = world.player({ locale: 'fr' });
  const form = await setter.run(world.discord.channel(), 'challenge', { language: 'el' });
  await answers(await setter.submit(form, 'θάλασσα'), /7 lettres/);
});

test('a language with an alphabet only is no default', async () => {
  const world = await openWorld();
  await answers(await world.player({ locale: 'el' }).run(world.discord.channel(), 'start'), /Hangman · General/);
});

test("the host's lists in a language with an alphabet only are offered to all, and hide no other", async () => {
  const world = await openWorld({ lists: { 'nl/dieren.txt': 'bever', 'nl/general.txt': 'huis' } });
  const offered = await world.player().suggestions(world.discord.channel(), 'start', { category: 'e' });
  expect(offered).toEqual(expect.arrayContaining(['dieren', 'general', 'general-nl']));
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
