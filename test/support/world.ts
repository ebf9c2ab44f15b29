import assert from 'node:assert/strict';
import { pino } from 'pino';
import { expect, onTestFinished, vi } from 'vitest';
import { Bot } from '../../src/bot.ts';
import { configIn } from '../../src/config.ts';
import { FakeDiscord } from './fake-discord.ts';
import { TOKEN } from './ids.ts';
import type { Values } from './invocation.ts';
import type { Channel, Message } from './model.ts';
import type { Conditions } from './network.ts';
import { type Answered, Player, type PlayerOptions } from './player.ts';
import { type Environment, launch } from './program.ts';
import { type DatabaseKind, type Files, scratchDatabase, scratchFolder } from './scratch.ts';
import { boardIn, messageAt, stateOf, statesIn, textOf } from './screen.ts';
import { dropTables, everythingStored, holdResults, lockDatabase, query } from './storage.ts';

type Clock = { now(): number };

/** One test's stand-in Discord, database and bot. The bot runs in this process, on a clock that the test can set. */
class World {
  /** While this is set, the bot's clock stands still at it. */
  time?: number;
  bot?: Bot;
  /** The log of every bot that was booted, as lines of JSON. */
  log = '';
  readonly #shifts = new Map<Clock, number>();

  constructor(
    readonly discord: FakeDiscord,
    readonly env: Environment & { WORDS_DIR: string; DATABASE_URL: string },
  ) {}

  async boot(env?: Environment): Promise<Bot> {
    const write = (line: string) => {
      this.log += line;
    };
    const bot = new Bot(configIn({ ...this.env, ...env }), pino({}, { write }), () => this.time ?? Date.now());
    onTestFinished(() => bot.stop());
    await bot.start((link) => write(`${link}\n`));
    this.bot = bot;
    return bot;
  }

  async restart(env?: Environment): Promise<void> {
    await this.bot?.stop();
    await this.boot(env);
  }

  /** Lets time pass for all of this process. Timers keep their pace. */
  skip(ms: number): void {
    this.#shift(Date, ms);
    this.#shift(performance, ms);
  }

  setClockBack(ms: number): void {
    this.#shift(Date, -ms);
  }

  #shift(clock: Clock, ms: number): void {
    if (!this.#shifts.has(clock)) {
      const realNow = clock.now.bind(clock);
      const spy = vi.spyOn(clock, 'now').mockImplementation(() => realNow() + (this.#shifts.get(clock) ?? 0));
      onTestFinished(() => spy.mockRestore());
    }
    this.#shifts.set(clock, (this.#shifts.get(clock) ?? 0) + ms);
  }

  /** Waits until no board is owed, skipping the time that the bot would wait. */
  async settled(): Promise<void> {
    const skipAndCount = async () => {
      await this.discord.quiet(50);
      this.skip(3000);
      return (await this.query('select slot from rounds where owed_at is not null')).length;
    };
    await expect.poll(skipAndCount, { timeout: 30_000 }).toBe(0);
  }

  /** For a test in which no answer can be expected in time: a process was killed, or Discord refused the answer. */
  forgiveSilence(): void {
    const { violations } = this.discord.routes;
    violations.splice(0, Infinity, ...violations.filter((line) => !line.startsWith('no answer')));
  }

  query(text: string): Promise<unknown[]> {
    return query(this.env.DATABASE_URL, text);
  }

  /** Another process serves `play`, and the first hears nothing of it. Two at once need PostgreSQL. */
  async behindItsBack(play: () => Promise<unknown>): Promise<void> {
    const first = this.bot;
    await this.discord.quiet();
    const second = await this.boot();
    this.discord.gateway.onlyNewestHears = true;
    await play();
    await second.stop();
    this.discord.gateway.onlyNewestHears = false;
    this.bot = first;
  }

  /** The built program as a process of its own. */
  async spawn(env?: Environment) {
    const child = launch([], { cwd: this.env.WORDS_DIR, env: { ...this.env, ...env } });
    onTestFinished(() => void child.kill('SIGKILL'));
    await expect.poll(() => child.output.out + child.output.err, { timeout: 20_000 }).toContain('Ready');
    await expect.poll(() => this.discord.routes.commands).not.toEqual([]);
    return child;
  }

  player(options?: PlayerOptions): Player {
    return new Player(this.discord, options);
  }

  async game(options: Values = {}, channel = this.discord.channel()) {
    const starter = this.player();
    await starter.run(channel, 'start', { category: 'fixed', ...options });
    await expect.poll(() => boardIn(channel)).toBeDefined();
    return { channel, starter, board: boardIn(channel) ?? assert.fail() };
  }

  /** A new server's channel, with ways to run its admin's commands. */
  server() {
    const [channel, admin] = [this.discord.channel(), this.player()];
    const run = (path: string, values?: Values) => admin.run(channel, `admin ${path}`, values);
    const upload = (name: string, ...file: Parameters<FakeDiscord['attach']>) =>
      run('words add', { name, file: this.discord.attach(...file) });
    return { channel, admin, run, upload };
  }

  everythingStored(): Promise<string> {
    return everythingStored(this.env.DATABASE_URL);
  }

  lockDatabase() {
    return lockDatabase(this.env.DATABASE_URL);
  }

  dropTables(): Promise<void> {
    return dropTables(this.env.DATABASE_URL);
  }

  /** What the bot asks its database for `act` is done at once, but reported late. Gives the way to report it. */
  async holdResults(act: () => Promise<unknown>) {
    const hold = holdResults();
    const acted = act();
    await this.discord.quiet();
    hold.holdNoMore();
    return () => {
      hold.release();
      return acted;
    };
  }
}

interface WorldOptions {
  lists?: Files;
  database?: DatabaseKind;
  network?: Conditions;
  env?: Environment;
  boot?: boolean;
}

export async function openWorld(options: WorldOptions = {}): Promise<World> {
  const { lists = { 'fixed.txt': 'happy' }, database = 'sqlite', network, env, boot = true } = options;
  const discord = await FakeDiscord.start(network);
  onTestFinished(() => {
    discord.close();
    expect(discord.routes.violations).toEqual([]);
  });
  const places = { WORDS_DIR: scratchFolder(lists), DATABASE_URL: await scratchDatabase(database) };
  const world = new World(discord, {
    DISCORD_TOKEN: TOKEN,
    DISCORD_API_URL: discord.apiUrl,
    MISS_PAUSE_SECONDS: '0',
    ...places,
    ...env,
  });
  if (boot) await world.boot();
  return world;
}

type Place = Channel | Message;

export const shows = (place: Place, state: string) => expect.poll(() => stateOf(messageAt(place))).toBe(state);
/** The channel has one board, and no stray one. */
export const showsOnly = (channel: Channel, state: string) => expect.poll(() => statesIn(channel)).toEqual([state]);
export const says = (place: Place, pattern: RegExp | string) =>
  expect.poll(() => textOf(messageAt(place) ?? assert.fail('There is no board'))).toMatch(pattern);
export const answers = (interaction: Answered, pattern: RegExp | string) =>
  expect.poll(() => interaction.text).toMatch(pattern);
