import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test, vi } from 'vitest';
import { cellsOf, lettersOf, maskOf } from '../../src/game/spelling.ts';
import { preview } from '../../src/text/report.ts';
import { translator } from '../../src/text/translate.ts';
import { readInChild } from '../../src/words/files.ts';
import { read, rowsOf } from './reading.ts';

const CLEAN = "apple\ncafé\no'clock pie\n";
const manyWords = (count) => Array.from({ length: count }, (_, i) => `word ${i}`).join('\n');

test.each(
  Object.entries({
    'a mark and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
    CR: CLEAN.replaceAll('\n', '\r'),
    'UTF-16': iconv.encode(CLEAN, 'utf16le', { addBOM: true }),
    'UTF-16BE': iconv.encode(CLEAN, 'utf16be', { addBOM: true }),
    'UTF-16 without its mark': iconv.encode(CLEAN, 'utf16le'),
    'UTF-16BE without its mark': iconv.encode(CLEAN, 'utf16be'),
    'UTF-32': iconv.encode(CLEAN, 'utf32le', { addBOM: true }),
    'Windows-1252': iconv.encode(CLEAN.replace("'", '’'), 'win1252'),
    'a first accent deep in the file': iconv.encode(`${'apple\n'.repeat(40_000)}${CLEAN}`, 'win1252'),
    'decomposed accents': CLEAN.normalize('NFD'),
    'stray spaces, blanks and duplicates': "\n apple\u200b \n\nAPPLE\n\tcafé\t\no'clock\u00a0 pie",
  }),
)('%s gives the clean list', async (_, contents) => {
  expect(rowsOf(await read(contents))).toEqual(['apple', 'café', "o'clock pie"]);
});

test.each([
  ['en', 'win1252', 'Škoda Citroën'],
  ['en', 'utf8', 'BMW Citroën'],
  ['tr', 'win1254', 'üçü İzmir'],
  ['ru', 'win1251', 'ёжик арбуз'],
  ['uk', 'win1251', 'їжак СІРІ'],
  ['pl', 'win1250', 'łóżko źdźbło'],
  ['ro', 'win1250', 'ţară şcoală'],
  ['el', 'win1253', 'σκύλος γάτα'],
  ['tr', 'win1254', 'ışık öğüş'],
  ['lt', 'win1257', 'ąžuolas ūkis'],
])('a list in %s is read from %s', async (language, codePage, words) => {
  const bytes = iconv.encode(words.replace(' ', '\n'), codePage);
  expect(rowsOf(await read(bytes, language))).toEqual(words.split(' '));
});

test.each([
  ['a workbook', 'fileNotText', `PK\x03\x04${'\x14\0\0\0\b\x01\x02'.repeat(20)}[Content_Types].xml`],
  ['a workbook that could be UTF-16', 'fileNotText', 'PK\x03\x04\x14\0\0\0\b\0[Content_Types].xml\0'],
  ['a PDF', 'fileNotText', '%PDF-1.7\nstream'],
])('%s is refused as %s', async (_, code, contents) => {
  expect(await read(contents)).toMatchObject({ code });
});

test.each([
  ['upload', 'a byte', 'uploadTooLarge', () => Buffer.alloc(2 ** 20 + 1, 'a')],
  ['upload', 'a row', 'uploadTooManyAnswers', () => 'a\n'.repeat(100_001)],
  ['upload', 'an answer', 'uploadTooManyAnswers', () => manyWords(20_001)],
  ['host', 'a byte', 'fileTooLarge', () => Buffer.alloc(2 ** 24 + 1, 'a')],
  ['host', 'a row', 'fileTooManyAnswers', () => 'a\n'.repeat(1_000_001)],
])('from the %s, %s too many is refused as %s', async (from, _, code, contents) => {
  expect(await readInChild(Buffer.from(contents()), { language: 'en', from })).toEqual({ code });
});

test("a dictionary past an upload's limits is read on the host", async () => {
  expect((await read(manyWords(110_000))).entries).toHaveLength(110_000);
});

const UPLOAD = { language: 'en', from: 'upload' };

test('files that arrive together each get their own reading from the child process', async () => {
  const files = [CLEAN, 'otter\nbullshit', '%PDF-1.7\nstream'];
  const readings = await Promise.all(files.map((file) => readInChild(Buffer.from(file), UPLOAD)));
  expect(readings).toEqual(await Promise.all(files.map((file) => read(file, 'en', UPLOAD))));
});

test('a reading is stopped after 5 s, and the next has its turn', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const [slow, next] = [readInChild(Buffer.from(CLEAN), UPLOAD), readInChild(Buffer.from(CLEAN), UPLOAD)];
  vi.advanceTimersByTime(5000).useRealTimers();
  expect([await slow, (await next).entries.length]).toEqual([{ code: 'uploadTooSlow' }, 3]);
});

test('a header that could be an answer is reported', async () => {
  expect((await read('answer\napple\npear')).skipped).toEqual([{ line: 1, text: 'answer', reason: 'heading' }]);
});

test('a list at the limit is accepted', async () => {
  expect((await read(manyWords(20_000), 'en', UPLOAD)).entries).toHaveLength(20_000);
});

test.each([
  ['дом', 'дом', 'foreignLetter'],
  ['a', 'a', 'tooFewLetters'],
  ['b`c', 'b`c', 'badCharacter'],
  ['bad\ufffd', 'bad', 'badCharacter'],
  ['x'.repeat(41), `${'x'.repeat(39)}…`, 'tooLong'],
  ['Apple', 'Apple', 'duplicate'],
  ['otter\tswims\ufffd', 'swims', 'badCharacter'],
  ['bullshit bingo', 'bullshit bingo', 'obscene'],
  ['otter\tbullshit', 'bullshit', 'obscene'],
  ['\tno word', 'no word', 'noAnswer'],
  ['More fruit:', 'More fruit:', 'heading'],
])('the row %j is skipped, with its line, text and reason', async (row, text, reason) => {
  const { skipped } = await read(`apple\t"two\nlines"\n\n${row}\npear`, 'en', { from: 'upload' });
  expect(skipped).toEqual([{ line: 4, text, reason }]);
});

test('a skipped JSON answer is reported on its own line', async () => {
  const { skipped } = await read('[\n{"word": "otter"},\n{"word": "x"}\n]');
  expect(skipped).toMatchObject([{ line: 3, text: 'x' }]);
});

test('colour codes are taken out of a meaning', async () => {
  expect(rowsOf(await read('apple\t\u001b[31mred\u0007', 'en'))).toEqual(['apple|red']);
});

test('a preview shows the first answer, a middle one and the last', async () => {
  const reading = await read('otter\tswims\nmaple\ncomet\tflies\nheron\nbirch');
  expect(preview(reading, translator('en'))).toEqual(['otter → swims', 'comet → flies', 'birch']);
});

test('a letter with a stroke plays as the plain letter', () => {
  expect(lettersOf('Søren Łódź Đakovo', 'en')).toBe('sorenlodzdakovo');
});

test('an underscore shows as a space', () => {
  expect(maskOf(cellsOf('snake_case', 'en'), new Set())).toBe('_____ ____');
});

test('any bytes give a list or a named refusal', async () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'abé"\',;|:\t\n #=+-@1.•[{*'), maxLength: 60 });
  const property = async (contents) => {
    const { code, entries } = await read(contents);
    expect(entries ? 'fileRead' : code).toMatch(/^file/);
  };
  await fc.assert(fc.asyncProperty(fc.oneof(fc.uint8Array({ maxLength: 300 }), awkward), property), { numRuns: 1000 });
});
