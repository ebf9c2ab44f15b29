// A seeded simulation in which games end and begin while Discord misbehaves and the real process is killed.
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gate } from '../support/faults.ts';
import { DATABASES } from '../support/scratch.ts';
import { boardIn, boardsIn, controlOn, stateOf, triedOn } from '../support/screen.ts';
import { openWorld } from '../support/world.ts';

const ANSWERS = ['table', 'baker', 'bleak', 'later', 'brake'];
const [CHANNELS, KILLS, WAVES_A_LIFE, WAVE_MS] = [8, 3, 4, 250];

const FAULTS = [
  (discord) => discord.lose(/^PATCH/),
  (discord) => discord.lose(/callback$/),
  (discord) => discord.lose(/^(POST \/channels|DELETE|GET \/webhooks)/),
  (discord, late) => discord.delay(/^PATCH/, { arrival: late, times: 2 }),
  (discord, late) => discord.delay(/callback$/, { receipt: late, times: 2 }),
  (discord) => discord.delay(/callback$/, { arrival: 300, times: 2 }),
  (discord) => discord.fail(/^(PATCH|DELETE)/, { times: 3 }),
  (discord) => discord.fail(/^(PATCH|POST)/, { applied: true, times: 2 }),
  (discord) => discord.fail(/callback$/, { status: 404, code: 10062, applied: true }),
  (discord) => discord.fail(/^PATCH \/webhooks/, { status: 401, code: 50027, times: 3 }),
  (discord) => discord.limit(/^PATCH \/webhooks/, { seconds: 0.5 }),
  (discord) => discord.limit(/^(PATCH|DELETE)/, { seconds: 0.5, isGlobal: true }),
];

const action = fc.record({
  table: fc.nat(CHANNELS - 1),
  how: fc.constantFrom('press', 'press', 'press', 'press', 'guess', 'guess', 'solve', 'stop'),
  letter: fc.constantFrom(...'tablekrsn'),
  atMs: fc.nat(WAVE_MS),
});
const wave = fc.record({
  faults: fc.array(fc.constantFrom(...FAULTS), { minLength: 2, maxLength: 2 }),
  actions: fc.array(action, { minLength: 12, maxLength: 16 }),
  moved: fc.nat(CHANNELS - 1),
});
const life = fc.record({
  waves: fc.array(wave, { minLength: WAVES_A_LIFE, maxLength: WAVES_A_LIFE }),
  killAtMs: fc.nat(WAVE_MS),
});

async function storedRounds(world) {
  const rows = await world.query('select slot, contents as state from rounds');
  return new Map(rows.map(({ slot, state }) => [slot, JSON.parse(state)]));
}

/** What may post a board: a start, Play again, Next round, or a move. */
function open({ channel, player, options }, round, wantsMove) {
  const board = boardIn(channel);
  const onward = /Play again|Next round/;
  if (board && controlOn(board, onward)) return player.press(board, onward);
  if (!round || round.game.ending) return player.run(channel, 'start', options);
  return wantsMove && player.run(channel, 'board');
}

function play({ channel, player }, round, { how, letter }) {
  const board = boardIn(channel);
  if (how === 'stop') return player.run(channel, 'stop');
  if (how === 'solve' && round) return player.guess(channel, round.game.candidates[0].answer);
  const isPressable = how === 'press' && board && controlOn(board, letter);
  return isPressable ? player.press(board, letter) : player.guess(channel, letter);
}

async function runWave(world, tables, { faults, actions, moved }, late) {
  const rounds = await storedRounds(world);
  const roundAt = (index) => rounds.get(tables[index].channel.id);
  for (const arm of faults) arm(world.discord, late);
  for (const [index, table] of tables.entries()) void open(table, roundAt(index), index === moved);
  const act = (next) => void play(tables[next.table], roundAt(next.table), next);
  await Promise.all(actions.map((next) => sleep(next.atMs).then(() => act(next))));
}

async function liveAndDie(world, tables, { waves, killAtMs }, late) {
  const child = await world.spawn();
  for (const next of waves) {
    if (next === waves.at(-1)) setTimeout(() => child.kill('SIGKILL'), killAtMs);
    await runWave(world, tables, next, late);
  }
  await child.ended;
  world.discord.clearFaults();
}

/** The last process hears from no player, and the writes that were held up land on top of what it draws. */
async function recover(world, land) {
  const { interactions } = world.discord.routes;
  const isOver = ({ callback, isExpired }) => callback || isExpired;
  await expect.poll(() => [...interactions.values()].every(isOver)).toBe(true);
  await world.boot();
  world.skip(5000);
  await world.discord.quiet(600);
  land();
  await world.settled();
  world.forgiveSilence();
  for (const { original } of interactions.values()) if (original) original.isThinking = false;
}

const isPlayable = (version) => Boolean(controlOn(version, /Solve/));
const roundShownBy = ({ versions: [first] }) => controlOn(first, /Solve/)?.custom_id;
const progressOf = (version) => (isPlayable(version) ? triedOn(version).length : Infinity);

/** The rules, worked out apart from the bot's own code. */
function stateOfGame({ candidates: [{ answer }], moves, lives }) {
  const tried = moves.filter(({ kind }) => kind === 'letter').map(({ letters }) => letters);
  const mask = [...answer].map((letter) => (tried.includes(letter) ? letter : '_')).join('');
  return `${mask} ${lives - moves.filter(({ cells }) => cells === 0).length}`;
}

/** The seed does not fix the timing, so a failure has to tell its own story. */
function storyOf({ messages }, round) {
  const boards = messages
    .filter(({ embeds }) => embeds.length > 0)
    .map((board) => {
      const { id, isPrivate, isDeleted, versions } = board;
      const states = versions.map((version) => (isPlayable(version) ? stateOf(version) : 'ended'));
      return { id, isPrivate, isDeleted, round: roundShownBy(board), states };
    });
  return JSON.stringify({ boards, round });
}

function checkBoards(channel, round) {
  const [boards, { game }] = [boardsIn(channel), round];
  expect(boards.filter(isPlayable).map(stateOf), storyOf(channel, round)).toEqual(
    game.ending ? [] : [stateOfGame(game)],
  );
  const shown = boards.map(roundShownBy).filter(Boolean);
  expect(shown).toEqual([...new Set(shown)]);
  for (const board of boards) expect(progressOf(board)).toBe(Math.max(...board.versions.map(progressOf)));
}

test.each(DATABASES)(
  "%s: after faults and kills, every board comes true with no player's help",
  async (database) => {
    const world = await openWorld({ database, boot: false, lists: { 'fixed.txt': ANSWERS.join('\n') } });
    const tables = Array.from({ length: CHANNELS }, (_, index) => ({
      channel: world.discord.channel(),
      player: world.player({ isModerator: true }),
      options: { category: 'fixed', ...(index < 2 && { rounds: 3 }) },
    }));
    const late = gate();
    for (const next of fc.sample(life, { numRuns: KILLS, unbiased: true }))
      await liveAndDie(world, tables, next, late.opened);
    await recover(world, late.open);
    const rounds = await storedRounds(world);
    for (const { channel } of tables) checkBoards(channel, rounds.get(channel.id));
    expect(tables.flatMap(({ channel }) => boardsIn(channel)).length).toBeGreaterThan(CHANNELS);
  },
  90_000,
);
