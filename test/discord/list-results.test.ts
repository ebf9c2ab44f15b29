import { describe, expect, test } from 'vitest';
import { describeResults } from '../../src/discord/render/results.ts';
import { DAY_MS } from '../../src/game/calendar.ts';
import { TRANSLATED_CODES } from '../../src/game/languages.ts';
import { bookResult, loadTallies } from '../../src/store/results.ts';
import { translator } from '../../src/text/translate.ts';
import { hardestFirst } from '../../src/words/results.ts';
import { gameOf, played } from '../support/games.ts';
import { answersPrivately } from '../support/party.ts';
import { DATABASES, openDatabase } from '../support/scratch.ts';
import { answers, openWorld, says } from '../support/world.ts';

const WEEK = 'otter | swims\nbadger | =digs\nsquirrel | climbs';

async function classroom(database = 'sqlite') {
  const world = await openWorld({ database });
  const server = world.server();
  const { channel, admin, run } = server;
  const type = async (text) => admin.submit(await run('words edit', { name: 'week' }), text);
  await type(WEEK);
  const pupil = world.player({ name: 'Annika', isModerator: true });
  const start = ({ length }, options) =>
    pupil.run(channel, 'start', { category: 'week', lives: 3, min_length: length, max_length: length, ...options });
  const play = async (answer, misses = '', options = {}) => {
    await start(answer, options);
    for (const guess of [...misses, answer].slice(0, 3)) await pupil.guess(channel, guess);
  };
  const results = () => run('words results', { name: 'week' });
  const rows = async () => `${(await results()).original.files[1]}`.split('\n').slice(1, -1);
  return { world, pupil, type, start, play, results, rows, ...server };
}

describe.each(DATABASES)('%s', (database) => {
  test('the file has every answer: most misses a game first, unplayed last, and no formula', async () => {
    const { play, rows } = await classroom(database);
    for (const misses of ['zq', 'zq', '']) await play('otter', misses);
    await play('badger', 'zqx');
    expect(await rows()).toEqual(["badger,'=digs,1,0,3", 'otter,swims,3,3,4', 'squirrel,climbs,0,0,0']);
  });

  test('an answer keeps its results only while it stays in the list', async () => {
    const { play, type, rows } = await classroom(database);
    for (const answer of ['otter', 'badger']) await play(answer, 'z');
    await type('Otter | dives');
    await type(WEEK);
    expect(await rows()).toEqual(['otter,swims,1,1,1', "badger,'=digs,0,0,0", 'squirrel,climbs,0,0,0']);
  });

  test('results go with their list, and a game that outlasts it books none', async () => {
    const { world, channel, pupil, start, play, run } = await classroom(database);
    await play('otter');
    await start('badger');
    await run('words remove', { name: 'week' });
    await answers(await pupil.guess(channel, 'badger'), /won/);
    expect(await world.query('select answer from list_results')).toEqual([]);
  });

  test('a game whose answer left the list does not count when it is put back', async () => {
    const { channel, pupil, start, type, rows } = await classroom(database);
    await start('badger');
    await type('otter');
    await pupil.guess(channel, 'badger');
    await type(WEEK);
    expect(await rows()).toContain("badger,'=digs,0,0,0");
  });

  test('results go with their server', async () => {
    const { world, channel, play } = await classroom(database);
    await play('otter');
    await world.bot.stop();
    world.discord.gateway.guilds.delete(channel.guildId);
    for (const days of [0, 7]) {
      world.skip(days * DAY_MS);
      await (await world.boot()).stop();
    }
    expect(await world.everythingStored()).not.toContain(channel.guildId);
  });

  test('more results than one page holds are all read', async () => {
    const { world, channel } = await classroom(database);
    const onList = { scope: channel.guildId, listName: 'week', isOwnList: true };
    await world.bot.stop();
    const tallies = await (await openDatabase(world.env.DATABASE_URL)).run(async (sql) => {
      await sql.transaction().execute(async (transaction) => {
        for (let i = 0; i < 2001; i++)
          await bookResult(transaction, { ...onList, game: played(gameOf(`word ${i}`), 'w') });
      });
      return loadTallies(sql, channel.guildId, 'week');
    });
    expect(tallies.size).toBe(2001);
  });
});

test.each([
  ['stopped', ({ pupil, channel }) => pupil.run(channel, 'stop')],
  ['left to time out', ({ world }) => world.skip(DAY_MS)],
])('a word that was %s counts, with its misses', async (_, giveUp) => {
  const scene = await classroom();
  await scene.start('badger');
  for (const letter of 'zq') await scene.pupil.guess(scene.channel, letter);
  await giveUp(scene);
  await says(scene.channel, /stopped|timed out/);
  expect((await scene.rows())[0]).toBe("badger,'=digs,1,0,2");
});

test('of answers with equal misses, the less often solved comes first, and otherwise the earlier in the list', () => {
  const tallies = new Map([
    ['a', { played: 2, solved: 2, misses: 4 }],
    ['b', { played: 2, solved: 1, misses: 4 }],
    ['c', { played: 4, solved: 4, misses: 8 }],
  ]);
  const entries = [...tallies.keys()].map((answer) => ({ answer }));
  expect(hardestFirst(entries, tallies).map(({ entry }) => entry.answer)).toEqual(['b', 'a', 'c']);
});

test('the reply is private, gives the hardest, and names no pupil', async () => {
  const { play, results } = await classroom();
  for (const misses of ['z', '']) await play('otter', misses);
  const reply = await results();
  await answersPrivately(reply, /1\. \*\*otter\*\* · misses a game: 0\.5 · solved 2 of 2\n\n/);
  expect(reply.text).not.toContain('Annika');
});

test.each([
  ['an evil game', ({ play }) => play('otter', '', { difficulty: 'evil' })],
  ['a game with no move', ({ start, pupil, channel }) => start('otter').then(() => pupil.run(channel, 'stop'))],
  [
    'a skipped word',
    async ({ start, pupil, channel }) => {
      await start('otter', { rounds: 2 });
      await pupil.guess(channel, 'z');
      await pupil.run(channel, 'skip');
    },
  ],
])('%s leaves a list with no results, which says what to do', async (_, act) => {
  const scene = await classroom();
  await act(scene);
  await answersPrivately(await scene.results(), /no results yet.*hangman start/);
});

test('the file can be trimmed and uploaded as a revision list', async () => {
  const { play, results, upload, run } = await classroom();
  await play('badger', 'z');
  const trimmed = `${(await results()).original.files[1]}`.split('\n').slice(0, 2).join('\r\n');
  await answers(await upload('revision', trimmed), /Saved/);
  expect(`${(await run('words export', { name: 'revision' })).original.files[1]}`).toBe(
    "\ufeffword,clue\nbadger,'=digs\n",
  );
});

test('the workbook keeps its language when someone whose client is English uploads it', async () => {
  const { world, run, upload } = await classroom();
  await run('words add', { name: 'week', file: world.discord.attach('Möwe\tgull'), language: 'de' });
  const [workbook] = (await run('words results', { name: 'week' })).original.files;
  await answers(await upload('revision', workbook), /Saved.*Deutsch.*Möwe → gull/s);
});

test.each(TRANSLATED_CODES)('in %s, the longest answers fit a message', (code) => {
  const results = Array(20_000).fill({
    entry: { answer: '*'.repeat(60) },
    tally: { played: 1e6, solved: 1e6, misses: 5.5e6 },
  });
  expect(describeResults({ name: '_'.repeat(32) }, results, translator(code)).length).toBeLessThanOrEqual(2000);
});
