import { REST } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { boardIn, controlOn } from '../support/screen.ts';
import { answers, openWorld, says, shows, showsOnly } from '../support/world.ts';

test.each([
  ['errors', { times: 4 }],
  ['a stray 401', { status: 401, times: 2 }],
])('the board catches up after %s', async (_, fault) => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  world.discord.fail(/^PATCH/, fault);
  await starter.guess(channel, 'h');
  await showsOnly(channel, 'h____ 7');
});

test('a rate limit is waited out, and a press draws the board meanwhile', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  world.discord.fail(/^PATCH/, { status: 429, headers: { 'Retry-After': '2' }, times: 2 });
  await starter.guess(channel, 'h');
  await world.discord.quiet(300);
  await starter.press(channel, 'a');
  await shows(channel, 'ha___ 7');
  expect(world.discord.requests.filter((line) => line.startsWith('PATCH'))).toHaveLength(2);
});

test('a start whose answer landed but reported failure has one board', async () => {
  const world = await openWorld();
  world.discord.fail(/callback$/, { applied: true });
  const { channel, starter } = await world.game();
  await world.restart();
  await starter.guess(channel, 'h');
  await showsOnly(channel, 'h____ 7');
});

test('an event sent again counts once, after a restart too', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  const hint = await starter.run(channel, 'hint');
  hint.deliver();
  await world.restart();
  hint.deliver();
  await starter.guess(channel, 'h');
  await showsOnly(channel, 'h___y 6');
});

test('a deleted board is posted again once, even if the post reports failure', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game();
  board.isDeleted = true;
  world.discord.fail(/callback$/, { applied: true });
  await starter.guess(channel, 'h');
  await world.settled();
  await showsOnly(channel, 'h____ 7');
});

test('a follow-up that keeps reporting failure is sent twice at most', async () => {
  const world = await openWorld();
  const { board, starter } = await world.game();
  const form = await starter.press(board, /Solve/);
  world.discord.fail(/^POST \/webhooks/, { applied: true, times: Infinity });
  const refused = await starter.submit(form, '?');
  await expect.poll(() => world.log).toMatch(/"level":50/);
  expect(refused.text.match(/Guess a letter/g)).toHaveLength(2);
});

test('a player is told when AutoMod refuses the board', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  world.discord.fail(/^PATCH/, { status: 400, code: 200000, times: Infinity });
  await answers(await starter.guess(channel, 'h'), /AutoMod/);
});

test('a Solve form still counts after its board was deleted', async () => {
  const world = await openWorld();
  const { channel, starter, board } = await world.game();
  const { modal } = await starter.press(board, /Solve/);
  board.isDeleted = true;
  await starter.submit({ modal, channel }, 'sunny');
  await showsOnly(channel, '_____ 6');
});

test('a fault in the bot is followed by a private apology', async () => {
  const world = await openWorld();
  await world.dropTables();
  const asked = await world.player().run(world.discord.channel(), 'stats');
  await answers(asked, /went wrong/);
  expect(asked.original.isPrivate).toBe(true);
});

describe('in a hidden channel', () => {
  async function hiddenGame() {
    const world = await openWorld();
    return { world, ...(await world.game({}, world.discord.channel({ isHidden: true }))) };
  }

  async function postedAgain() {
    const { world, channel, starter, board } = await hiddenGame();
    world.discord.expireTokens();
    await starter.guess(channel, 'a');
    await shows(channel, '_a___ 7');
    return { channel, starter, stray: board };
  }

  test("the board is edited with an interaction's token", async () => {
    const { channel, starter, board } = await hiddenGame();
    await starter.guess(channel, 'h');
    await shows(board, 'h____ 7');
  });

  test('the board is posted again once the token has expired', async () => {
    const { channel, stray } = await postedAgain();
    expect(boardIn(channel).id).not.toBe(stray.id);
  });

  test('a press on the stray board counts, and removes it', async () => {
    const { channel, starter, stray } = await postedAgain();
    await starter.press(stray, 'p');
    await showsOnly(channel, '_app_ 7');
  });

  test('a board whose ending never reached it is mended when pressed', async () => {
    const { world, channel, starter, board } = await hiddenGame();
    world.discord.fail(/^(PATCH|POST \/webhooks|DELETE)/, { status: 403, code: 50013, times: Infinity });
    await starter.run(channel, 'stop');
    await world.restart();
    world.discord.clearFaults();
    await starter.press(board, 'e');
    await says(board, /stopped/);
    expect(controlOn(board, 'a')).toBeUndefined();
  });
});

test('a refused event does not count when it is delivered again', async () => {
  const world = await openWorld({ env: { MISS_PAUSE_SECONDS: '60' } });
  const { channel, starter } = await world.game();
  await starter.guess(channel, 'z');
  const refused = await world.player().guess(channel, 'q');
  await world.restart({ MISS_PAUSE_SECONDS: '0' });
  refused.deliver();
  await starter.guess(channel, 'h');
  await showsOnly(channel, 'h____ 6');
});

test('an error that is not known to pass is logged and not retried, and the player is told', async () => {
  const world = await openWorld();
  const { starter, board } = await world.game();
  await world.discord.quiet();
  const request = vi.spyOn(REST.prototype, 'request').mockRejectedValueOnce(new TypeError('A slip'));
  onTestFinished(() => request.mockRestore());
  await answers(await starter.press(board, /Solve/), /went wrong/);
  expect(world.log).toMatch(/"level":50.*A slip/);
});

test('an evil game stores at most 500 candidates', async () => {
  const letters = [...'bcdfghjklmnp'];
  const words = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => `${a}o${b}e${c}y`)));
  const world = await openWorld({ lists: { 'fixed.txt': words.join('\n') } });
  await world.game({ difficulty: 'evil' });
  const [{ state }] = await world.query('select contents as state from rounds');
  expect(JSON.parse(state).game.candidates).toHaveLength(500);
});
