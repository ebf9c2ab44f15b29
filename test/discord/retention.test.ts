import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { DATABASES } from '../support/scratch.ts';
import { openWorld } from '../support/world.ts';

const WEEK_MS = 7 * DAY_MS;

describe.each(DATABASES)("%s: a server's data", (database) => {
  async function serverWithAGame() {
    const world = await openWorld({ database });
    world.time = Date.now();
    const { channel, starter } = await world.game();
    await starter.guess(channel, 'happy');
    await starter.run(channel, 'admin block', { member: world.player() });
    const stop = () => world.discord.quiet().then(() => world.bot.stop());
    const isKeptAfter = async (ms) => {
      world.time += ms;
      await (await world.boot()).stop();
      return (await world.everythingStored()).includes(channel.guildId);
    };
    return { gateway: world.discord.gateway, guildId: channel.guildId, stop, isKeptAfter };
  }

  test("goes 7 days after the bot's removal", async () => {
    const { gateway, guildId, stop, isKeptAfter } = await serverWithAGame();
    gateway.removeGuild(guildId);
    await stop();
    expect([await isKeptAfter(WEEK_MS - 1), await isKeptAfter(1)]).toEqual([true, false]);
  });

  test('goes 7 days after the bot learns of a removal that it missed', async () => {
    const { gateway, guildId, stop, isKeptAfter } = await serverWithAGame();
    await stop();
    gateway.removeGuild(guildId);
    expect([await isKeptAfter(WEEK_MS - 1), await isKeptAfter(1), await isKeptAfter(WEEK_MS)]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('stays if the bot is added again', async () => {
    const { gateway, guildId, stop, isKeptAfter } = await serverWithAGame();
    gateway.removeGuild(guildId);
    gateway.addGuild(guildId);
    await stop();
    expect([await isKeptAfter(WEEK_MS), await isKeptAfter(WEEK_MS)]).toEqual([true, true]);
  });

  test('stays through an outage', async () => {
    const { gateway, guildId, stop, isKeptAfter } = await serverWithAGame();
    gateway.removeGuild(guildId, { unavailable: true });
    await stop();
    expect([await isKeptAfter(WEEK_MS), await isKeptAfter(WEEK_MS)]).toEqual([true, true]);
  });
});
