import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { exportWords } from '../../src/words/export.ts';
import { readWords } from '../../src/words/reader.ts';

const read = (contents, language = 'en', options = {}) => readWords(Buffer.from(contents), language, options);
const rowsIn = async (...args) => (await read(...args)).entries.map((entry) => Object.values(entry).join('|'));
const CLEAN = "apple\ncafé\no'clock pie\n";

test.each(
  Object.entries({
    'a mark and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
    CR: CLEAN.replaceAll('\n', '\r'),
    'UTF-16': iconv.encode(CLEAN, 'utf16le', { addBOM: true }),
    'UTF-16BE without a mark': iconv.encode(CLEAN, 'utf16be'),
    'Windows-1252': iconv.encode(CLEAN.replace("'", '’'), 'win1252'),
    'decomposed accents': CLEAN.normalize('NFD'),
    'stray spaces, blanks and duplicates': "\n apple\u200b \n\nAPPLE\n\tcafé\t\no'clock\u00a0 pie",
    comments: `# fruit, mostly\n${CLEAN}`,
    numbering: "1. apple\n(2) café\n3 - o'clock pie",
    "a word processor's bullets": "•\tapple\n-café\n* o'clock pie",
    'separators that end rows': "apple,\ncafé;\no'clock pie",
    'separators that end every row': "apple;;\ncafé;;\n;;\no'clock pie;;",
    'one line': 'apple, "café", o’clock pie,',
    'a lone header': `"Word"\n${CLEAN}`,
    'a header with other columns': "Club list,,\n#,Clue,WORD\n1,,apple\n2,,café\n3,,o'clock pie",
    JSON: '[\n"apple", "caf\\u00e9",\n"o\'clock pie"]',
    'fenced JSON': '```json\n["apple", "café", "o\'clock pie"]\n```',
  }),
)('%s gives the clean list', async (_, contents) => {
  expect(await rowsIn(contents)).toEqual(['apple', 'café', "o'clock pie"]);
});

test.each([
  ['apple\tred, or green\npear', ['apple|red, or green', 'pear']],
  ['apple;red, or green\npear;a, b', ['apple|red, or green', 'pear|a, b']],
  ['apple,"red; ""green""\ntoo"\npear,"a; b"', ['apple|red; "green" too', 'pear|a; b']],
  ['word,clue\napple,red, or green', ['apple|red, or green']],
  ['hello, world,\napple,', ['hello, world', 'apple']],
  ['apple,red\npear,', ['apple|red', 'pear']],
  ['hello, world\napple', ['hello, world', 'apple']],
  ['word\nhello, world\nyes, please', ['hello, world', 'yes, please']],
  ['apple\t"red\npear\t"green" fruit', ['apple|"red', 'pear|"green" fruit']],
  ['7 wonders\n3.14 pie', ['7 wonders', '3.14 pie']],
  ['apple\t\u001b[31mred\u0007', ['apple|red']],
])('%j holds %j', async (contents, rows) => {
  expect(await rowsIn(contents)).toEqual(rows);
});

test("the code page is the language's", async () => {
  const russian = iconv.encode('ёжик\nарбуз', 'win1251');
  expect(await rowsIn(russian, 'ru')).toEqual(['ёжик', 'арбуз']);
  expect(await read(russian, 'en')).toEqual({ code: 'fileWrongEncoding' });
  expect(await rowsIn(iconv.encode('cœur', 'win1252'), 'fr')).toEqual(['cœur']);
});

test('each skipped row is reported by line and reason', async () => {
  const rows = [
    'apple\t"two\nlines"',
    '',
    'дом',
    'a',
    'b`c',
    'x'.repeat(41),
    'Apple',
    'pear\tshit',
    '\tno word',
    'café\ufffd é',
  ];
  const { skipped } = await read(rows.join('\n'), 'en', { skipObscene: true });
  expect(skipped.map(({ line, reason }) => `${line} ${reason}`).join(', ')).toBe(
    '4 foreignLetter, 5 tooFewLetters, 6 badCharacter, 7 tooLong, 8 duplicate, 9 obscene, 10 tooFewLetters, 11 badCharacter',
  );
  expect(JSON.stringify(skipped)).not.toContain('shit');
});

const manyWords = (count) => Array.from({ length: count }, (_, i) => `word ${i}`).join('\n');

test.each([
  ['fileNotText', 'PK\x03\x04\x14\0\0\0[Content_Types].xml'],
  ['fileNotText', '%PDF-1.7\nstream'],
  ['fileTooLarge', 'a'.repeat(2 ** 20 + 1)],
  ['fileTooManyAnswers', manyWords(20_001)],
  ['fileBadJson', '{"words": ["apple"]}'],
  ['fileBadJson', '["apple", 7]'],
  ['fileAmbiguous', 'apple,red,fruit\npear,green,fruit'],
])('refusal %#: %s', async (code, contents) => {
  expect((await read(contents)).code).toBe(code);
});

test('a list at the limit is accepted', async () => {
  expect((await read(manyWords(20_000))).entries).toHaveLength(20_000);
});

describe('for any file', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'abé"\',;\t\n #=+-@1.•['), maxLength: 14 });

  test('random bytes give a list or a named refusal', async () => {
    const bytes = fc.oneof(
      fc.uint8Array({ maxLength: 300 }),
      fc.array(awkward).map((rows) => rows.join('\n')),
    );
    const property = async (contents) => {
      const { code, entries } = await read(contents);
      expect(entries ? 'fileRead' : code).toMatch(/^file/);
    };
    await fc.assert(fc.asyncProperty(bytes, property), { numRuns: 1000 });
  });

  test('an export reads back unchanged, and holds no formula', async () => {
    const property = async (rows) => {
      const { entries } = await read(exportWords(rows));
      const exported = exportWords(entries);
      expect((await read(exported)).entries).toEqual(entries);
      expect(`${exported}`).not.toMatch(/^"?[=+@-]|^[^"\n,]*,"?[=+@-]/m);
    };
    await fc.assert(fc.asyncProperty(fc.array(fc.record({ answer: awkward, meaning: awkward })), property), {
      numRuns: 1000,
    });
  });

  test('every way of saving it gives the same list', async () => {
    const entry = fc.record({
      answer: fc.stringMatching(/^[a-c]é?[a-c]{1,4}$/),
      meaning: fc.stringMatching(/^x[a-c,;"]{0,5}y$/),
    });
    const entries = fc.uniqueArray(entry, { minLength: 2, selector: ({ answer }) => answer });
    const ways = [
      ['\t', ',', ';'],
      ['\n', '\r\n', '\r'],
      ['utf8', 'utf16', 'utf16be', 'win1252'],
      [[], [['Word', 'Clue']]],
    ];
    const property = async (list, separator, newline, encoding, header) => {
      const rows = [...header, ...list.map(({ answer, meaning }) => [answer, `"${meaning.replaceAll('"', '""')}"`])];
      const saved = iconv.encode(rows.map((row) => row.join(separator)).join(newline), encoding);
      expect((await read(saved)).entries).toEqual(list);
    };
    await fc.assert(fc.asyncProperty(entries, ...ways.map((choices) => fc.constantFrom(...choices)), property));
  });
});
