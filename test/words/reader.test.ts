import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { cellsOf, lettersOf, maskOf } from '../../src/game/spelling.ts';
import { preview } from '../../src/text/report.ts';
import { translator } from '../../src/text/translate.ts';
import { readText, readWords } from '../../src/words/reader/index.ts';
import { read, rowsOf } from './reading.ts';

const CLEAN = "apple\ncafé\no'clock pie\n";
const RUSSIAN = iconv.encode('ёжик\nарбуз', 'win1251');
const manyWords = (count) => Array.from({ length: count }, (_, i) => `word ${i}`).join('\n');

test.each(
  Object.entries({
    'a mark and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
    CR: CLEAN.replaceAll('\n', '\r'),
    'UTF-16': iconv.encode(CLEAN, 'utf16le', { addBOM: true }),
    'UTF-16BE without a mark': iconv.encode(CLEAN, 'utf16be'),
    'UTF-32': iconv.encode(CLEAN, 'utf32le', { addBOM: true }),
    'Windows-1252': iconv.encode(CLEAN.replace("'", '’'), 'win1252'),
    'a first accent deep in the file': iconv.encode(`${'apple\n'.repeat(40_000)}${CLEAN}`, 'win1252'),
    'decomposed accents': CLEAN.normalize('NFD'),
    'stray spaces, blanks and duplicates': "\n apple\u200b \n\nAPPLE\n\tcafé\t\no'clock\u00a0 pie",
  }),
)('%s gives the clean list', async (_, contents) => {
  expect(rowsOf(await read(contents))).toEqual(['apple', 'café', "o'clock pie"]);
});

test("the code page is the language's", async () => {
  expect(rowsOf(await read(RUSSIAN, 'ru'))).toEqual(['ёжик', 'арбуз']);
});

test.each([
  ['a workbook', 'fileNotText', `PK\x03\x04${'\x14\0\0\0\b\x01\x02'.repeat(20)}[Content_Types].xml`],
  ['a PDF', 'fileNotText', '%PDF-1.7\nstream'],
  ['Russian taken for English', 'fileWrongEncoding', RUSSIAN],
  ['UTF-8 with a stray byte', 'fileWrongEncoding', Buffer.concat([Buffer.from('café\nb'), Buffer.from([0xff, 10])])],
  ['a damaged à', 'fileWrongEncoding', Buffer.concat([Buffer.from('voilà\nb'), Buffer.from([0xff, 10])])],
  ['a Macintosh code page', 'fileWrongEncoding', iconv.encode('café\npear', 'macroman')],
  ['a row too many', 'fileTooManyAnswers', 'a\n'.repeat(100_001)],
  ['an answer too many', 'fileTooManyAnswers', manyWords(20_001)],
])('%s is refused as %s', async (_, code, contents) => {
  expect(await read(contents)).toMatchObject({ code });
});

test('a byte too many is refused', async () => {
  expect(await readWords(Buffer.alloc(2 ** 20 + 1, 'a'), 'en')).toEqual({ code: 'fileTooLarge' });
});

test('files that arrive together each get their own reading from the thread', async () => {
  const files = [CLEAN, 'otter\nbullshit', '%PDF-1.7\nstream'];
  const readAll = (reader) => Promise.all(files.map((file) => reader(Buffer.from(file), 'en', { skipObscene: true })));
  expect(await readAll(readWords)).toEqual(await readAll(read));
});

test('a header that could be an answer is reported', async () => {
  expect((await read('answer\napple\npear')).skipped).toEqual([{ line: 1, text: 'answer', reason: 'aside' }]);
});

test('a list at the limit is accepted', async () => {
  expect((await read(manyWords(20_000))).entries).toHaveLength(20_000);
});

test.each([
  ['дом', 'дом', 'foreignLetter'],
  ['a', 'a', 'tooFewLetters'],
  ['b`c', 'b`c', 'badCharacter'],
  ['bad\ufffd', 'bad', 'badCharacter'],
  ['x'.repeat(41), `${'x'.repeat(39)}…`, 'tooLong'],
  ['Apple', 'Apple', 'duplicate'],
  ['bullshit bingo', 'bullshit bingo', 'obscene'],
  ['otter\tbullshit', 'otter', 'obscene'],
  ['\tno word', 'no word', 'tooFewLetters'],
  ['More fruit:', 'More fruit:', 'aside'],
])('the row %j is skipped, with its line, text and reason', async (row, text, reason) => {
  const { skipped } = await read(`apple\t"two\nlines"\n\n${row}\npear`, 'en', { skipObscene: true });
  expect(skipped).toEqual([{ line: 4, text, reason }]);
});

test('a skipped JSON answer is reported on its own line', async () => {
  const { skipped } = await read('[\n{"word": "otter"},\n{"word": "x"}\n]');
  expect(skipped).toMatchObject([{ line: 3, text: 'x' }]);
});

test('colour codes are taken out of a meaning', async () => {
  expect(rowsOf(await readText('apple\t\u001b[31mred\u0007', 'en'))).toEqual(['apple|red']);
});

test('a preview shows three answers with their meanings', async () => {
  const reading = await read('otter\tswims\nmaple\ncomet\tflies\nheron');
  expect(preview(reading, translator('en'))).toEqual(['otter → swims', 'maple', 'comet → flies']);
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
