// npm run bench [-- scenario…]. docs/performance.md explains each scenario.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { snowflake } from '../test/support/ids.ts';
import { BIG_SERVER, fillWithGames, fillWithResults, fillWithShares, playerId } from './fill.js';
import { besidePresses, cpuMsPerGuess, pressToBoardMs, residentMiB, whileBusy } from './play.js';
import { median, timed, withRig } from './rig.js';
import { soloCost } from './solo.js';
import { connectMs } from './start-up.js';

const FLOOR = fileURLToPath(new URL('floor.js', import.meta.url));
const RAW_FLOOR = fileURLToPath(new URL('raw-floor.js', import.meta.url));
const DISTANT = { delayMs: 40 };
// Long enough for the child process to end, and for V8 to give memory back.
const SETTLE_MS = 30_000;
const databaseUrl = process.env.BENCH_DATABASE_URL;

async function inTurn(count, measure) {
  const results = [];
  while (results.length < count) results.push(await measure(results.length));
  return results;
}

/** The set of runs with the median ratio to the ordinary floor. */
async function besideFloor(measure, { network, sets = 1, withRaw = false } = {}) {
  const runs = await inTurn(sets, async () => {
    const floor = await withRig({ entry: FLOOR, network }, measure);
    const bot = await withRig({ network, databaseUrl }, measure);
    const rawFloor = withRaw && (await withRig({ entry: RAW_FLOOR, network }, measure));
    return { floor, bot, ratio: bot / floor, ...(withRaw && { rawFloor, rawRatio: bot / rawFloor }) };
  });
  return runs.find(({ ratio }) => ratio === median(runs.map((run) => run.ratio)));
}

function withStoredGames(count) {
  return withRig({ fill: (url) => fillWithGames(url, count) }, async (rig) => {
    const channel = rig.discord.channel({ guildId: rig.discord.gateway.addGuild(BIG_SERVER) });
    const ask = (command) => (i) => timed(() => rig.player({ id: playerId(i * 97) }).run(channel, command));
    const [stats, leaderboard] = [await inTurn(50, ask('stats')), await inTurn(50, ask('leaderboard'))];
    const guessCpuMs = median(await inTurn(3, () => cpuMsPerGuess(rig)));
    return {
      guessCpuMs,
      statsMs: median(stats),
      leaderboardMs: median(leaderboard),
      worstMs: Math.max(...stats, ...leaderboard),
    };
  });
}

function memoryOverTime(rig) {
  return whileBusy(rig, async (tally) => {
    const samples = await inTurn(6, async (stage) => {
      const readings = [];
      while (tally.games < (stage + 1) * 4000) readings.push(await sleep(100, rig.residentMiB));
      return [`${(stage + 1) * 4000} games`, median(readings)];
    });
    return Object.fromEntries(samples);
  });
}

const listOf = (count, meaning = '') => Array.from({ length: count }, (_, i) => `badger ${i}${meaning}`).join('\n');

/** The larger list is just under 1 MiB. */
function uploadCost(rig, count) {
  const [channel, player] = [rig.discord.channel(), rig.player()];
  const file = rig.discord.attach(listOf(count, ',"A meaning, with a comma and its rest"'));
  return besidePresses(rig, async () => {
    assert.match((await player.run(channel, 'admin words add', { name: 'big', file })).text, /Saved/);
    await player.run(channel, 'start', { category: 'big', difficulty: 'hard' });
  });
}

/** Times 20 commands in a server that `fill` has filled, from the first on a fresh process. */
function commandCost(fill, expected, ...command) {
  return withRig({ fill }, async (rig) => {
    const channel = rig.discord.channel({ guildId: rig.discord.gateway.addGuild(BIG_SERVER) });
    const ask = async () => assert.match((await rig.player().run(channel, ...command)).text, expected);
    const runs = await inTurn(20, () => besidePresses(rig, ask));
    const answerMs = runs.map(({ totalMs }) => totalMs);
    const worstPressMs = Math.max(...runs.map((run) => run.worstPressMs));
    return { medianMs: median(answerMs), worstMs: Math.max(...answerMs), worstPressMs };
  });
}

const resultsCost = (played) =>
  commandCost((url) => fillWithResults(url, played), /hardest/, 'admin words results', { name: 'big' });

async function dictionaryCost(rig) {
  await sleep(SETTLE_MS);
  const start = () => rig.player().run(rig.discord.channel(), 'start', { category: 'big' });
  return besidePresses(rig, () => inTurn(20, start));
}

/** One full shard: 2,500 servers of 30 channels and 20 roles. */
async function residentWithServers(rig) {
  const many = (count, fields) =>
    Array.from({ length: count }, (_, i) => ({ id: snowflake(), name: `name ${i}`, ...fields }));
  await sleep(SETTLE_MS);
  const idleMiB = rig.residentMiB;
  await inTurn(2500, () => {
    const contents = {
      channels: many(30, { type: 0, permission_overwrites: [] }),
      roles: many(20, { permissions: '0' }),
    };
    return sleep(2, rig.discord.gateway.addGuild(snowflake(), contents));
  });
  await sleep(SETTLE_MS);
  return { idleMiB, withServersMiB: rig.residentMiB };
}

const SCENARIOS = {
  calm: () => besideFloor((rig) => pressToBoardMs(rig, { pauseMs: 1200, presses: 4 }), { network: DISTANT }),
  brisk: () => besideFloor((rig) => pressToBoardMs(rig, { pauseMs: 300, presses: 8 }), { network: DISTANT }),
  // One channel, so that no other keeps a connection warm.
  thinking: () =>
    besideFloor((rig) => pressToBoardMs(rig, { pauseMs: 10_000, presses: 3, channels: 1 }), {
      network: { ...DISTANT, handshakes: true },
    }),
  load: () => besideFloor(cpuMsPerGuess, { sets: 3, withRaw: true }),
  memory: () => besideFloor(residentMiB, { sets: 3 }),
  servers: () => withRig({}, residentWithServers),
  stored: async () => ({
    '10,000 games': await withStoredGames(10_000),
    '100,000 games': await withStoredGames(100_000),
  }),
  soak: () => withRig({ databaseUrl }, memoryOverTime),
  upload: async () => ({
    '10,000 answers': await withRig({ watchesMemory: true }, (rig) => uploadCost(rig, 10_000)),
    '20,000 answers': await withRig({ watchesMemory: true }, (rig) => uploadCost(rig, 20_000)),
  }),
  table: () => commandCost((url) => fillWithShares(url, 10_000), /10,?000 players/, 'leaderboard', { period: 'daily' }),
  results: async () => ({ '1,000 played': await resultsCost(1000), '20,000 played': await resultsCost(20_000) }),
  export: () => commandCost((url) => fillWithResults(url, 0), /Here is/, 'admin words export', { name: 'big' }),
  solo: () => withRig({ fill: (url) => fillWithResults(url, 0) }, soloCost),
  dictionary: () => withRig({ dictionary: listOf(500_000), watchesMemory: true }, dictionaryCost),
  startup: async () => ({
    nodeMs: median(await inTurn(5, () => connectMs(process.execPath, '.'))),
    npmStartMs: median(await inTurn(5, () => connectMs('npm', 'start'))),
  }),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENARIOS);
if (!names.every((name) => name in SCENARIOS)) {
  console.error(`The scenarios are: ${Object.keys(SCENARIOS).join(', ')}`);
  process.exit(1);
}
const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
for (const name of names) console.log(name, JSON.stringify(await SCENARIOS[name](), rounded));
