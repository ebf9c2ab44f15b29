import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { answerOn, boardsIn, statesIn } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

async function start(options) {
  const world = await openWorld();
  return world.player().run(world.discord.channel(), 'start', { category: 'Fixed', ...options });
}

test('channels and direct messages each have one game, however many start it', async () => {
  const world = await openWorld();
  const places = [world.discord.channel(), world.discord.channel({ guildId: null })];
  await Promise.all(
    [...places, ...places, ...places].map((place) => world.player().run(place, 'start', { category: 'fixed' })),
  );
  await world.player().guess(places[1], 'p');
  await shows(places[1], '__pp_ 7');
  expect(places.map(statesIn)).toEqual([['_____ 7'], ['__pp_ 7']]);
});

test('a start during a game gets a link to its board', async () => {
  const world = await openWorld();
  const { channel, board } = await world.game();
  await answers(await world.player().run(channel, 'start'), board.id);
});

test('a minimum length below 5 is raised, and the game starts', async () => {
  const started = await start({ min_length: 2 });
  await answers(started, /set to 5/);
  await shows(started.channel, '_____ 7');
});

test('a maximum length below the minimum is raised to it', async () => {
  await answers(await start({ min_length: 9, max_length: 6 }), /set to 9/);
});

test('when no answer fits, the reply says which lengths there are', async () => {
  await answers(await start({ min_length: 9 }), /lengths in this list are: 5/);
});

test('an unknown category gets the known ones', async () => {
  await answers(await start({ category: '../x' }), /general, random, animals/);
});

test('a random category is a theme of the chosen language', async () => {
  const started = await start({ category: 'random', language: 'de' });
  await says(started.channel, /^Galgenmännchen · (?!Allgemein|Zufäll)\p{L}/u);
});

test('categories are suggested whatever the case typed', async () => {
  const world = await openWorld();
  expect(await world.player().suggestions(world.discord.channel(), 'start', { category: 'FIX' })).toEqual(['fixed']);
});

test('a channel meets no answer twice, across restarts', async () => {
  const world = await openWorld({ lists: { 'fixed.txt': 'amber\nbrick\ncloud' } });
  const channel = world.discord.channel();
  world.time = Date.now();
  for (let game = 0; game < 3; game++) {
    const { board } = await world.game({}, channel);
    await world.bot.stop();
    world.time += DAY_MS;
    await world.boot();
    await says(board, /timed out/);
  }
  expect(boardsIn(channel).map(answerOn).sort()).toEqual(['amber', 'brick', 'cloud']);
});

test.each([
  ['its label', 'fairy TALES', /Fairy tales/],
  ['its label in another language, without the accent', 'musica', /Music/],
])('a category is found by %s', async (_, category, title) => {
  const world = await openWorld({ lists: { 'fairytales.txt': 'goose', 'music.txt': 'cello' } });
  await answers(await world.player().run(world.discord.channel(), 'start', { category }), title);
});

test('an evil game shows no clue, and its starter is told so', async () => {
  const world = await openWorld({ lists: { 'fixed.txt': 'happy\tFeeling glad' } });
  const options = { category: 'fixed', difficulty: 'evil', clue: true };
  const started = await world.player().run(world.discord.channel(), 'start', options);
  await answers(started, /no clue/);
  expect(started.text).not.toContain('glad');
});
