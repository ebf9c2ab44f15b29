import { describe, expect, test } from 'vitest';
import { renderDailyTables } from '../../src/discord/render/daily-table.ts';
import { DAY_MS } from '../../src/game/calendar.ts';
import { TRANSLATED_CODES } from '../../src/game/languages.ts';
import { translator } from '../../src/text/translate.ts';
import { messageProblems } from '../support/limits.ts';
import { answersPrivately, forget } from '../support/party.ts';
import { DATABASES } from '../support/scratch.ts';
import { controlOn } from '../support/screen.ts';
import { answers, openWorld, says } from '../support/world.ts';

const NOON = Date.now() - (Date.now() % DAY_MS) + DAY_MS / 2;
const namesIn = (text) => [...text.matchAll(/\d\.\*\* (\w+)/g)].map(([, name]) => name);

async function friends(database = 'sqlite') {
  const world = await openWorld({ database, lists: { 'general.txt': 'amber', 'es/general.txt': 'amber' } });
  world.time = NOON;
  const server = world.server();
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => world.player({ name }));
  const play = async (player, { misses = '', channel = server.channel, language = 'en' } = {}) => {
    const board = (await player.run(channel, 'daily', { language })).original;
    for (const letter of misses.length < 7 ? `${misses}amber` : misses) await player.press(board, letter);
    return board;
  };
  const share = async (player, options) => player.press(await play(player, options), /Share|Compartir/);
  const table = (channel = server.channel) => world.player().run(channel, 'leaderboard', { period: 'daily' });
  return { world, ann, bo, cy, play, share, table, names: async () => namesIn((await table()).text), ...server };
}

describe.each(DATABASES)('%s', (database) => {
  test('wins come first, then fewest misses, then who shared first', async () => {
    const { world, ann, bo, cy, share, names } = await friends(database);
    await share(world.player({ name: 'Di' }), { misses: 'toinslc' });
    await share(cy, { misses: 'to' });
    await share(bo, { misses: 't' });
    await share(ann, { misses: 'o' });
    expect(await names()).toEqual(['Bo', 'Ann', 'Cy', 'Di']);
  });

  test('a player who shares in two channels is listed once, and one who does not share is not', async () => {
    const { world, channel, ann, bo, play, share, names } = await friends(database);
    await play(bo);
    await share(ann);
    const elsewhere = world.discord.channel({ guildId: channel.guildId });
    await answers(await ann.press((await ann.run(elsewhere, 'daily')).original, /Share/), /Ann solved/);
    expect(await names()).toEqual(['Ann']);
  });

  test.each([
    ['forget', ({ ann, channel }) => forget(ann, channel), ['Bo']],
    ['a block', ({ ann, run }) => run('block', { member: ann }), ['Bo']],
    [
      "a member's reset",
      async ({ ann, admin, run }) => admin.press((await run('reset', { member: ann })).original, /Reset/),
      ['Bo'],
    ],
    ["everyone's reset", async ({ admin, run }) => admin.press((await run('reset')).original, /Reset/), []],
    ['midnight', ({ world }) => Object.assign(world, { time: NOON + DAY_MS / 2 }), []],
  ])('after %s, the table has %j', async (_, act, left) => {
    const scene = await friends(database);
    for (const player of [scene.ann, scene.bo]) await scene.share(player);
    await act(scene);
    expect(await scene.names()).toEqual(left);
  });

  test("the next day's table names those who took first place", async () => {
    const { world, ann, bo, cy, share, table } = await friends(database);
    for (const [player, misses] of [
      [cy, 'to'],
      [bo, 't'],
      [ann, 'o'],
    ])
      await share(player, { misses });
    world.time += DAY_MS;
    await answers(await table(), /^Yesterday: 🏆 Bo and Ann$/m);
  });

  test('a share after midnight goes into the table of the day that was played', async () => {
    const { world, ann, play, table } = await friends(database);
    const board = await play(ann);
    world.time += DAY_MS;
    await ann.press(board, /Share/);
    await answers(await table(), /Nobody here.*Yesterday: 🏆 Ann/s);
  });

  test('a row is kept for 2 days', async () => {
    const { world, ann, share } = await friends(database);
    await share(ann);
    const rowsAfter = async (ms) => {
      await world.bot.stop();
      world.time = NOON + ms;
      await (await world.boot()).stop();
      return (await world.query('select player from daily_shares')).length;
    };
    expect([await rowsAfter(2 * DAY_MS - 1), await rowsAfter(2 * DAY_MS)]).toEqual([1, 0]);
  });

  test('a share whose row cannot be stored is not used up', async () => {
    const { world, ann, play } = await friends(database);
    const board = await play(ann);
    await world.query('alter table daily_shares rename to away');
    await answers(await ann.press(board, /Share/), /went wrong/);
    await world.query('alter table away rename to daily_shares');
    await answers(await ann.press(board, /Share/), /Ann solved/);
  });
});

test('equal results share a place', async () => {
  const { ann, bo, cy, share, table } = await friends();
  for (const [player, misses] of [
    [cy, 'to'],
    [bo, 't'],
    [ann, 'o'],
  ])
    await share(player, { misses });
  await answers(await table(), /1\.\*\* Bo.*1\.\*\* Ann.*3\.\*\* Cy/s);
});

test.each([
  ['lost', ({ ann, share }) => share(ann, { misses: 'toinslc' })],
  ['is blocked', ({ ann, share, run }) => share(ann).then(() => run('block', { member: ann }))],
])("yesterday's only player is no winner if she %s", async (_, act) => {
  const scene = await friends();
  await act(scene);
  scene.world.time += DAY_MS;
  await answersPrivately(await scene.table(), /Nobody here/);
});

test('a share ends with the first five, once there are two', async () => {
  const { world, share } = await friends();
  const counts = [];
  for (let sharer = 0; sharer < 6; sharer++) counts.push(namesIn((await share(world.player())).text).length);
  expect(counts).toEqual([0, 2, 3, 4, 5, 5]);
});

test('the table gives misses, streaks, the count and a way to play, but not the word', async () => {
  const { ann, share, table } = await friends();
  await share(ann, { misses: 't' });
  const { original } = await table();
  await says(original, /Ann · ✅ 1 miss · streak 1\n1 player has/);
  expect([Boolean(controlOn(original, /Play today/)), /amber/i.test(JSON.stringify(original.versions))]).toEqual([
    true,
    false,
  ]);
});

test('each language has a table of its own', async () => {
  const { ann, bo, share, table } = await friends();
  await share(ann);
  expect(namesIn((await share(bo, { language: 'es' })).text)).toEqual([]);
  await answers(await table(), /English\n.*1\..* Ann.*\n.*\n.*Español\n.*1\..* Bo/);
});

test("a guest's chat has a table", async () => {
  const { world, ann, share, table } = await friends();
  const channel = world.discord.guestChannel();
  await share(ann, { channel });
  expect(namesIn((await table(channel)).text)).toEqual(['Ann']);
});

test('an empty table says what to do', async () => {
  await answersPrivately(await (await friends()).table(), /hangman daily.*Share/);
});

test('stop with only a daily game open points to it', async () => {
  const { channel, ann } = await friends();
  await ann.run(channel, 'daily');
  await answersPrivately(await ann.run(channel, 'stop'), /daily word/);
});

test.each(TRANSLATED_CODES)("in %s, full tables of every language fit Discord's limits", (code) => {
  const top = Array(25).fill({ player: '1', name: '*'.repeat(20), is_won: 1, misses: 6, streak: 1000 });
  const tables = TRANSLATED_CODES.map((language) => ({ language, count: 100_000, top }));
  const winners = TRANSLATED_CODES.map((language) => ({ language, count: 100_000, first: top.slice(0, 10) }));
  expect(messageProblems(renderDailyTables({ time: NOON, tables, winners }, translator(code)))).toEqual([]);
});
