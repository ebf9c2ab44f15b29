import { expect, test } from 'vitest';
import { runToEnd } from '../support/program.ts';
import { scratchFolder } from '../support/scratch.ts';

const FILES = { 'mine.txt': 'cat\neagle\tA bird\n\nдом\n', 'empty.txt': '', 'lists/es/mine.txt': 'cañón' };
const run = (command, ...lines) =>
  runToEnd(command.split(' '), { cwd: scratchFolder(FILES), env: { WORDS_DIR: 'lists' }, input: lines.join('\n') });

const playEagle = (...lines) => run('play --words mine.txt --min-length 4 --lives 3', ...lines);

test('play says that it raised the minimum length', async () => {
  expect((await playEagle()).out).toContain('set to 5');
});

test('play tells of a hit, and shows it', async () => {
  expect((await playEagle('e')).out).toMatch(/contains E.*E _ _ _ E/s);
});

test('play asks again after a repeat or a non-guess', async () => {
  expect((await playEagle(...'eE1')).out).toMatch(/tried already.*A to Z/s);
});

test('play takes ? for a hint: first the meaning, then a letter', async () => {
  expect((await playEagle('?', ' ? ')).out).toMatch(/2 lives left\nClue: A bird.*_ _ G _ _.*1 life left/s);
});

test('play ends a win with the answer and its meaning', async () => {
  expect((await playEagle('eagle')).out).toMatch(/won.*eagle.\nA bird/s);
});

test('play offers another game until it is declined', async () => {
  expect(await playEagle('eagle', 'y', ...'bcd', 'n')).toMatchObject({
    status: 0,
    out: expect.stringMatching(/won.*lost/s),
  });
});

test('play speaks the language of its list', async () => {
  expect((await run('play --language es --category mine', 'ñ')).out).toMatch(/AHORCADO.*_ _ Ñ _ _/s);
});

test('play ends cleanly with its input', async () => {
  expect((await playEagle('e')).status).toBe(0);
});

test('play asks for another file until one opens', async () => {
  expect((await run('play --words no.txt', 'lists', 'mine.txt')).out).toMatch(/no\.txt.*lists.*folder.*_ _ _/s);
});

test('play takes Q instead of another file', async () => {
  expect((await run('play --words no.txt', 'q', 'mine.txt')).out).not.toContain('_ _');
});

test('words check prints the list, and its report apart', async () => {
  expect(await run('words check mine.txt')).toEqual({
    status: 0,
    out: 'cat\neagle\tA bird\n',
    err: expect.stringMatching(/Line 4.*alphabet of English.*UTF-8.*tabs.*2 answers.*--language/s),
  });
});

test.each([
  ['play --words empty.txt', /No valid words/],
  ['play --lives 2', /--lives.*3 to 10/],
  ['play --difficulty odd', /easy, medium, hard, evil/],
  ['play --category odd', /general, random/],
  ['play --min-length 30', /lengths in this list/],
  ['play --odd', /--odd.*Usage/s],
  ['words check empty.txt', /No valid words/],
  ['words check no.txt', /no\.txt cannot be found/],
  ['words check', /Give one FILE/],
  ['database copy other.db', /no database at/],
  ['dance', /no command "dance"/],
])('%s fails with its cause', async (command, cause) => {
  const { status, err } = await run(command);
  expect([status, err]).toEqual([1, expect.stringMatching(cause)]);
  expect(err).not.toMatch(/\.js:\d/);
});
