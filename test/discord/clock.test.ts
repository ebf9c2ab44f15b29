import { RequestMethod } from 'discord.js';
import { pino } from 'pino';
import { describe, expect, test, vi } from 'vitest';
import { Api } from '../../src/discord/transport/api.ts';
import { Alarm } from '../../src/support/alarm.ts';
import { NO_METER } from '../../src/support/meter.ts';
import { TOKEN } from '../support/ids.ts';
import { DATABASES } from '../support/scratch.ts';
import { openWorld, says, shows } from '../support/world.ts';

const HOUR_MS = 3_600_000;

describe('a clock that is set back', () => {
  test('does not hold up time-outs after a rate limit', async () => {
    const world = await openWorld({ env: { GAME_IDLE_SECONDS: '60' } });
    const { channel, starter } = await world.game();
    world.discord.fail(/^PATCH/, { status: 429 });
    await starter.guess(channel, 'happy');
    await says(channel, /won/);
    world.setClockBack(HOUR_MS);
    const { board } = await world.game();
    world.skip(60_000);
    await says(board, /timed out/);
  });

  test.each(DATABASES)('does not hold up a board that is owed, on %s', async (database) => {
    const world = await openWorld({ database });
    const { channel, starter, board } = await world.game();
    const edits = world.discord.limit(/^PATCH/, { seconds: 600 });
    await starter.guess(channel, 'h');
    await world.bot.stop();
    edits.matches = () => false;
    world.setClockBack(HOUR_MS);
    await world.boot();
    await shows(board, 'h____ 7');
  });

  test('makes a job look again for what is due', async () => {
    let time = HOUR_MS;
    const [alarm, job] = [new Alarm(() => time), vi.fn(async () => HOUR_MS + 5000)];
    await alarm.runIfDue(job);
    await alarm.runIfDue(job);
    time = 0;
    await alarm.runIfDue(job);
    expect(job).toHaveBeenCalledTimes(2);
  });

  test('does not prolong the pause after a miss', async () => {
    const world = await openWorld({ env: { MISS_PAUSE_SECONDS: '2' } });
    const { starter, board } = await world.game();
    await starter.press(board, 'e');
    world.setClockBack(HOUR_MS);
    await world.player().press(board, 'h');
    await shows(board, 'h____ 6');
  });

  test("does not use up the REST client's allowance for one second", async () => {
    const world = await openWorld({ boot: false });
    const shards = { count: 50, ids: [0] };
    const api = new Api({ token: TOKEN, apiUrl: world.discord.apiUrl, shards }, pino({ level: 'silent' }), NO_METER);
    await api.asBot(RequestMethod.Get, '/gateway/bot');
    world.setClockBack(HOUR_MS);
    await expect(api.asBot(RequestMethod.Get, '/gateway/bot')).resolves.toHaveProperty('url');
  });
});
