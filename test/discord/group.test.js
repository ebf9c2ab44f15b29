import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { DATABASES } from '../support/scratch.ts';
import { boardIn, textOf } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

const LAST_MOMENT = Date.parse('2027-01-31T23:59:59.999Z');

test('a hint comes by command or from the menu, and a spoiler is told to wait', async () => {
  const world = await openWorld({ lists: { 'fixed.txt': 'baker\tOne who bakes *bread*' } });
  const { channel } = await world.game({ lives: 4 });
  const spoiler = world.player();
  await answers(await spoiler.run(channel, 'hint'), 'Clue: One who … \\*bread\\*');
  await spoiler.press(channel, /Hint/);
  await answers(await spoiler.press(channel, 'z'), /half the lives/);
  await shows(channel, '__k__ 2');
});

test("a challenge keeps its setter's text as text, and books nothing", async () => {
  const world = await openWorld();
  const [channel, setter, friend] = [world.discord.channel(), world.player(), world.player()];
  const [first, late] = [await setter.run(channel, 'challenge'), await friend.run(channel, 'challenge')];
  expect((await setter.submit(first, 'plain', 'oh shit')).text).toMatch(/^[^\n]*obscenity[^\n]*$/);
  await setter.submit(first, 'Jazz Era', '``` <@1> https://example.com');
  await answers(await friend.submit(late, 'too late', 'a clue'), /already running.*too late\na clue/s);
  await answers(await setter.press(channel, 'a'), /You set this/);
  await friend.guess(channel, 'fuck you');
  await shows(channel, '_______ 6');
  expect(textOf(boardIn(channel)).split('```').at(2)).not.toMatch(/fuck|<@1>|https:\/\/|(?<!\\)`/i);
  await friend.guess(channel, 'jazzera');
  await says(channel, /won.*Jazz Era/);
  await answers(await setter.run(world.discord.channel({ guildId: null }), 'challenge'), /only in a server/);
  await answers(await friend.run(channel, 'stats'), /has not finished a game/);
  expect((await friend.press(channel, /Play again/)).modal.title).toBe('Set a challenge');
});

test.each(DATABASES)('%s: points, runs and streaks are booked, by server and period', async (database) => {
  const world = await openWorld({ database });
  const [channel, ann, bo] = [world.discord.channel(), world.player(), world.player({ isModerator: true })];
  world.time = LAST_MOMENT;
  for (const streak of [1, 2]) {
    await world.game({}, channel);
    for (const letter of 'pz') await ann.guess(channel, letter);
    await bo.guess(channel, 'happy');
    await says(channel, `Winning streak: ${streak}`);
  }
  world.time += 1;
  await world.game({}, channel);
  await ann.guess(channel, 'h');
  await bo.run(channel, 'stop');
  await answers(await bo.run(channel, 'stats', { player: ann }), /5 points.*3 games · 2 wins.*60%.*0 \(best 2\)/s);
  await answers(await ann.run(channel, 'leaderboard'), new RegExp(`${bo.id}> · 6.*${ann.id}> · 5.*rank: 2`, 's'));
  for (const period of ['week', 'month']) {
    await answers(await bo.run(channel, 'leaderboard', { period }), `${ann.id}> · 1 point\nYou are not ranked`);
  }
  await answers(await ann.run(world.discord.channel(), 'leaderboard'), /Nobody/);
});

test.each(DATABASES)(
  '%s: the daily word is shared, resumed, kept in a streak and ended by midnight',
  async (database) => {
    const world = await openWorld({ database, lists: { 'general.txt': 'abcde\nbcdea\ncdeab' } });
    const [channel, ann, bo] = [world.discord.channel(), world.player(), world.player()];
    const open = async (player) => (await player.run(channel, 'daily')).original;
    const win = async (player) => {
      const board = await open(player);
      for (const letter of 'abcde') await player.press(board, letter);
      await says(board, /won/);
      return board;
    };
    world.time = LAST_MOMENT - DAY_MS;
    const [annBoard, boBoard] = await Promise.all([win(ann), win(bo)]);
    expect([annBoard.isPrivate, textOf(annBoard).match(/answer was.*/)[0]]).toEqual([
      true,
      textOf(boBoard).match(/answer was.*/)[0],
    ]);
    await says(await open(ann), /won/);
    world.time = LAST_MOMENT;
    const shared = (await ann.press(await win(ann), /Share/)).original;
    expect([shared.isPrivate, shared.content]).toEqual([false, expect.stringMatching(/^[^_]*2027-01-31[^_]*2 days$/)]);
    await bo.press(await open(bo), 'z');
    const resumed = await open(bo);
    world.time += 1;
    await bo.press(resumed, 'y');
    await says(resumed, /timed out.*6 lives left/s);
    await says(await win(bo), /streak: 1 day/);
  },
);

test.each(DATABASES)('%s: forget leaves nothing of a player but a running game', async (database) => {
  const world = await openWorld({ database, lists: { 'fixed.txt': 'happy', 'general.txt': 'happy' } });
  const [ann, bo] = [world.player(), world.player()];
  const forget = async (channel) => {
    const { original } = await ann.run(channel, 'forget');
    await ann.press(original, /Delete/);
    await says(original, /deleted.*still running/s);
  };
  const { channel } = await world.game();
  await ann.guess((await world.game({}, world.discord.channel({ guildId: null }))).channel, 'happy');
  await ann.submit(await ann.press((await ann.run(channel, 'daily')).original, /Solve/), 'happy');
  await ann.guess(channel, 'p');
  await forget(channel);
  await bo.guess(channel, 'happy');
  await answers(await ann.run(channel, 'stats'), /2 points/);
  await forget(channel);
  expect(await world.everythingStored()).not.toContain(ann.id);
  await answers(await bo.run(channel, 'stats'), /3 points/);
});

test.each(DATABASES)(
  "%s: a server's data goes 7 days after the bot's removal, and never in an outage",
  async (database) => {
    const world = await openWorld({ database });
    const { gateway } = world.discord;
    world.time = Date.now();
    const games = await Promise.all([world.game(), world.game(), world.game(), world.game()]);
    await Promise.all(games.map(({ channel, starter }) => starter.guess(channel, 'happy')));
    const [removed, returned, unavailable, removedOffline] = games.map(({ channel }) => channel.guildId);
    for (const guildId of [removed, returned]) gateway.removeGuild(guildId);
    gateway.addGuild(returned);
    gateway.removeGuild(unavailable, { unavailable: true });
    await world.discord.quiet();
    await world.bot.stop();
    gateway.removeGuild(removedOffline);
    const keptAfter = async (ms) => {
      world.time += ms;
      await (await world.boot()).stop();
      const stored = await world.everythingStored();
      return [removed, returned, unavailable, removedOffline].map((guildId) => stored.includes(guildId));
    };
    expect(await keptAfter(7 * DAY_MS - 1)).toEqual([true, true, true, true]);
    expect(await keptAfter(1)).toEqual([false, true, true, true]);
    expect(await keptAfter(7 * DAY_MS)).toEqual([false, true, true, false]);
  },
);

test('an obscene answer starts no challenge, and is not echoed', async () => {
  const world = await openWorld();
  const [channel, setter] = [world.discord.channel(), world.player()];
  const { text } = await setter.submit(await setter.run(channel, 'challenge'), 'oh shit', 'a clue');
  expect(text).toMatch(/obscenity/);
  expect(text).not.toMatch(/shit/);
  expect(boardIn(channel)).toBeUndefined();
});

test('an evil game earns points', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game({ difficulty: 'evil' });
  await starter.guess(channel, 'happy');
  await answers(await starter.run(channel, 'stats'), /5 points/);
});
