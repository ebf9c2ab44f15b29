import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openWorld, shows } from '../support/world.ts';

/** Lets the test run the timers ahead, while they also keep their own pace. */
function controlTimers() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

test('a failed login is tried again, and the wait is logged', async () => {
  const world = await openWorld({ boot: false });
  world.discord.fail(/^GET \/gateway/, { status: 503 });
  await world.boot();
  expect(world.log).toMatch(/Could not log in.*Trying again in 1 s.*Connected to the gateway/s);
});

test('a long rate limit is logged with its wait', async () => {
  const world = await openWorld({ boot: false });
  world.discord.limit(/^GET \/gateway/, { seconds: 50_000 });
  world.boot().catch(() => {});
  await expect.poll(() => world.log).toMatch(/rate limit lasts 5000\d s/);
});

test('a reconnect that Discord asks for is no warning', async () => {
  const world = await openWorld();
  world.discord.gateway.askToReconnect();
  await expect.poll(() => world.log).toMatch(/Reconnecting.*Connected to the gateway/s);
  expect(world.log).not.toMatch(/"level":40/);
});

test('a session whose resume address is dead is replaced', async () => {
  controlTimers();
  const world = await openWorld();
  const { starter, board } = await world.game();
  world.discord.gateway.isResumeDown = true;
  world.discord.gateway.close(4000);
  await expect.poll(() => world.log).toMatch(/gateway closed \(4000.*503/s);
  vi.advanceTimersByTime(15_000);
  await expect.poll(() => world.bot.gateway.isConnected).toBe(true);
  await starter.press(board, 'h');
  await shows(board, 'h____ 7');
});

test('a connection that never becomes ready is replaced', async () => {
  controlTimers();
  const world = await openWorld();
  const { gateway } = world.discord;
  gateway.isSilent = true;
  gateway.close(4000);
  await expect.poll(() => world.log).toMatch(/gateway closed/);
  await vi.advanceTimersByTimeAsync(16_000);
  await expect.poll(() => world.log).toMatch(/did not become ready/);
  gateway.isSilent = false;
  await expect.poll(() => world.bot.gateway.isConnected).toBe(true);
});

test('a press after a pause uses the connection that is open', async () => {
  controlTimers();
  const world = await openWorld();
  const { starter, board } = await world.game();
  await world.discord.quiet();
  const before = world.discord.connectionsMade;
  await vi.advanceTimersByTimeAsync(30_000);
  await world.discord.quiet();
  await starter.press(board, 'h');
  expect(world.discord.connectionsMade).toBe(before);
});

describe('while registering the commands is limited', () => {
  async function limited() {
    const world = await openWorld({ boot: false });
    const limit = world.discord.limit(/^PUT/, { seconds: 600 });
    const started = world.boot().catch((error) => error);
    await expect.poll(() => limit.hits).toBe(1);
    return { world, started };
  }

  test('the invite link is logged', async () => {
    expect((await limited()).world.log).toContain('oauth2/authorize');
  });

  test('a fatal close of the gateway still ends the bot', async () => {
    const { world, started } = await limited();
    world.discord.gateway.close(4004);
    expect((await started).message).toMatch(/4004.*DISCORD_TOKEN/);
  });
});

describe('the commands', () => {
  const registrations = ({ discord }) => discord.requests.filter((line) => line.startsWith('PUT'));

  test('are not registered again when unchanged', async () => {
    const world = await openWorld();
    await world.restart();
    expect(registrations(world)).toHaveLength(1);
  });

  test('are registered again when someone else has changed them', async () => {
    const world = await openWorld();
    world.discord.routes.registry.in().pop();
    await world.restart();
    expect(registrations(world)).toHaveLength(2);
  });

  test('are removed from a former DISCORD_GUILD_ID', async () => {
    const world = await openWorld({ boot: false });
    const guildId = world.discord.gateway.addGuild();
    await world.boot({ DISCORD_GUILD_ID: guildId });
    await world.restart();
    const { registry } = world.discord.routes;
    expect([registry.in(guildId).length, registry.in().length]).toEqual([0, 2]);
  });

  test.each([
    [{}, /refused the commands.*DISCORD_TOKEN/],
    [{ DISCORD_GUILD_ID: '123456789012345678' }, /refused the commands.*DISCORD_GUILD_ID.*oauth2/],
  ])('name a fix when refused for good, with %j', async (env, fix) => {
    const world = await openWorld({ boot: false });
    world.discord.fail(/^PUT/, { status: 403, code: 50001 });
    await expect(world.boot(env)).rejects.toThrow(fix);
  });
});
