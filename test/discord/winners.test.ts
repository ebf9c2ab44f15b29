// A winner whom no one can dispute.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { answersPrivately, forget, nextBoard } from '../support/party.ts';
import { DATABASES } from '../support/scratch.ts';
import { boardIn, controlOn, textOf } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';
import { MINUTE_MS, NEXT, night, TIE_BREAK, tied } from './night.ts';

describe('in a tie-break', () => {
  async function begun() {
    const scene = await tied();
    return { board: await nextBoard(scene.host, scene.channel, TIE_BREAK), ...scene };
  }

  test.each([
    ['a tap', ({ host, board }) => host.press(board, 'e')],
    ['a typed answer', ({ host, channel, answer }) => host.guess(channel, answer())],
    ['a hint', ({ host, channel }) => host.run(channel, 'hint')],
  ])('%s of someone who was not tied is refused', async (_, move) => {
    const scene = await begun();
    await answersPrivately(await move(scene), /only the players who tied/);
    await says(scene.board, /7 lives left.*No guesses yet/s);
  });

  test('a skipped word is played again by the tied alone', async () => {
    const { channel, host } = await begun();
    await host.run(channel, 'skip');
    await says(channel, /skipped/);
    await says(await nextBoard(host, channel, NEXT), '· Tie-break');
    await answersPrivately(await host.guess(channel, 'e'), /only the players who tied/);
  });

  test('another tie offers another', async () => {
    const { channel, host } = await begun();
    await host.run(channel, 'stop');
    await says(channel, /tie between Ann and Bo/);
    expect(controlOn(boardIn(channel), TIE_BREAK)).toBeDefined();
  });
});

describe("a tie on a locked list and a member's start", () => {
  test.each([
    [59, /waiting here for its Tie-break/],
    [60, /7 lives left/],
  ])('after %i minutes', async (minutes, reply) => {
    const { world, channel, ann } = await tied({ isLocked: true });
    world.skip(minutes * MINUTE_MS);
    await answers(await ann.run(channel, 'start'), reply);
  });

  test("its hour runs from the host's stop", async () => {
    const { world, channel, host, ann } = await tied({ isLocked: true, rounds: 3 });
    world.skip(90 * MINUTE_MS);
    await host.run(channel, 'stop');
    await answersPrivately(await ann.run(channel, 'challenge'), /waiting here/);
  });

  test('a moderator need not wait', async () => {
    const { channel, host } = await tied({ isLocked: true });
    await answers(await host.run(channel, 'start'), /7 lives left/);
  });

  test('a block that settles it frees the channel', async () => {
    const { channel, ann, bo, run } = await tied({ isLocked: true });
    await run('block', { member: bo });
    await answers(await ann.run(channel, 'start'), /7 lives left/);
  });
});

describe.each(DATABASES)("%s: a finished match's board", (database) => {
  test.each([
    ['a block', ({ run, ann }) => run('block', { member: ann })],
    ['a forget', ({ ann, channel }) => forget(ann, channel)],
  ])('is redrawn after %s', async (_, act) => {
    const scene = await tied({ database });
    await act(scene);
    await says(scene.channel, /Bo wins/);
    expect(controlOn(boardIn(scene.channel), TIE_BREAK)).toBeUndefined();
  });

  test('is redrawn after an unblock', async () => {
    const { channel, ann, run } = await tied({ database });
    await run('block', { member: ann });
    await says(channel, /Bo wins/);
    await run('unblock', { member: ann });
    await says(channel, /tie between Ann and Bo/);
  });

  test("is redrawn a day later, and after the channel's next game", async () => {
    const { world, channel, ann, bo, run } = await tied({ database });
    const ending = boardIn(channel);
    await bo.run(channel, 'start', { category: 'fixed' });
    await world.settled();
    world.skip(1.5 * DAY_MS);
    await run('block', { member: ann });
    await says(ending, /Bo wins/);
  });

  test('is redrawn by the next process, if this one could not', async () => {
    const { world, channel, ann, run } = await tied({ database });
    await world.settled();
    const edits = world.discord.limit(/^PATCH/, { seconds: 600 });
    await run('block', { member: ann });
    await world.bot.stop();
    edits.matches = () => false;
    world.skip(5000);
    await world.boot();
    await says(channel, /Bo wins/);
  });
});

test('a match keeps its lock in later rounds, though its list is unlocked', async () => {
  const { channel, host, ann, run, win } = await night({ isLocked: true, rounds: 3 });
  await run('words unlock', { name: 'prize' });
  await win(ann);
  await nextBoard(host, channel, NEXT);
  await win(ann);
  await answersPrivately(await ann.press(channel, NEXT), /only a moderator.*Manage Messages/);
});

test('a moderator who skips too late is told that there is no word to skip', async () => {
  const { channel, host, ann, win } = await night({ rounds: 2 });
  await win(ann);
  await answersPrivately(await host.run(channel, 'skip'), /no word to skip/);
});

test('a time-out books the points that were earned', async () => {
  const world = await openWorld();
  const { channel, starter } = await world.game();
  await starter.guess(channel, 'h');
  await shows(channel, 'h____ 7');
  world.skip(DAY_MS);
  await says(channel, /timed out/);
  await answers(await starter.run(channel, 'stats'), /2 points/);
});

test('an ending says nothing of misses that there were not', async () => {
  const { channel } = await tied();
  expect(textOf(boardIn(channel))).not.toMatch(/Wrong|0 lives lost/);
});

test('the standings have one kind of minus', async () => {
  const { channel, ann, bo, win } = await night({ rounds: 2 });
  await bo.guess(channel, 'q');
  await win(ann);
  await says(channel, 'Bo · −1 point (−1)');
});

test('in any order of blocks, forgets, skips and tie-breaks, only someone who may win is named', async () => {
  const world = await openWorld();
  const [lobby, host] = [world.discord.channel(), world.player({ isModerator: true })];
  const NAMES = ['Ann', 'Bo', 'Cy'];
  const winnersOn = (board) => [...NAMES, 'someone'].filter((name) => textOf(board).match(/🏆.*/)?.[0].includes(name));
  const takesGuesses = (board) => controlOn(board, /Solve/);
  const DEEDS = {
    block: (game, player) => host.run(lobby, 'admin block', { member: player }).then(() => game.blocked.add(player)),
    unblock: (game, player) =>
      host.run(lobby, 'admin unblock', { member: player }).then(() => game.blocked.delete(player)),
    forget: (game, player) => forget(player, lobby).then(() => game.forgotten.add(player)),
    skip: ({ channel }) => host.run(channel, 'skip'),
    stop: ({ channel }) => host.run(channel, 'stop'),
    async solve(game, player) {
      if (/won/.test((await player.guess(game.channel, 'happy')).text)) game.forgotten.delete(player);
    },
    async goOn(game) {
      const board = boardIn(game.channel);
      if (controlOn(board, TIE_BREAK)) game.tied = winnersOn(board);
      const label = [TIE_BREAK, NEXT].find((offered) => controlOn(board, offered));
      if (label) await nextBoard(host, game.channel, label);
    },
  };
  const deed = fc.constantFrom(...Object.keys(DEEDS), 'solve', 'goOn', 'goOn');
  const seen = { tieBreaks: 0, winners: 0 };
  const property = async (rounds, steps) => {
    const players = NAMES.map((name) => world.player({ name }));
    const { channel } = await world.game({ rounds }, world.discord.channel({ guildId: lobby.guildId }));
    const game = { channel, blocked: new Set(), forgotten: new Set(), tied: NAMES };
    const opening = [0, 1].flatMap((who) => [['solve', who], ['goOn']]);
    for (const [name, who] of [...opening, ...steps]) {
      await DEEDS[name](game, players[who]);
      await world.discord.quiet(20);
      const mayWin = (name, at = NAMES.indexOf(name)) =>
        game.tied.includes(name) && !game.blocked.has(players[at]) && !game.forgotten.has(players[at]);
      await expect.poll(() => winnersOn(boardIn(channel)).filter((name) => !mayWin(name))).toEqual([]);
      seen.winners += winnersOn(boardIn(channel)).length;
      if (takesGuesses(boardIn(channel)) && game.tied !== NAMES) seen.tieBreaks++;
    }
  };
  const steps = fc.array(fc.tuple(deed, fc.nat(2)), { minLength: 12, maxLength: 12 });
  await fc.assert(fc.asyncProperty(fc.constantFrom(2, 2, 3), steps, property), { numRuns: 20, endOnFailure: true });
  expect(Math.min(seen.tieBreaks, seen.winners)).toBeGreaterThan(0);
});
