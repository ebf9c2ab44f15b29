import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FakeDiscord } from '../test/support/fake-discord.ts';
import { TOKEN } from '../test/support/ids.ts';
import { Player } from '../test/support/player.ts';
import { CLI, launch } from '../test/support/program.ts';

export const WORD = 'abcdefghijkl';

export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** A bot in a process of its own, against the stand-in Discord. It reads /proc, so it needs Linux. */
class Rig {
  get cpuMs() {
    const [user, system] = readFileSync(`/proc/${this.bot.pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
    return 10 * (Number(user) + Number(system));
  }

  get residentMiB() {
    return this.#memory('VmRSS');
  }

  get peakMiB() {
    return this.#memory('VmHWM');
  }

  #memory(field) {
    return readFileSync(`/proc/${this.bot.pid}/status`, 'utf8').match(new RegExp(`${field}:\\s+(\\d+)`))[1] / 1024;
  }

  player(options) {
    return new Player(this.discord, options);
  }

  start(channel, player) {
    return changedBoard(channel, () => player.run(channel, 'start', { category: 'fixed' }));
  }

  press(board, player, letter) {
    return changedBoard(board.channel, () => player.press(board, letter));
  }
}

function changedBoard(channel, act) {
  return new Promise((resolve, reject) => {
    channel.onEdit = (message) => {
      message.versions.length = 0;
      if (message.embeds.length > 0) resolve(message);
    };
    act().catch(reject);
  });
}

/** `fill` is given the database's URL before the bot opens it. */
export async function withRig({ entry = CLI, network, fill, databaseUrl, dictionary }, measure) {
  const cwd = mkdtempSync(join(tmpdir(), 'hangman-bench-'));
  mkdirSync(join(cwd, 'lists'));
  writeFileSync(join(cwd, 'lists/fixed.txt'), WORD);
  if (dictionary) writeFileSync(join(cwd, 'lists/big.txt'), dictionary);
  const DATABASE_URL = databaseUrl ?? join(cwd, 'hangman.db');
  await fill?.(DATABASE_URL);
  const discord = await FakeDiscord.start(network);
  const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.apiUrl, WORDS_DIR: 'lists', DATABASE_URL };
  const bot = launch([], { entry, cwd, env });
  try {
    while (discord.routes.commands.length === 0 && bot.exitCode === null) await sleep(50);
    if (bot.exitCode !== null) throw new Error(bot.output.err);
    const result = await measure(Object.assign(new Rig(), { discord, bot, databaseUrl: DATABASE_URL }));
    if (discord.routes.violations.length > 0) throw new Error(discord.routes.violations[0]);
    return result;
  } finally {
    bot.kill('SIGKILL');
    discord.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}
