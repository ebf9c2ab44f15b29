import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { fixture, restore } from '../support/released.ts';
import { DATABASES } from '../support/scratch.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

const { time, schema, tables, channel: place, playerId, messages } = fixture(1);

describe.each(DATABASES)('%s: format 1', (database) => {
  async function released(moreScores = []) {
    const world = await openWorld({ database, boot: false });
    await restore(world.env.DATABASE_URL, { schema, tables: { ...tables, scores: [...tables.scores, ...moreScores] } });
    const channel = world.discord.channel({ id: place.id, guildId: world.discord.gateway.addGuild(place.guildId) });
    const [ended, live, daily] = messages.map((message) => ({ ...message, channel, versions: [] }));
    channel.messages.push(ended, live, daily);
    world.time = time;
    await world.boot();
    return { world, channel, ended, live, daily, player: world.player({ id: playerId }) };
  }

  async function solved() {
    const scene = await released();
    const { player, live } = scene;
    await player.submit(await player.press(live, /Solve/), 'otter');
    await says(live, /won/);
    return scene;
  }

  test("a running game's buttons and menu still work", async () => {
    const { player, live } = await released();
    await player.press(live, 'o');
    await player.press(live, 'z');
    await shows(live, 'ott__ 7');
  });

  test('a running game keeps its meaning', async () => {
    await says((await solved()).live, /river mammal/);
  });

  test("a channel's streak goes on", async () => {
    await says((await solved()).live, /streak: 2 games/);
  });

  test("a player's points are added to", async () => {
    const { channel, player } = await solved();
    await answers(await player.run(channel, 'stats'), /12 points/);
  });

  test('a finished daily game can still be shared, with its streak', async () => {
    const { player, daily } = await released();
    await answers(await player.press(daily, /Share/), /streak: 1 day/);
  });

  test("an old ending's Play again starts a like game, on an uploaded list", async () => {
    const { channel, player, ended } = await solved();
    await answers(await player.press(ended, /Play again/), /Club · Easy/);
    await says(channel, /9 lives left/);
  });

  test('no posted message is taken for a stray one', async () => {
    const { world, channel, player, ended, daily } = await solved();
    await player.press(daily, /Share/);
    await player.press(ended, /Play again/);
    await world.discord.quiet();
    expect(channel.messages.filter((message) => message.isDeleted)).toEqual([]);
  });

  test('a move without a name is shown with a mention, beside those with one', async () => {
    const { world, live } = await released();
    await world.player({ name: 'Bo' }).press(live, 'o');
    await says(live, new RegExp(`<@${playerId}>.*Bo\\W* found`, 's'));
  });

  test('a score without a name is shown with a mention', async () => {
    const { world, channel } = await released();
    await answers(await world.player().run(channel, 'leaderboard'), `<@${playerId}>`);
  });

  test("a score gains its name at the player's next game", async () => {
    const { world, channel, player } = await solved();
    await answers(await world.player().run(channel, 'leaderboard'), player.user.global_name);
  });

  test("the stats of a server that the bot was never in go after 7 days, and a direct message's stay", async () => {
    const stranger = '1585959647280365569';
    const { world } = await released([stranger, playerId].map((scope) => ({ ...tables.scores[0], scope })));
    const scopesAfter = async (ms) => {
      await world.bot.stop();
      world.time += ms;
      await (await world.boot()).stop();
      const rows = await world.query('select distinct scope from scores');
      return rows.map(({ scope }) => scope).sort();
    };
    expect(await scopesAfter(7 * DAY_MS - 1)).toEqual([place.guildId, stranger, playerId]);
    expect(await scopesAfter(1)).toEqual([place.guildId, playerId]);
  });
});
