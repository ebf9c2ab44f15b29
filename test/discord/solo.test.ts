import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { answersPrivately, forget, publicTextIn, solve } from '../support/party.ts';
import { DATABASES } from '../support/scratch.ts';
import { maskOf, textOf } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

const NEXT_WORD = /Next word/;
const WORDS = { 5: 'otter', 6: 'badger' };

async function practising({ database, words = 'otter | swims', ...options } = {}) {
  const world = await openWorld({ database });
  const server = world.server();
  await server.admin.submit(await server.run('words edit', { name: 'week' }), words);
  const ann = world.player({ name: 'Annika' });
  const open = async (asked, channel = server.channel) => (await ann.run(channel, 'solo', asked)).original;
  const board = await open({ category: 'week', ...options });
  const results = () => world.query('select answer, played, solved, misses from list_results');
  return { world, ann, open, board, results, ...server };
}

describe.each(DATABASES)('%s', (database) => {
  test('a run goes through its list in one message, and then starts afresh', async () => {
    const { ann, board } = await practising({ database, words: 'otter\nbadger' });
    const progress = [];
    for (let word = 0; word < 3; word++) {
      await solve(ann, board, WORDS[maskOf(board).length]);
      progress.push(textOf(board).match(/\d of \d solved/)[0]);
      await ann.press(board, NEXT_WORD);
    }
    expect(progress).toEqual(['1 of 2 solved', '2 of 2 solved', '1 of 2 solved']);
  });

  test('a run is kept for 30 days after its last move, through restarts', async () => {
    const { world, ann, board, open } = await practising({ database });
    const later = async (ms) => {
      world.skip(ms);
      await world.restart();
      await world.restart();
      return open();
    };
    world.skip(DAY_MS);
    await ann.press(board, 't');
    await shows(await later(30 * DAY_MS - 60_000), '_tt__ 7');
    await says(await later(60_000), 'Solo · General');
  });

  test('a run goes with forget', async () => {
    const { world, ann, channel } = await practising({ database });
    await forget(ann, channel);
    expect(await world.everythingStored()).not.toContain(ann.id);
  });

  test("a run goes with its server's data", async () => {
    const { world, ann, channel } = await practising({ database });
    await world.bot.stop();
    world.discord.gateway.guilds.delete(channel.guildId);
    for (const days of [0, 7]) {
      world.skip(days * DAY_MS);
      await (await world.boot()).stop();
    }
    expect(await world.everythingStored()).not.toContain(ann.id);
  });

  test("a word counts in its list's results, and for no points", async () => {
    const { ann, board, channel, results } = await practising({ database });
    await ann.press(board, 'a');
    await solve(ann, board, 'otter');
    expect(await results()).toEqual([{ answer: 'otter', played: 1, solved: 1, misses: 1 }]);
    await answers(await ann.run(channel, 'stats'), /0 points/);
  });

  test('a word that is left for another run counts as given up', async () => {
    const { ann, board, open, results } = await practising({ database });
    await ann.press(board, 'a');
    await open({ category: 'fixed' });
    expect(await results()).toEqual([{ answer: 'otter', played: 1, solved: 0, misses: 1 }]);
  });
});

test.each([
  ['no option', {}, '_tt__ 7'],
  ['the same options', { category: 'Week', lives: 7 }, '_tt__ 7'],
  ['other options', { category: 'week', lives: 4 }, '_____ 4'],
])('solo with %s shows %j as %s', async (_, asked, state) => {
  const { ann, board, open } = await practising();
  await ann.press(board, 't');
  await shows(await open(asked), state);
});

test('each server has its own run', async () => {
  const { world, open } = await practising();
  await says(await open({}, world.discord.channel()), 'Solo · General');
  await says(await open(), 'Solo · week');
});

test("no one else sees it, and the channel's game goes on", async () => {
  const { world, ann, board, channel } = await practising();
  await world.game({}, channel);
  await solve(ann, board, 'otter');
  await shows(channel, '_____ 7');
  expect(publicTextIn(channel)).not.toMatch(/otter|Annika/i);
});

test.each([
  [{}, true],
  [{ clue: false }, false],
  [{ difficulty: 'evil' }, false],
])("with %j, whether a server's own list shows its clue is %s", async (options, isShown) => {
  expect(textOf((await practising(options)).board).includes('swims')).toBe(isShown);
});

test('Next word is refused once the list is locked', async () => {
  const { ann, board, run } = await practising();
  await solve(ann, board, 'otter');
  await run('words lock', { name: 'week' });
  await answersPrivately(await ann.press(board, NEXT_WORD), /locked.*Manage Messages/);
});

test('Next word, pressed twice, passes over no word', async () => {
  const { ann, board } = await practising({ words: 'otter\nbadger' });
  const first = WORDS[maskOf(board).length];
  await solve(ann, board, first);
  const ending = structuredClone({ components: board.components });
  await ann.press(board, NEXT_WORD);
  await ann.press(board, 'e');
  await ann.press(board, NEXT_WORD, ending);
  expect(maskOf(board)).toBe(first === 'otter' ? '____e_' : '___e_');
});

test("an earlier word's buttons do not touch the current one", async () => {
  const { ann, board, open } = await practising();
  await open({ category: 'fixed' });
  await answersPrivately(await ann.press(board, 'h'), /is over.*solo/);
  await shows(await open(), '_____ 7');
});

test('a blocked member can still play', async () => {
  const { ann, open, run } = await practising();
  await run('block', { member: ann });
  const board = await open();
  await solve(ann, board, 'otter');
  await ann.press(board, NEXT_WORD);
  await shows(board, '_____ 7');
});

test('the gallows setting holds', async () => {
  const { open, run } = await practising();
  await run('settings', { gallows: false });
  expect(textOf(await open())).not.toContain('+--');
});

test.each(['hint', 'stop'])('%s with no game in the channel points to the open board', async (command) => {
  const { ann, channel } = await practising();
  await answersPrivately(await ann.run(channel, command), /hangman solo/);
});

test('the note that a game is running points to solo', async () => {
  const { channel, starter } = await (await openWorld()).game();
  await answersPrivately(await starter.run(channel, 'start'), /already running.*hangman solo/s);
});

test("where the bot is a guest, a run goes with the chat's other data, after 2 days", async () => {
  const { world, open } = await practising();
  const chat = world.discord.guestChannel();
  await shows(await open({ category: 'fixed' }, chat), '_____ 7');
  world.skip(2 * DAY_MS);
  await world.restart();
  await expect.poll(() => world.everythingStored()).not.toContain(chat.id);
});
