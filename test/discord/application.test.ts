// The bot fits the application as its owner set it up.
import { expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { problemWith } from '../../src/terminal/guided-set-up.ts';
import { snowflake, TOKEN } from '../support/ids.ts';
import { DATABASES } from '../support/scratch.ts';
import { openWorld } from '../support/world.ts';

test('user install is offered only once the application allows it', async () => {
  const world = await openWorld({ boot: false });
  const { registry } = world.discord.routes;
  const offered = [];
  for (const config of [{ 0: {} }, { 0: {}, 1: {} }]) {
    registry.application.integration_types_config = config;
    await world.restart();
    offered.push(registry.in()[0].integration_types);
  }
  expect(offered).toEqual([[0], [0, 1]]);
});

test("an Activity's entry point is kept", async () => {
  const world = await openWorld();
  const { registry } = world.discord.routes;
  registry.in().push({ id: snowflake(), type: 4, name: 'launch', description: 'Launch', version: '1' });
  await world.restart();
  expect(registry.in().map(({ name }) => name)).toEqual(['hangman', 'hangman-admin', 'launch']);
});

test('an Interactions Endpoint URL is warned of', async () => {
  const world = await openWorld({ boot: false });
  world.discord.routes.registry.application.interactions_endpoint_url = 'https://example.org';
  await world.boot();
  expect(world.log).toMatch(/"level":40.*Interactions Endpoint URL/);
});

test('"Requires OAuth2 Code Grant" is warned of', async () => {
  const world = await openWorld({ boot: false });
  world.discord.routes.registry.application.bot_require_code_grant = true;
  await world.boot();
  expect(world.log).toMatch(/"level":40.*Code Grant.*invite link fails/);
});

test('a second copy is suggested once Discord keeps saying that interactions were answered', async () => {
  const world = await openWorld();
  const { starter, board } = await world.game();
  world.discord.fail(/callback$/, { status: 400, code: 40060, times: 4, applied: true });
  const warnings = [];
  for (const letter of 'hapz') {
    await starter.press(board, letter);
    await world.discord.quiet();
    warnings.push(world.log.split('same token').length - 1);
  }
  expect(warnings).toEqual([0, 0, 1, 1]);
});

test('the guided set-up names a client secret', async () => {
  expect(await problemWith('aB3dE5fG7hI9jK1lM3nO5pQ7rS9tU1vW', 'http://127.0.0.1:1/api')).toMatch(/Client Secret/);
});

test.each([
  ['a 401', (discord) => discord.fail(/users/, { status: 401 }), /rejected that token/],
  [
    "Cloudflare's block",
    (discord) => discord.fail(/users/, { status: 403, code: 40333 }),
    /^The token could not.*Cloudflare/,
  ],
  ['a long rate limit', (discord) => discord.limit(/users/, { seconds: 50_000 }), /^The token could not.*5000\d s/],
])('the guided set-up names %s', async (_, upset, message) => {
  const { discord } = await openWorld({ boot: false });
  upset(discord);
  expect(await problemWith(TOKEN, discord.apiUrl)).toMatch(message);
});

test.each(DATABASES)(
  '%s: a server with no bot member keeps its data for 90 days after an interaction',
  async (database) => {
    const world = await openWorld({ database });
    world.time = Date.now();
    const channel = Object.assign(world.discord.guestChannel({ inServer: true }), { isGuest: false });
    const admin = world.player();
    const isKeptAfter = async (days) => {
      await world.bot.stop();
      world.time += days * DAY_MS;
      await world.boot();
      await world.restart();
      return (await world.everythingStored()).includes(channel.guildId);
    };
    await admin.run(channel, 'admin settings', { lives: 8 });
    const kept = [await isKeptAfter(89)];
    await admin.run(channel, 'help');
    kept.push(await isKeptAfter(89), await isKeptAfter(2));
    expect(kept).toEqual([true, true, false]);
  },
);
