import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { answersPrivately, nextBoard, solve } from '../support/party.ts';
import { DATABASES } from '../support/scratch.ts';
import { answerOn, boardsIn, controlOn, maskOf, textOf } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

const ABANDONED_MS = 5 * 60_000;
const NEXT = /Next round/;

async function begun({ database, words = 'happy\tFeeling glad', ...options } = {}) {
  const world = await openWorld({ database, lists: { 'fixed.txt': words } });
  world.time = Date.now();
  const [ann, bo] = [world.player({ name: 'Ann' }), world.player({ name: 'Bo', isModerator: true })];
  return { world, ann, bo, ...(await world.game({ rounds: 2, ...options })) };
}

async function betweenRounds(options) {
  const match = await begun(options);
  await solve(match.ann, match.board, 'happy');
  return match;
}

async function inLastRound(options) {
  const match = await betweenRounds(options);
  return { last: await nextBoard(match.bo, match.channel, NEXT), ...match };
}

describe.each(DATABASES)('%s', (database) => {
  test('Next round, pressed by many at once, starts one round', async () => {
    const { world, channel, board } = await betweenRounds({ database, rounds: 5 });
    const presses = await Promise.all(Array.from({ length: 8 }, () => world.player().press(board, NEXT)));
    await expect.poll(() => presses.filter(({ text }) => /already begun/.test(text))).toHaveLength(7);
    expect(boardsIn(channel).map((shown) => textOf(shown).match(/Round \S+/)[0])).toEqual(['Round 1/5', 'Round 2/5']);
  });

  test("an earlier round's Next round button does not start a later round", async () => {
    const { ann, bo, channel, board } = await betweenRounds({ database, rounds: 5 });
    await solve(ann, await nextBoard(bo, channel, NEXT), 'happy');
    await answers(await bo.press(board, NEXT), /already begun/);
    expect(boardsIn(channel)).toHaveLength(2);
  });

  test('a match keeps its standings and names through restarts', async () => {
    const { world, channel, bo } = await betweenRounds({ database });
    await world.restart();
    await nextBoard(bo, channel, NEXT);
    await world.restart();
    await bo.guess(channel, 'p');
    await solve(world.player({ name: 'Cy' }), channel, 'happy');
    await says(channel, /Ann\D*10 points.*Cy\D*8 points.*Bo\D*2 points/s);
  });

  test('a match that is idle between rounds times out, with its winner', async () => {
    const { world, board } = await betweenRounds({ database });
    world.time += DAY_MS;
    await world.restart();
    await says(board, /Ann wins.*timed out/s);
  });

  test('a stop between rounds books no round twice', async () => {
    const { channel, ann, bo } = await betweenRounds({ database });
    await bo.run(channel, 'stop');
    await answers(await ann.run(channel, 'stats'), /\b10 points/);
  });
});

test('no answer comes twice while the list lasts', async () => {
  const words = ['amber', 'badger', 'cricket'];
  const { channel, ann } = await begun({ words: words.join('\n'), rounds: 3 });
  for (const round of [1, 2, 3]) {
    await solve(ann, channel, words[maskOf(boardsIn(channel).at(-1)).length - 5]);
    if (round < 3) await nextBoard(ann, channel, NEXT);
  }
  expect(boardsIn(channel).map(answerOn).sort()).toEqual(words);
});

test('each round has the same options', async () => {
  const { last } = await inLastRound({ lives: 4, clue: true });
  await shows(last, '_____ 4');
  await says(last, 'Feeling glad');
});

test('an ending shows what each player won or lost in its round', async () => {
  const { last, channel, ann, bo } = await inLastRound();
  await ann.guess(channel, 'z');
  await solve(bo, last, 'happy');
  await says(last, /Bo · 10 points \(\+10\)\n.*Ann · 9 points \(−1\).*happy\n.*happy · 1 life lost/s);
});

test('the last ending names all who are tied', async () => {
  const { last, bo } = await inLastRound();
  await solve(bo, last, 'happy');
  await says(last, /tie.*Ann.*Bo/);
});

test("a typed guess that ends a match announces the match's winner", async () => {
  const { channel, ann } = await inLastRound();
  await answers(await ann.guess(channel, 'happy'), /Round won.*Ann wins the match/s);
});

test('Play again starts a like match, with no standings', async () => {
  const { channel, last, bo } = await inLastRound({ clue: true });
  await solve(bo, last, 'happy');
  const again = await nextBoard(bo, channel, /Play again/);
  await says(again, /Round 1\/2.*Feeling glad/s);
  await solve(bo, again, 'happy');
  expect(textOf(again)).not.toContain('Ann');
});

test('a stop in a round ends the match, with its winner', async () => {
  const { channel, bo } = await inLastRound({ rounds: 5 });
  await bo.run(channel, 'stop');
  await says(channel, /Ann wins.*stopped/s);
});

test('a time-out in a round ends the match, with its winner', async () => {
  const { world, last } = await inLastRound({ rounds: 5 });
  world.time += DAY_MS;
  await world.restart();
  await says(last, /Ann wins.*timed out/s);
});

test('whoever pressed Next round cannot stop the match for that', async () => {
  const { world, channel } = await betweenRounds();
  const presser = world.player();
  await nextBoard(presser, channel, NEXT);
  await answersPrivately(await presser.run(channel, 'stop'), /can't stop/);
});

test.each([
  ['letter', ({ ann, board }) => ann.press(board, 'e', board.versions[0])],
  ['Bring board here', ({ ann, typed }) => ann.press(typed.original, /Bring/)],
])("an earlier round's %s leaves the new round alone, and says that it has begun", async (_, press) => {
  const { channel, board, ann } = await begun();
  const typed = await ann.guess(channel, 'p');
  await solve(ann, board, 'happy');
  const last = await nextBoard(ann, channel, NEXT);
  await answersPrivately(await press({ ann, board, typed }), /already begun/);
  await shows(last, '_____ 7');
  expect(boardsIn(channel)).toEqual([board, last]);
});

describe('between rounds', () => {
  test.each(['start', 'challenge', 'hint'])('%s gets a private link to the match', async (command) => {
    const { world, channel, board, bo } = await betweenRounds();
    world.time += ABANDONED_MS - 1;
    await answersPrivately(await bo.run(channel, command), board.id);
  });

  test('the starter can stop a match that others have played', async () => {
    const { channel, starter } = await betweenRounds();
    await starter.run(channel, 'stop');
    await says(channel, /Ann wins.*stopped/s);
  });

  test('a stop ends the match on the same board', async () => {
    const { channel, board, bo } = await betweenRounds();
    await bo.run(channel, 'stop');
    await says(board, /Ann wins.*stopped/s);
    expect([controlOn(board, NEXT), controlOn(board, /Play again/)].map(Boolean)).toEqual([false, true]);
  });

  test('the board can be moved, and goes on from there', async () => {
    const { channel, board, ann } = await betweenRounds();
    await ann.run(channel, 'board');
    await expect.poll(() => board.isDeleted).toBe(true);
    await says(await nextBoard(ann, channel, NEXT), 'Round 2/2');
  });

  test('after 5 idle minutes the match can still go on', async () => {
    const { world, channel, ann } = await betweenRounds();
    world.time += ABANDONED_MS;
    await says(await nextBoard(ann, channel, NEXT), 'Round 2/2');
  });

  test('a match that gives way names its winner', async () => {
    const { world, channel, board, bo } = await betweenRounds();
    await world.discord.quiet();
    world.time += ABANDONED_MS;
    await bo.run(channel, 'start', { category: 'fixed' });
    await says(board, /Ann wins.*stopped/s);
  });

  test('after 5 idle minutes a new match takes its place, and the old one is over', async () => {
    const { world, channel, board, ann } = await betweenRounds();
    world.time += ABANDONED_MS;
    await answers(await ann.run(channel, 'start', { category: 'fixed', rounds: 9 }), 'Round 1/9');
    await answersPrivately(await ann.press(board, NEXT), /match is over/);
  });
});

test('a right answer that comes after Next round is told so, and costs the new round nothing', async () => {
  const { world, ann, bo, channel, board } = await begun({ words: 'abcde\nedcba' });
  await ann.press(board, 'a');
  await expect.poll(() => maskOf(board)).toContain('a');
  const answer = maskOf(board).startsWith('a') ? 'abcde' : 'edcba';
  await solve(ann, board, answer);
  const next = await nextBoard(bo, channel, NEXT);
  await answersPrivately(await bo.guess(channel, answer), /right.*Ann/);
  await world.discord.quiet();
  await shows(next, '_____ 7');
});
