import { RequestMethod } from 'discord.js';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Api } from '../../src/discord/transport/api.ts';
import { NO_METER } from '../../src/support/meter.ts';
import { TOKEN } from '../support/ids.ts';
import { publicMessagesIn } from '../support/screen.ts';
import { openWorld, showsOnly } from '../support/world.ts';

const LONG = { seconds: 600 };

describe('a rate limit', () => {
  async function drawnGame() {
    const world = await openWorld();
    const game = await world.game();
    await world.discord.quiet();
    return { world, discord: world.discord, ...game };
  }

  test("does not delay an edit that the channel's route can make", async () => {
    const { discord, channel, starter } = await drawnGame();
    discord.limit(/^PATCH \/webhooks/, LONG);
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

  test('does not delay a post that a follow-up can make', async () => {
    const { discord, channel, starter, board } = await drawnGame();
    board.isDeleted = true;
    discord.limit(/^POST \/channels/, LONG);
    await starter.guess(channel, 'h');
    await showsOnly(channel, 'h____ 7');
  });

  test('is waited out by a post that may have landed, as only its nonce can tell', async () => {
    const { discord, channel, starter, board } = await drawnGame();
    board.isDeleted = true;
    discord.fail(/^POST \/channels/, { applied: true });
    discord.limit(/^POST \/channels/, { seconds: 0.2 });
    await starter.guess(channel, 'h');
    await expect.poll(() => publicMessagesIn(channel).at(-1)?.versions.length).toBe(2);
    expect(channel.messages.filter(({ embeds }) => embeds.length > 0)).toHaveLength(2);
  });
});

/** A client whose clock moves only when the test says. */
async function openApi(shards) {
  const { discord } = await openWorld({ boot: false });
  const api = new Api({ token: TOKEN, apiUrl: discord.apiUrl, shards }, pino({ level: 'silent' }), NO_METER);
  vi.useFakeTimers({ toFake: ['Date'] });
  const stopping = new AbortController();
  onTestFinished(() => {
    stopping.abort();
    vi.useRealTimers();
  });
  const ask = (how = 'asBot') => api[how](RequestMethod.Get, '/gateway/bot').catch((error) => error);
  return { discord, api, ask, stopping, skip: (ms) => vi.setSystemTime(Date.now() + ms) };
}

test('a 429 that names no wait is not asked again at once', async () => {
  const { discord, ask } = await openApi();
  discord.fail(/gateway/, { status: 429, times: Infinity });
  await ask();
  await ask();
  expect(discord.requests).toHaveLength(1);
});

describe('background work', () => {
  /** Whether the next turn comes when the clock has moved by `dueMs`, and no sooner. */
  async function waitsFor({ api, discord, stopping, skip }, dueMs) {
    skip(dueMs - 1);
    const turn = api.backgroundTurn(stopping.signal);
    const early = await Promise.race([turn.then(() => 'taken'), discord.quiet(30)]);
    skip(1);
    await turn;
    return early !== 'taken';
  }

  test.each([
    [undefined, 50],
    [{ count: 4, ids: [0] }, 200],
  ])('with shards %j takes a turn every %i ms', async (shards, gapMs) => {
    const client = await openApi(shards);
    await client.api.backgroundTurn(client.stopping.signal);
    expect(await waitsFor(client, gapMs)).toBe(true);
  });

  test.each([
    ['asBot', 403],
    ['asBot', 429],
    ['byToken', 401],
  ])('pauses for a second after a request %s gets a %i', async (how, status) => {
    const client = await openApi();
    client.discord.fail(/gateway/, { status });
    await client.ask(how);
    expect(await waitsFor(client, 1000)).toBe(true);
  });

  test('does not wait out its pause at shutdown', async () => {
    const { api, ask, stopping } = await openApi();
    await ask('byToken');
    const turn = api.backgroundTurn(stopping.signal);
    stopping.abort();
    await expect(turn).resolves.toBeUndefined();
  });
});
