import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { Database } from '../../src/store/engine/database.ts';
import { HAS_POSTGRES } from '../support/scratch.ts';
import { openWorld, says, shows } from '../support/world.ts';

/** A bot with a live game, long after the last move. `tick` runs its timers on, at once. */
async function idle(database) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'], shouldAdvanceTime: true });
  const run = vi.spyOn(Database.prototype, 'run');
  onTestFinished(() => {
    run.mockRestore();
    vi.useRealTimers();
  });
  const world = await openWorld({ database });
  const game = await world.game();
  await world.settled();
  const tick = async (ms) => {
    world.skip(ms);
    await vi.advanceTimersByTimeAsync(ms);
  };
  await tick(60_000);
  run.mockClear();
  return { world, run, tick, ...game };
}

test('with nothing due, the database is left alone', async () => {
  const { run, tick } = await idle();
  await tick(600_000);
  expect(run).not.toHaveBeenCalled();
});

test('a game still times out when the clock jumps', async () => {
  const { world, board } = await idle();
  world.skip(DAY_MS);
  await says(board, /timed out/);
});

test('a time-out that another process stored, but did not draw, is drawn', async () => {
  const { world, board } = await idle();
  await world.query(`update rounds set status = 'ended', owed_at = 0, version = version + 1, revision = revision + 1,
    active_at = ${Date.now() + DAY_MS}, contents = json_set(contents, '$.game.ending', 'timedOut')`);
  world.skip(DAY_MS);
  await says(board, /timed out/);
});

test.runIf(HAS_POSTGRES)('a move that another process stored while this one was disconnected is drawn', async () => {
  const { world, tick, channel, starter, board } = await idle('postgres');
  const edits = world.discord.limit(/^PATCH/, { seconds: 600 });
  await world.behindItsBack(() => starter.guess(channel, 'h'));
  edits.matches = () => false;
  world.discord.gateway.close(4007);
  await tick(10_000);
  await shows(board, 'h____ 7');
});
