import { RequestMethod } from 'discord.js';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Api } from '../../src/discord/transport/api.ts';
import { NO_METER } from '../../src/support/meter.ts';
import { TOKEN } from '../support/ids.ts';
import { openWorld, showsOnly } from '../support/world.ts';

describe('a rate limit', () => {
  async function drawnGame() {
    const world = await openWorld();
    const game = await world.game();
    await world.discord.quiet();
    return { world, discord: world.discord, ...game };
  }

  test("does not delay an edit that the channel's route can make", async () => {
    const { discord, channel, starter } = await drawnGame();
    discord.limit(/^PATCH \/webhooks/, { seconds: 600 });
    await starter.guess(channel, 'h');
    await showsOnly(channel, 'h____ 7');
  });

  test.each([false, true])(
    "does not delay an edit that a press's token can make, with isGlobal %s",
    async (isGlobal) => {
      const { discord, channel, starter } = await drawnGame();
      discord.expireTokens();
      const limit = discord.limit(/^PATCH \/channels/, { seconds: 50, isGlobal });
      await starter.guess(channel, 'h');
      await expect.poll(() => limit.hits).toBe(1);
      await starter.press(channel, 'a');
      await starter.guess(channel, 'p');
      await showsOnly(channel, 'happ_ 7');
    },
  );
});

/** A client whose clock moves only when the test says. */
async function openApi() {
  const { discord } = await openWorld({ boot: false });
  const api = new Api({ token: TOKEN, apiUrl: discord.apiUrl }, pino({ level: 'silent' }), NO_METER);
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const ask = (how = 'asBot') => api[how](RequestMethod.Get, '/gateway/bot').catch((error) => error);
  return { discord, api, ask, skip: (ms) => vi.advanceTimersByTime(ms) };
}

test('a 429 that names no wait is not asked again at once', async () => {
  const { discord, ask } = await openApi();
  discord.fail(/gateway/, { status: 429, times: Infinity });
  await ask();
  await ask();
  expect(discord.requests).toHaveLength(1);
});

test.each([
  ['asBot', 403],
  ['asBot', 429],
  ['byToken', 401],
])('background work pauses for a second after a request %s gets a %i', async (how, status) => {
  const { discord, api, ask, skip } = await openApi();
  discord.fail(/gateway/, { status });
  await ask(how);
  skip(999);
  expect(api.allowsBackgroundWork).toBe(false);
  skip(1);
  expect(api.allowsBackgroundWork).toBe(true);
});
