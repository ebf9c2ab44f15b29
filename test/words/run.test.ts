import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rankWords } from '../../src/words/list.ts';
import { afterWord, drawInRun, NEW_RUN } from '../../src/words/run.ts';

const listOf = (count) =>
  rankWords(
    'week',
    'en',
    Array.from({ length: count }, (_, i) => ({ answer: `Word ${i}` })),
  );

/** Each word that a run meets, if it is solved or lost as `outcomes` say. */
function play(list, outcomes, run = NEW_RUN) {
  let last;
  return outcomes.map((isSolved) => {
    const drawn = drawInRun([list], undefined, run, last);
    [last] = drawn.candidates;
    run = afterWord(drawn.run, last, isSolved);
    return { answer: last.answer, isSolved, before: drawn.run, run };
  });
}

test('no solved answer comes again until all are solved, and the count keeps up', async () => {
  const property = async (size, outcomes) => {
    const solved = new Set();
    for (const { answer, isSolved, before } of play(await listOf(size), outcomes)) {
      if (solved.size === size) solved.clear();
      expect([solved.has(answer), before.solved.length, before.size]).toEqual([false, solved.size, size]);
      if (isSolved) solved.add(answer);
    }
  };
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 6 }), fc.array(fc.boolean(), { minLength: 20 }), property),
  );
});

test('a lost word comes back on a list too long to finish', async () => {
  const met = play(await listOf(20_000), [false, true, true, true]);
  expect(met[3].answer).toBe(met[0].answer);
});

test('someone who loses every word still meets them all', async () => {
  expect(new Set(play(await listOf(9), Array(12).fill(false)).map(({ answer }) => answer)).size).toBe(9);
});

test('a word does not come twice in a row while there is another', async () => {
  const answers = play(await listOf(2), [false, false, false, true, true, true, true]).map(({ answer }) => answer);
  expect(answers.filter((answer, i) => answer === answers[i - 1])).toEqual([]);
});

test.each([
  [400, 400],
  [401, undefined],
])('a run through %i answers has the size %s', async (count, size) => {
  expect(play(await listOf(count), [true])[0].run.size).toBe(size);
});

test('answers that have left the list no longer count', async () => {
  const run = { solved: ['word 0', 'gone'], lost: ['also gone'], played: 3 };
  expect(play(await listOf(2), [true], run)).toMatchObject([
    { answer: 'Word 1', before: { solved: ['word 0'], lost: [] } },
  ]);
});
