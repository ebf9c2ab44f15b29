import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readInChild } from '../../src/words/files.ts';
import { brought } from '../support/bringing.ts';
import { runToEnd } from '../support/program.ts';
import { scratchFolder } from '../support/scratch.ts';
import { CHART, cellAt, rowsXml, workbookOf } from '../support/workbook.ts';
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
  [
    'bars and tabs in its clues',
    [
      ['Hund', 'dog | hound'],
      ['Katze', 'cat\tpuss'],
    ],
    ['Hund|dog | hound', 'Katze|cat puss'],
  ],
  [
    'a column beside its clues',
    [
      ['word', 'clue'],
      ['otter', 'swims', 'page 4'],
    ],
    ['otter|swims'],
  ],
  ['quotes that enclose a cell', [['otter', '"swims"']], ['otter|"swims"']],
  [
    'tick boxes below its words',
    [['word', 'clue', 'done'], ['otter', 'swims', true], ...Array(9).fill(['', '', false])],
    ['otter|swims'],
  ],
])('a workbook with %s is read cell for cell', async (_, rows, expected) => {
  expect(rowsOf(await read(workbookOf(rowsXml(rows)), 'pl'))).toEqual(expected);
});

test("a skipped row has its sheet's row number", async () => {
  expect((await read(workbookOf(rowsXml([['otter'], [], ['x']])))).skipped).toMatchObject([{ line: 3 }]);
});

test.each([
  ['unpacks past 32 MiB', () => OTTER + ' '.repeat(2 ** 25)],
  ['has a stray far cell', () => `${OTTER}<row r="1048576">${cellAt('XFD1048576', 'stray')}</row>`],
  [
    'has over 2,000,000 cells',
    () => `${rowsXml(Array(125).fill(['otter']))}<row r="126">${cellAt('XFD126', 'stray')}</row>`,
  ],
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

test.each([
  [{ time: 10.5 / 24 }, '10:30'],
  [{ time: 485 / 1440 }, '08:05'],
  [{ date: 46_387 }, '2026-12-31'],
  [{ date: 46_387.75 }, '2026-12-31 18:00'],
  [{ percent: 0.5 }, '0.5'],
])('a clue of %j is read as %s, and is not plain', async (cell, meaning) => {
  expect(
    await read(
      workbookOf(
        rowsXml([
          ['word', 'clue'],
          ['otter', cell],
        ]),
      ),
    ),
  ).toMatchObject({
    entries: [{ answer: 'otter', meaning }],
    odd: [{ reason: 'formatted', detail: meaning }],
  });
});

test('a whole number is a plain clue', async () => {
  expect(
    (
      await read(
        workbookOf(
          rowsXml([
            ['word', 'clue'],
            ['Jaws', { general: 1975 }],
          ]),
        ),
      )
    ).isPlain,
  ).toBe(true);
});

test('a stray cell within the limit is shown as an unread column', async () => {
  const sheet = `${rowsXml([
    ['word', 'clue'],
    ['otter', 'swims'],
  ])}<row r="3">${cellAt('XFD3', 'stray')}</row>`;
  expect((await read(workbookOf(sheet))).odd).toEqual([{ line: 3, text: 'stray', reason: 'unreadColumn' }]);
});

test('several filled sheets are a question, which the choice of one settles', async () => {
  const { reply, choose, stored } = await brought(
    workbookOf(
      OTTER,
      '',
      rowsXml([
        ['maple', 'grows'],
        ['birch', 'pale'],
      ]),
    ),
  );
  await says(reply, /Please check.*Only "S1" was read/s);
  const before = await stored();
  await choose(/^Sheet: S3/);
  expect([before, await stored()]).toEqual([undefined, ['maple|grows', 'birch|pale']]);
});

test('charts and empty sheets are passed over', async () => {
  expect(await (await brought(workbookOf(CHART, rowsXml([[' ']]), OTTER, ''))).stored()).toEqual(['otter']);
});

test('on the host, a workbook in doubt is told a fix in cells, which works', async () => {
  const titles = [['yo-yo'], ['x-ray'], ['e-mail']];
  expect([
    (await read(workbookOf(rowsXml(titles)))).doubt.fix,
    rowsOf(await read(workbookOf(rowsXml([['word', 'clue'], ...titles])))),
  ]).toEqual(['cells', titles.flat()]);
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
