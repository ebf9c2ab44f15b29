import Libsql from 'libsql';
import pg from 'pg';
import { pino } from 'pino';
import { expect, onTestFinished, vi } from 'vitest';
import { Bot } from '../../src/bot.ts';
import { configIn } from '../../src/config.ts';
import { Database } from '../../src/store/database.ts';
import { TABLES } from '../../src/store/schema.ts';
import { isPostgresUrl } from '../../src/store/url.ts';
import { FakeDiscord } from './fake-discord.js';
import { TOKEN } from './ids.js';
import { Player } from './player.js';
import { launch } from './program.js';
import { openDatabase, scratchDatabase, scratchFolder } from './scratch.js';
import { boardIn, stateOf, textOf } from './screen.js';

/** One test's stand-in Discord, database and bot. The bot runs in this process, on a clock that the test can set. */
class World {
  /** While this is set, the bot's clock stands still at it. */
  time;

  async boot(env) {
    const bot = new Bot(configIn({ ...this.env, ...env }), pino({ level: 'silent' }), () => this.time ?? Date.now());
    onTestFinished(() => bot.stop());
    await bot.start();
    this.bot = bot;
    return bot;
  }

  async restart(env) {
    await this.bot.stop();
    await this.boot(env);
  }

  /** Another process serves `play`, and the first hears nothing of it. */
  async behindItsBack(play) {
    const first = this.bot;
    await this.discord.quiet();
    const second = await this.boot();
    this.discord.gateway.onlyNewestHears = true;
    await play();
    await second.stop();
    this.discord.gateway.onlyNewestHears = false;
    this.bot = first;
  }

  /** What the bot asks its database during `act` is done at once, but reported late. Gives the way to report it. */
  async holdResults(act) {
    const { run } = Database.prototype;
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const held = vi.spyOn(Database.prototype, 'run').mockImplementation(function (...work) {
      return run.apply(this, work).finally(() => released);
    });
    const acted = act();
    await this.discord.quiet();
    held.mockRestore();
    return () => release() ?? acted;
  }

  /** A fault that no retry mends. */
  async dropTables() {
    const database = await openDatabase(this.env.DATABASE_URL);
    for (const table of TABLES) await database.run((sql) => sql.schema.dropTable(table).execute());
  }

  /** The built program as a process of its own. */
  async spawn(env) {
    const child = launch([], { cwd: this.env.WORDS_DIR, env: { ...this.env, ...env } });
    onTestFinished(() => child.kill('SIGKILL'));
    await expect.poll(() => child.output.out + child.output.err).toContain('Ready');
    return child;
  }

  player(options) {
    return new Player(this.discord, options);
  }

  async game(options = {}, channel = this.discord.channel()) {
    const starter = this.player();
    await starter.run(channel, 'start', { category: 'fixed', ...options });
    await expect.poll(() => boardIn(channel)).toBeDefined();
    return { channel, starter, board: boardIn(channel) };
  }

  async everythingStored() {
    const database = await openDatabase(this.env.DATABASE_URL);
    const read = (table) => database.run((sql) => sql.selectFrom(table).selectAll().execute());
    return JSON.stringify(await Promise.all(TABLES.map(read)));
  }

  /** Blocks every write to games, as another program might. Gives the way to unblock them. */
  async lockDatabase() {
    const url = this.env.DATABASE_URL;
    if (!isPostgresUrl(url)) {
      const db = new Libsql(url);
      db.exec('begin immediate');
      return () => db.exec('commit');
    }
    const client = new pg.Client(url);
    await client.connect();
    await client.query('begin; lock table rounds');
    return () => client.end();
  }
}

export async function openWorld({
  lists = { 'fixed.txt': 'happy' },
  database = 'sqlite',
  network,
  env,
  boot = true,
} = {}) {
  const world = new World();
  world.discord = await FakeDiscord.start(network);
  onTestFinished(() => {
    world.discord.close();
    expect(world.discord.routes.violations).toEqual([]);
  });
  const places = { WORDS_DIR: scratchFolder(lists), DATABASE_URL: await scratchDatabase(database) };
  world.env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: world.discord.apiUrl, ...places, ...env };
  if (boot) await world.boot();
  return world;
}

const messageAt = (place) => (place.messages ? boardIn(place) : place);

export const shows = (place, state) => expect.poll(() => stateOf(messageAt(place))).toBe(state);
export const says = (place, pattern) => expect.poll(() => textOf(messageAt(place))).toMatch(pattern);
export const answers = (interaction, pattern) => expect.poll(() => interaction.text).toMatch(pattern);
