// A night that one player cannot spoil, and that its host can steer.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answersPrivately, nextBoard, publicTextIn } from '../support/party.ts';
import { DATABASES } from '../support/scratch.ts';
import { answerOn, boardIn, boardsIn, controlOn, maskOf, textOf } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';
import { AGAIN, MINUTE_MS, NEXT, night, TIE_BREAK, tied, WORDS } from './night.ts';

describe('one player cannot lose a game that they began', () => {
  async function livesAfterSpoiling(options, begin, laterMs = 0) {
    const { world, channel, ann, bo, win } = await night(options);
    await win(ann);
    world.skip(laterMs);
    await begin(bo, channel);
    for (const letter of 'bcdfgik') await bo.guess(channel, letter);
    await world.discord.quiet();
    return Number(textOf(boardIn(channel)).match(/(\d) li(ves|fe) left/)[1]);
  }

  test.each([
    ['Next round', { rounds: 2 }],
    ['Play again', {}],
  ])('with %s', async (label, options) => {
    expect(
      await livesAfterSpoiling(options, (bo, channel) => nextBoard(bo, channel, RegExp(label)), 4 * MINUTE_MS),
    ).toBe(3);
  });

  test('unless the others left 5 minutes ago', async () => {
    expect(await livesAfterSpoiling({}, (bo, channel) => nextBoard(bo, channel, AGAIN), 5 * MINUTE_MS)).toBe(0);
  });
});

describe.each(DATABASES)('%s: a skip', (database) => {
  async function skipped(options) {
    const scene = await night({ database, rounds: 2, clue: true, ...options });
    const word = scene.answer();
    await scene.bo.guess(scene.channel, 'a');
    await scene.host.run(scene.channel, 'skip');
    await says(scene.channel, /skipped/);
    return { word, ...scene };
  }

  test('shows neither answer, clue nor letters', async () => {
    const { channel, word } = await skipped();
    expect(publicTextIn(channel)).not.toMatch(new RegExp(`${word}|a hint`, 'i'));
    expect(maskOf(boardIn(channel))).toMatch(/^_+$/);
  });

  test('books nothing', async () => {
    expect(await (await skipped()).world.query('select player from scores')).toEqual([]);
  });

  test('plays its round again, through a restart, and is left out of the match', async () => {
    const { world, channel, ann, word, win } = await skipped();
    await world.restart();
    for (const round of [1, 2]) {
      await says(await nextBoard(ann, channel, NEXT), `Round ${round}/2`);
      await win(ann);
    }
    await says(channel, /Ann wins/);
    expect(textOf(boardIn(channel))).not.toMatch(new RegExp(`${word}|Bo`));
  });

  test('ends a locked match whose answers then run out, with its winner', async () => {
    const { channel, host, ann, win } = await skipped({ isLocked: true, rounds: 3 });
    for (const _ of [1, 2]) {
      await nextBoard(host, channel, NEXT);
      await win(ann);
    }
    await says(channel, /Ann wins.*no new answers/s);
    expect(controlOn(boardIn(channel), NEXT)).toBeUndefined();
  });
});

test.each([
  ['a member', { rounds: 2 }, 'ann', /Only a moderator can skip/],
  ['a single game', {}, 'host', /no word to skip/],
])('a skip is refused for %s', async (_, options, who, reason) => {
  const scene = await night(options);
  await answersPrivately(await scene[who].run(scene.channel, 'skip'), reason);
});

test('a skip after a long pause does not open the match to others', async () => {
  const { world, channel, host, ann } = await night({ rounds: 2 });
  world.skip(6 * MINUTE_MS);
  await host.run(channel, 'skip');
  await answersPrivately(await ann.run(channel, 'stop'), /can't stop/);
});

describe('a match on a locked list', () => {
  test('is cut to the answers that fit', async () => {
    const { channel, started } = await night({ isLocked: true, rounds: 6, min_length: 5 });
    await answers(started, 'set to 2');
    await says(channel, 'Round 1/2');
  });

  test('ends at Next round if an edit has left no new answer', async () => {
    const { channel, host, ann, win, type } = await night({ isLocked: true, rounds: 3 });
    await win(ann);
    await type([answerOn(boardIn(channel))]);
    await answers(await host.press(channel, NEXT), /Ann wins/);
    await says(channel, /Ann wins.*no new answers/s);
    expect(boardsIn(channel)).toHaveLength(1);
  });

  test("stays its host's when the list is unlocked", async () => {
    const { world, channel, ann, win, run } = await night({ isLocked: true, rounds: 3 });
    await win(ann);
    await run('words unlock', { name: 'prize' });
    world.skip(30 * MINUTE_MS);
    await answersPrivately(await ann.run(channel, 'stop'), /only a moderator/);
  });

  test('offers no tie-break once its answers are used up', async () => {
    const { channel } = await tied({ isLocked: true, words: WORDS.slice(0, 2) });
    await says(channel, /tie between/);
    expect(controlOn(boardIn(channel), TIE_BREAK)).toBeUndefined();
  });

  test('ends only by its rounds, whatever one member does and however long they wait', async () => {
    const world = await openWorld();
    const { channel: lobby, admin, run } = world.server();
    await admin.submit(await run('words edit', { name: 'prize' }), WORDS.join('\n'));
    await run('words lock', { name: 'prize' });
    const [host, member] = [world.player({ isModerator: true }), world.player()];
    const pressIfThere = (player, board, label) => controlOn(board, label) && player.press(board, label);
    const DEEDS = {
      ...Object.fromEntries(
        ['start', 'stop', 'skip', 'hint', 'board'].map((name) => [name, ({ channel }) => member.run(channel, name)]),
      ),
      oldPlayAgain: ({ old }) => member.press(old, AGAIN),
      openChallenge: ({ form }) => member.submit(form, 'walnut'),
      forget: async ({ channel }) => member.press((await member.run(channel, 'forget')).original, /Delete/),
      solve: ({ channel }) => Promise.all(WORDS.map((word) => member.guess(channel, word))),
      next: ({ channel }) => pressIfThere(member, boardIn(channel), NEXT),
      hostsNext: ({ channel }) => pressIfThere(host, boardIn(channel), NEXT),
    };
    const step = fc.tuple(fc.constantFrom(...Object.keys(DEEDS)), fc.constantFrom(0, 1, 6, 60, -60));
    const property = async (steps) => {
      const channel = world.discord.channel({ guildId: lobby.guildId });
      const form = await member.run(channel, 'challenge');
      const { board: old } = await world.game({}, channel);
      await member.guess(channel, 'happy');
      await says(old, /won/);
      await host.run(channel, 'start', { category: 'prize', rounds: 3 });
      let hostsRounds = 0;
      for (const [deed, minutes] of steps) {
        world.time = (world.time ?? Date.now()) + minutes * MINUTE_MS;
        const done = await DEEDS[deed]({ channel, old, form });
        if (done && deed === 'hostsNext') hostsRounds++;
        await world.discord.quiet(10);
        const [{ contents }] = await world.query(`select contents from rounds where slot = '${channel.id}'`);
        const { match, game } = JSON.parse(contents);
        expect([match.earlier.length, match.ending, match.skipped]).toEqual([hostsRounds, undefined, undefined]);
        expect([undefined, 'won', 'lost']).toContain(game.ending);
        if (hostsRounds === 2 && game.ending) return;
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 15 }), property), {
      numRuns: 12,
      endOnFailure: true,
    });
  });
});

describe('a tie-break', () => {
  test('is one more round of the match', async () => {
    const { channel, ann, bo, win } = await tied();
    await says(await nextBoard(ann, channel, TIE_BREAK), '· Tie-break');
    await win(bo);
    await says(channel, /Bo wins.*Bo\D*20 points.*Ann\D*10 points/s);
    expect(controlOn(boardIn(channel), TIE_BREAK)).toBeUndefined();
  });

  test('is for moderators on a locked list', async () => {
    const { channel, ann } = await tied({ isLocked: true });
    await answersPrivately(await ann.press(channel, TIE_BREAK), /only a moderator/);
  });

  test('lapses when another game begins', async () => {
    const { channel, ann } = await tied();
    const ending = boardIn(channel);
    await ann.run(channel, 'start', { category: 'fixed' });
    await answersPrivately(await ann.press(ending, TIE_BREAK), /match is over/);
    await shows(channel, '_____ 7');
  });

  test('follows a match that was stopped early too', async () => {
    const { channel, host } = await tied({ rounds: 5 });
    await host.run(channel, 'stop');
    await says(channel, /tie between/);
    await says(await nextBoard(host, channel, TIE_BREAK), '· Tie-break');
  });
});

test('a blocked member leaves the standings, and cannot win', async () => {
  const { channel, host, ann, run } = await tied({ rounds: 5 });
  await run('block', { member: ann });
  await host.run(channel, 'stop');
  await says(channel, /Bo wins/);
  expect(textOf(boardIn(channel))).not.toContain('Ann');
});

test('start points to stop only for someone who may use it', async () => {
  const { world, channel, ann } = await night();
  const early = (await ann.run(channel, 'start')).text;
  world.skip(180 * MINUTE_MS);
  expect([early, (await ann.run(channel, 'start')).text].map((text) => /hangman stop/.test(text))).toEqual([
    false,
    true,
  ]);
});
