import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

/** A process that has just ended takes none. */
function miBIn(file, field) {
  try {
    return readFileSync(file, 'utf8').match(new RegExp(`${field}:\\s+(\\d+)`))[1] / 1024;
  } catch {
    return 0;
  }
}

/** A bot in a process of its own, against the stand-in Discord. It reads /proc, so it needs Linux. */
class Rig {
  get cpuMs() {
    const [user, system] = readFileSync(`/proc/${this.bot.pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
    return 10 * (Number(user) + Number(system));
  }

  get residentMiB() {
    return miBIn(`/proc/${this.bot.pid}/status`, 'VmRSS');
  }

  /** Of the proportional set size of the bot and its child, in which a page that they share counts once. */
  notePeak() {
    const { pid } = this.bot;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    const now = [pid, ...children].reduce((sum, id) => sum + miBIn(`/proc/${id}/smaps_rollup`, 'Pss'), 0);
    this.peakMiB = Math.max(this.peakMiB, now);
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
export async function withRig({ entry = CLI, network, fill, databaseUrl, dictionary, watchesMemory }, measure) {
  const cwd = mkdtempSync(join(tmpdir(), 'hangman-bench-'));
  mkdirSync(join(cwd, 'lists'));
  writeFileSync(join(cwd, 'lists/fixed.txt'), WORD);
  if (dictionary) writeFileSync(join(cwd, 'lists/big.txt'), dictionary);
  const DATABASE_URL = databaseUrl ?? join(cwd, 'hangman.db');
  await fill?.(DATABASE_URL);
  const discord = await FakeDiscord.start(network);
  const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.apiUrl, WORDS_DIR: 'lists', DATABASE_URL };
  // With a Node of its own, it shares none of those pages with this process.
  const node = join(cwd, 'node');
  copyFileSync(process.execPath, node);
  const bot = launch([], { entry, cwd, env, node });
  const rig = Object.assign(new Rig(), { discord, bot, databaseUrl: DATABASE_URL, peakMiB: 0 });
  const sampling = watchesMemory && setInterval(() => rig.notePeak(), 20);
  try {
    while (discord.routes.commands.length === 0 && bot.exitCode === null) await sleep(50);
    if (bot.exitCode !== null) throw new Error(bot.output.err);
    const result = await measure(rig);
    if (discord.routes.violations.length > 0) throw new Error(discord.routes.violations[0]);
    return result;
  } finally {
    clearInterval(sampling);
    bot.kill('SIGKILL');
    discord.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}
