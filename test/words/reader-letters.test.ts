import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { LANGUAGES, TRANSLATED_CODES } from '../../src/game/languages.ts';
import { read, rowsOf } from './reading.ts';

const rows = (words) => words.replaceAll(' ', '\n');
const upload = (contents, language) => read(contents, language, { from: 'upload' });

test.each([
  ['Polish taken for English', 'en', 'win1250', 'chleb żółw'],
  ['Czech taken for English', 'en', 'win1250', 'řeka čaj kůň'],
  ['Turkish taken for English', 'en', 'win1254', 'elma ışık'],
  ['Russian taken for English', 'en', 'win1251', 'собака кошка'],
  ['Russian meanings under English answers', 'en', 'win1251', 'apple\tяблоко pear\tгруша'],
  ['Polish in ISO-8859-2', 'pl', 'iso88592', 'chleb mleko ser masło jajko wąż'],
  ['Czech in ISO-8859-2', 'cs', 'iso88592', 'čaj žába'],
  ['Russian in KOI8', 'ru', 'koi8r', 'Москва Казань'],
  ['a Macintosh code page', 'en', 'macroman', 'café pear'],
  ['a DOS code page', 'de', 'cp850', 'Käse Brot'],
])('%s is in doubt', async (_, language, encoding, words) => {
  expect((await read(iconv.encode(rows(words), encoding), language)).doubt?.code).toBe('doubt.letters');
});

test.each([
  ['en', 'café pear'],
  ['en', 'voilà pear'],
  ['pt', 'maçã você'],
  ['pl', 'żółw łąka'],
  ['cs', 'řeka kůň'],
  ['ru', 'ёжик арбуз'],
  ['el', 'σκύλος γάτα'],
  ['tr', 'ışık çiçek'],
])('%s: UTF-8 "%s" with a stray byte is in doubt, or loses only that row and says so', async (language, words) => {
  const reading = await read(Buffer.concat([Buffer.from(`${rows(words)}\nb`), Buffer.from([0xea, 10])]), language);
  const allowed = [['doubt.letters'], [...words.split(' '), 'badCharacter']];
  const outcome = reading.doubt
    ? [reading.doubt.code]
    : [...rowsOf(reading), ...reading.skipped.map((row) => row.reason)];
  expect(allowed).toContainEqual(outcome);
});

test.each(['utf8', 'win1252'])('loan words and ordinary signs in %s are read at once', async (encoding) => {
  const text = 'café\t“Coffee”, at £3\npiñata\t½ m³ of sweets—or more…\nSão Paulo\tBrazil’s, at 20°C';
  expect(rowsOf(await upload(iconv.encode(text, encoding)))).toHaveLength(3);
});

test.each([
  ['Polish', 'en', 'żółw łąka chleb dom'],
  ['Greek', 'en', 'θάλασσα μουσική pear'],
  ['English', 'uk', 'apple pear яблуко'],
  ['twice encoded', 'en', 'cafÃ© piÃ±ata pear'],
])('an upload in which many answers are %s is in doubt in %s', async (_, language, words) => {
  expect((await upload(rows(words), language)).doubt).toMatchObject({
    code: 'doubt.letters',
    language,
  });
});

test.each([
  ['one foreign name', 'Paris Łódź Rome'],
  ['meanings in another language', 'apple\tяблуко pear\tгруша'],
])('an upload with %s is read at once', async (_, words) => {
  expect((await upload(rows(words))).doubt).toBeUndefined();
});

test.each(TRANSLATED_CODES)('the built-in general list of %s reads alike from its code page', async (language) => {
  const text = readFileSync(`words/${language}/general.txt`, 'utf8');
  const reading = await read(iconv.encode(text, LANGUAGES[language].codePage), language);
  expect(rowsOf(reading)).toEqual(rowsOf(await read(text, language)));
});
