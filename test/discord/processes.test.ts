import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { HAS_POSTGRES } from '../support/scratch.ts';
import { controlOn, publicMessagesIn } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

const shard = (id) => ({ SHARD_COUNT: '2', SHARD_IDS: `${id}` });

// Several processes need PostgreSQL.
describe.runIf(HAS_POSTGRES)('on one database', () => {
  const database = 'postgres';

  async function wonUnderTwoProcesses() {
    const world = await openWorld({ database });
    await world.boot();
    const { channel, starter } = await world.game();
    await starter.press(channel, 'e');
    await starter.run(channel, 'hint');
    await starter.guess(channel, 'happy');
    await says(channel, /won/);
    return { world, channel, starter };
  }

  test('two overlapping processes count each move and each game once', async () => {
    const { channel, starter } = await wonUnderTwoProcesses();
    await says(channel, /5 lives left/);
    await answers(await starter.run(channel, 'stats'), /8 points.*1 game/s);
  });

  test('two overlapping processes post each public message once', async () => {
    const { world, channel, starter } = await wonUnderTwoProcesses();
    await starter.run(channel, 'leaderboard');
    await world.discord.quiet(300);
    expect(publicMessagesIn(channel)).toHaveLength(3);
  });

  /** A game on each of two shards, begun under one, and a process for the even shard alone. */
  async function resharded() {
    const world = await openWorld({ database });
    world.time = Date.now();
    const guilds = [1n, 2n].map((key) => world.discord.gateway.addGuild(String((2n ** 36n + key) << 22n)));
    const [odd, even] = await Promise.all(guilds.map((guildId) => world.game({}, world.discord.channel({ guildId }))));
    await world.restart(shard(0));
    return { world, odd, even };
  }

  test('a game survives resharding', async () => {
    const { even } = await resharded();
    await even.starter.guess(even.channel, 'p');
    await shows(even.board, '__pp_ 7');
  });

  test('each process times out only the games of its own shards', async () => {
    const { world, odd, even } = await resharded();
    world.time += DAY_MS;
    await says(even.board, /timed out/);
    expect(controlOn(odd.board, 'e')).toBeDefined();
    await world.boot(shard(1));
    await says(odd.board, /timed out/);
  });

  test('only the process with shard 0 registers the commands', async () => {
    const world = await openWorld({ database, boot: false });
    const registrations = () => world.discord.requests.filter((line) => line.startsWith('PUT'));
    await world.boot(shard(1));
    await world.discord.quiet();
    expect(registrations()).toHaveLength(0);
    await world.boot(shard(0));
    await expect.poll(registrations).toHaveLength(1);
  });

  test('a game that another process ended does not stand in the way of the next', async () => {
    const world = await openWorld({ database });
    const { channel, starter } = await world.game();
    await world.behindItsBack(() => starter.run(channel, 'stop'));
    await answers(await starter.run(channel, 'start', { category: 'fixed', lives: 4 }), /4 lives left/);
  });
});
