// What only several faults at once, or two processes at once, bring about.
import { describe, expect, test } from 'vitest';
import { gate } from '../support/faults.ts';
import { nextBoard, solve } from '../support/party.ts';
import { HAS_POSTGRES } from '../support/scratch.ts';
import { boardsIn, textOf } from '../support/screen.ts';
import { answers, openWorld } from '../support/world.ts';

test('a board that AutoMod refuses is not tried again, and its former one still goes', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game();
  await world.discord.quiet();
  const deletions = world.discord.fail(/^DELETE/, { times: Infinity });
  await starter.run(channel, 'board');
  await expect.poll(() => deletions.hits).toBeGreaterThan(0);
  const edits = world.discord.fail(/^PATCH/, { status: 400, code: 200000, times: Infinity });
  await answers(await starter.guess(channel, 'h'), /AutoMod/);
  deletions.matches = () => false;
  await world.settled();
  expect([board.isDeleted, boardsIn(channel).length, edits.hits]).toEqual([true, 1, 1]);
});

test("a private answer takes the place of another process's public placeholder", async () => {
  const world = await openWorld();
  const { opened, open } = gate();
  const callback = world.discord.delay(/callback$/, { arrival: opened });
  void world.player().run(world.discord.channel(), 'stop');
  await expect.poll(() => callback.hits).toBe(1);
  const [{ id, token }] = world.discord.routes.interactions.values();
  const deferral = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{"type":5}' };
  await fetch(`${world.discord.apiUrl}/v10/interactions/${id}/${token}/callback`, deferral);
  open();
  await expect
    .poll(() =>
      world.discord.routes.interactions
        .get(token)
        .replies.filter((reply) => reply.isPrivate)
        .map(textOf),
    )
    .toEqual([expect.stringMatching(/No game is running/)]);
});

describe.runIf(HAS_POSTGRES)('two processes', () => {
  const database = 'postgres';

  test('a stale cache does not declare a running match stopped', async () => {
    const world = await openWorld({ database });
    const { channel, starter, board } = await world.game({ rounds: 3 });
    await solve(starter, board, 'happy');
    await world.behindItsBack(() => nextBoard(starter, channel, /Next round/));
    world.skip(6 * 60_000);
    await answers(await starter.run(channel, 'start'), /already running/);
    await world.settled();
    expect(textOf(board)).not.toMatch(/stopped/);
  });

  /** `act` makes this process send an edit, which lands only after another has won the game and begun the next. */
  async function overtaken(act) {
    const world = await openWorld({ database });
    const { channel, starter, board } = await world.game();
    const press = await starter.press(board, 'h');
    await world.settled();
    const { opened, open } = gate();
    const slow = world.discord.delay(/^PATCH/, { arrival: opened });
    await act({ world, channel, starter, press });
    await expect.poll(() => slow.hits).toBe(1);
    const overtakenBot = world.bot;
    await world.boot();
    world.discord.gateway.onlyNewestHears = true;
    await solve(starter, board, 'happy');
    await expect.poll(() => world.query('select slot from rounds where owed_by is not null')).toEqual([]);
    await nextBoard(starter, channel, /Play again/);
    open();
    await overtakenBot.stop();
    await world.settled();
    return textOf(board);
  }

  test.each([
    ['an event that another process took', ({ world, press }) => world.restart().then(() => press.deliver())],
    ['a refused guess', ({ starter, channel }) => starter.guess(channel, 'h')],
    ['a refused challenge', ({ starter, channel }) => starter.run(channel, 'challenge')],
  ])('a slow redraw for %s does not bring a won board back', async (_, act) => {
    expect(await overtaken(act)).toMatch(/You won/);
  });
});
