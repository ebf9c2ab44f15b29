import { setTimeout as sleep } from 'node:timers/promises';
import { median, timed, times, WORD } from './rig.js';

/** The median time from a press to the changed board. */
export async function pressToBoardMs(rig, { pauseMs, presses, channels = 8 }) {
  const samples = [];
  await times(channels, async (i) => {
    await sleep(i * 37);
    const player = rig.player();
    const board = await rig.start(rig.discord.channel(), player);
    for (const letter of WORD.slice(0, presses)) {
      await sleep(pauseMs);
      samples.push(await timed(() => rig.press(board, player, letter)));
    }
  });
  return median(samples);
}

/** 200 channels play whole games as fast as the bot answers, for as long as `watch` runs. */
export async function whileBusy(rig, watch) {
  const tally = { games: 0, guesses: 0, isOver: false };
  const playing = times(200, async () => {
    const [channel, player] = [rig.discord.channel(), rig.player()];
    while (!tally.isOver) {
      const board = await rig.start(channel, player);
      await sleep(500);
      for (const letter of WORD) {
        await rig.press(board, player, letter);
        tally.guesses++;
        await sleep(20);
      }
      tally.games++;
    }
  });
  const result = await watch(tally);
  tally.isOver = true;
  await playing;
  return result;
}

export function cpuMsPerGuess(rig) {
  return whileBusy(rig, async (tally) => {
    await sleep(5000);
    const [cpuMs, guesses] = [rig.cpuMs, tally.guesses];
    await sleep(6000);
    return (rig.cpuMs - cpuMs) / (tally.guesses - guesses);
  });
}

/** With 10,000 live games in 2,000 servers. */
export async function residentMiB(rig) {
  for (let batch = 0; batch < 100; batch++) {
    const guilds = await times(20, () => rig.discord.gateway.addGuild());
    await times(100, async (i) => {
      const player = rig.player();
      await rig.press(await rig.start(rig.discord.channel({ guildId: guilds[i % 20] }), player), player, 'a');
    });
  }
  await sleep(1000);
  return rig.residentMiB;
}

/** Times `work`, while another channel keeps pressing. */
export async function besidePresses(rig, work) {
  const player = rig.player();
  const board = await rig.start(rig.discord.channel(), player);
  const seen = structuredClone({ components: board.components });
  const beforeMiB = rig.residentMiB;
  let [totalMs, worstPressMs] = [0, 0];
  timed(work).then((ms) => {
    totalMs = ms;
  });
  while (!totalMs) {
    worstPressMs = Math.max(worstPressMs, await timed(() => player.press(board, 'a', seen)));
    await sleep(20);
  }
  return { totalMs, worstPressMs, beforeMiB, peakMiB: rig.peakMiB };
}
