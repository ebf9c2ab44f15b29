import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readInChild } from '../../src/words/files.ts';
import { brought } from '../support/bringing.ts';
import { runToEnd } from '../support/program.ts';
import { scratchFolder } from '../support/scratch.ts';
import { cellAt, rowsXml, workbookOf } from '../support/workbook.ts';
import { openWorld, says, shows } from '../support/world.ts';
import { rowsOf } from './reading.ts';

const OTTER = rowsXml([['otter']]);
const read = (bytes, language = 'en') => readInChild(bytes, { language, from: 'host' });

test.each([
  ['a title and a header', [['Week 4'], [], ['Clue', 'Word'], ['slow, "green"', 'żółw']], ['żółw|slow, "green"']],
  [
    'commas in its one column',
    [['easy come, easy go'], ['no pain, no gain']],
    ['easy come, easy go', 'no pain, no gain'],
  ],
  [
    'a meaning of two lines',
    [
      ['otter', 'swims\nand dives'],
      ['maple', 'grows'],
    ],
    ['otter|swims and dives', 'maple|grows'],
  ],
])('a workbook with %s is read as its CSV would be', async (_, rows, expected) => {
  expect(rowsOf(await read(workbookOf(rowsXml(rows)), 'pl'))).toEqual(expected);
});

test("a skipped row has its sheet's row number", async () => {
  expect((await read(workbookOf(rowsXml([['otter'], [], ['x']])))).skipped).toMatchObject([{ line: 3 }]);
});

test.each([
  ['unpacks past 32 MiB', () => OTTER + ' '.repeat(2 ** 25)],
  ['has a stray far cell', () => `${OTTER}<row r="1048576">${cellAt('XFD1048576', 'stray')}</row>`],
  ['has an impossible cell', () => `${OTTER}<row r="3">${cellAt('ZZZZZZ3', 'stray')}</row>`],
])('a workbook that %s is refused by name, and the next is read', async (_, sheet) => {
  expect([await read(workbookOf(sheet())), rowsOf(await read(workbookOf(OTTER)))]).toEqual([
    { code: 'workbookTooLarge' },
    ['otter'],
  ]);
});

test.each([
  ['a document', Buffer.from(zipSync({ 'word/document.xml': Buffer.from('<document/>') }))],
  ['a workbook that is cut short', workbookOf(OTTER).subarray(0, 200)],
])('%s is refused', async (_, bytes) => {
  expect(await read(bytes)).toEqual({ code: 'fileNotText' });
});

test('an upload is saved at once, and its reply says that there are more sheets', async () => {
  const { reply, stored } = await brought(workbookOf(OTTER, rowsXml([['maple']])));
  await says(reply, /Saved.*more sheets/s);
  expect(await stored()).toEqual(['otter']);
});

test('WORDS_DIR may hold a workbook', async () => {
  await shows((await (await openWorld({ lists: { 'fixed.xlsx': workbookOf(OTTER) } })).game()).board, '_____ 7');
});

test.each([
  ['words', 'check'],
  ['play', '--words'],
])('%s %s reads a workbook', async (...command) => {
  const cwd = scratchFolder({ 'week.xlsx': workbookOf(OTTER) });
  expect((await runToEnd([...command, 'week.xlsx'], { cwd, input: 'otter\n' })).out).toMatch(/otter/);
});
