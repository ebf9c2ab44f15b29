import { expect, test } from 'vitest';
import { draw, remember } from '../../src/words/draw.ts';
import { correctLengths } from '../../src/words/lengths.ts';
import { rankWords } from '../../src/words/list.ts';

const listOf = (words, name = 'test') =>
  rankWords(
    name,
    'en',
    words.split(' ').map((answer) => ({ answer })),
  );

function drawMany(lists, wish, count) {
  let recent = [];
  return Array.from({ length: count }, () => {
    const drawn = draw(lists, wish, recent);
    recent = remember(drawn.recent, drawn.candidates[0]);
    return drawn.candidates[0].answer;
  });
}

test.each([
  [{ difficulty: 'easy' }, ['irate', 'orientation']],
  [{ difficulty: 'medium' }, ['blanket', 'chimney']],
  [{ difficulty: 'hard' }, ['buzzworthy', 'jazzy']],
  [{ minLength: 7, maxLength: 7 }, ['blanket', 'chimney']],
  [{ difficulty: 'hard', minLength: 11 }, ['orientation', 'orientation']],
])('%j draws %j', async (wish, answers) => {
  const list = await listOf('jazzy irate blanket buzzworthy orientation chimney');
  expect(drawMany([list], wish, 2).sort()).toEqual(answers);
});

test('every answer of every list comes once before any comes again, and never twice running', async () => {
  const met = drawMany([await listOf('amber brick cloud'), await listOf('dwarf')], {}, 400);
  for (let cycle = 0; cycle < 400; cycle += 4) expect(new Set(met.slice(cycle, cycle + 4)).size).toBe(4);
  expect(met.filter((answer, i) => answer === met[i - 1])).toEqual([]);
});

test('an evil game starts with a large family that shares one mask', async () => {
  const { candidates } = draw([await listOf('ball call fall t-rex apple')], { difficulty: 'evil' }, []);
  expect(candidates.map(({ answer }) => answer).sort()).toEqual(['ball', 'call', 'fall']);
});

test('when nothing fits, the refusal gives the lengths there are', async () => {
  const list = await listOf('fig apple banana pineapple');
  expect(draw([list], { minLength: 7, maxLength: 8 }, [])).toEqual({ code: 'nothingFits', lengths: '3, 5–6, 9' });
});

test.each([
  [{ minLength: 3, maxLength: 4 }, { minLength: 5, maxLength: 5 }, 2],
  [{ minLength: 8, maxLength: 6 }, { minLength: 8, maxLength: 8 }, 1],
  [{ maxLength: 3 }, { maxLength: 3 }, 0],
])('%j becomes %j', (given, lengths, noticeCount) => {
  expect(correctLengths(given)).toEqual({ lengths, notices: Array(noticeCount).fill(expect.anything()) });
});

test("a match's earlier answers are left out, even when the channel has met every other", async () => {
  const earlier = [{ answer: 'Amber' }, { answer: 'brick' }];
  const { candidates } = draw([await listOf('amber brick cloud')], { earlier }, ['cloud']);
  expect(candidates).toEqual([{ answer: 'cloud' }]);
});

test('a match that outlasts its list draws from it again', async () => {
  const { candidates } = draw([await listOf('amber')], { earlier: [{ answer: 'amber' }] }, ['amber']);
  expect(candidates).toEqual([{ answer: 'amber' }]);
});

test('a match plays every theme before it plays one again', async () => {
  const lists = await Promise.all(['a', 'b', 'c'].map((name) => listOf(`${name}x ${name}y ${name}z`, name)));
  const earlier = [];
  while (earlier.length < 9) {
    const { list, candidates } = draw(lists, { earlier }, []);
    earlier.push({ ...candidates[0], listName: list.name });
  }
  const themesFrom = (first) => new Set(earlier.slice(first, first + 3).map(({ listName }) => listName)).size;
  expect([0, 3, 6].map(themesFrom)).toEqual([3, 3, 3]);
});

test.each([
  ['bounds that leave 19 answers', 19, { maxLength: 5 }, true],
  ['bounds that leave 20', 20, { maxLength: 5 }, false],
  ['bounds that leave few of one difficulty', 20, { maxLength: 5, difficulty: 'hard' }, true],
  ['a short list with no bounds', 3, {}, false],
  ['bounds that leave all of a short list', 3, { minLength: 5 }, false],
])('whether a game is unranked by %s', async (_, count, filter, isUnranked) => {
  const short = [...'bcdfghjklmnprstvwxyz'].slice(0, count).map((letter) => `${letter}oast`);
  expect(draw([await listOf([...short, 'quiztime'].join(' '))], filter, [])).toMatchObject({ isUnranked });
});
