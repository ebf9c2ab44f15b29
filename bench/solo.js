import { setTimeout as sleep } from 'node:timers/promises';
import { controlOn } from '../test/support/screen.ts';
import { BIG_SERVER } from './fill.js';
import { besidePresses } from './play.js';
import { times } from './rig.js';

const MEMBERS = 500;
const GUESS_EVERY_MS = 1000;
/** Two misses, and then the letters of every answer of the list. */
const LETTERS = 'bcanswer';

/** Each member plays word after word on the 20,000-answer list. `begin` gives a board, and `next` the one after it. */
async function cpuMsPerGuess(rig, begin, next) {
  let guesses = 0;
  let isOver = false;
  const playing = times(MEMBERS, async (i) => {
    await sleep(i * 16);
    const player = rig.player();
    for (let board = await begin(player); !isOver; board = await next(player, board)) {
      for (const letter of LETTERS) {
        await sleep(GUESS_EVERY_MS);
        await player.press(board, letter);
        board.versions.length = 0;
        guesses++;
      }
      while (controlOn(board, /Solve/)) await sleep(20);
    }
  });
  await sleep(10_000);
  const before = { cpuMs: rig.cpuMs, guesses };
  await sleep(2 * LETTERS.length * GUESS_EVERY_MS);
  const cost = (rig.cpuMs - before.cpuMs) / (guesses - before.guesses);
  isOver = true;
  await playing;
  return cost;
}

export async function soloCost(rig) {
  const guildId = rig.discord.gateway.addGuild(BIG_SERVER);
  const lobby = rig.discord.channel({ guildId });
  const options = { category: 'big', clue: true };
  const openSolo = async (player) => (await player.run(lobby, 'solo', options)).original;
  const nextWord = (player, board) => player.press(board, /Next word/).then(() => board);
  const start = async (player, board) =>
    (await player.run(board?.channel ?? rig.discord.channel({ guildId }), 'start', options)).original;
  const measure = async (begin, next) => {
    let guessCpuMs;
    const { worstPressMs } = await besidePresses(rig, async () => {
      guessCpuMs = await cpuMsPerGuess(rig, begin, next);
    });
    return { guessCpuMs, worstPressMs };
  };
  return { channels: await measure(start, start), solo: await measure(openSolo, nextWord) };
}
