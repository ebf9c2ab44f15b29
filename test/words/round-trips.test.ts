import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES } from '../../src/game/languages.ts';
import { exportFiles } from '../../src/words/export-files.ts';
import { readForm, toForm } from '../../src/words/form.ts';
import { readWorkbook } from '../../src/words/reader/workbook.ts';
import { tableOfWords } from '../../src/words/tables.ts';
import { each, exportWords, read, rowsOf, WITH_CLUES } from './reading.ts';

const awkward = fc.string({
  unit: fc.constantFrom(
    ...'é"\',;|\\\t #=+-@•[]*',
    ';=',
    'ab',
    'ba',
    'cab',
    'word',
    'clue',
    ': ',
    '1. ',
    '2. ',
    '**',
    '<b>',
    '&amp;',
    '(a)',
    'www.a',
  ),
  maxLength: 6,
});
const lists = fc.array(fc.record({ answer: awkward, meaning: fc.oneof(fc.constant(''), awkward) }));

/** Checks `property` for lists that an upload can produce. */
function forAnyList(property) {
  const check = async (rows) =>
    void (await property((await read(exportWords(rows), 'en', { from: 'upload' })).entries));
  return fc.assert(fc.asyncProperty(lists, check), { numRuns: 500 });
}

test('an export reads back unchanged', () =>
  forAnyList(async (entries) => expect((await read(exportWords(entries))).entries).toEqual(entries)));

test.each([
  ['a row with another comma', 'heron,wades, and eats fish', 'heron|wades, and eats fish'],
  ['a row with HTML', '<b>comet</b>,has a tail', 'comet|has a tail'],
  ['a link as a meaning', 'comet,https://example.org/comet', 'comet'],
  ['a row with a stray quote', 'heron,"wades', 'heron|"wades'],
])('an export with %s added is read as any other file', async (_, added, row) => {
  const edited = `${exportWords([{ answer: 'otter', meaning: 'swims' }])}${added}\n`;
  expect(rowsOf(await read(edited))).toEqual(['otter|swims', row]);
});

test('an export from an earlier release keeps the brackets that end its answers', async () => {
  const exported = '\ufeffword,clue\nAlien (1979),\nUp (2009),\n';
  expect(rowsOf(await read(exported))).toEqual(['Alien (1979)', 'Up (2009)']);
});

test('an export holds no formula', () =>
  forAnyList((entries) => expect(`${exportWords(entries)}`).not.toMatch(/^"?[=+@-]|^[^"\n,]*,"?[=+@-]|;"*[=+@-]/m)));

test('an export of 1.2.0, which has no guard after a semicolon, reads back unchanged', async () => {
  const exported = `\ufeffword,clue\nrojo/a,"maths;=1+1;'=two"\n`;
  expect(rowsOf(await read(exported))).toEqual(["rojo/a|maths;=1+1;'=two"]);
});

describe("an export's workbook", () => {
  const readBack = async (entries, language, source) =>
    readWorkbook((await exportFiles(tableOfWords(entries), language)).xlsx, {
      language: 'fr',
      from: 'upload',
      ...source,
    });

  test('keeps text that looks like a formula, a number or columns', async () => {
    const meanings = ['=1+1', '@home; 50%', '10:30', '007', 'a "b", c', '-n & co'];
    const entries = meanings.map((meaning, i) => ({ answer: `otter ${i}`, meaning }));
    expect(await readBack(entries, 'fr')).toMatchObject({ entries, isPlain: true });
  });

  test.each(LANGUAGE_CODES)('gives %s to an upload that names no language', async (language) => {
    expect((await readBack([], language, { isLanguageAssumed: true })).language).toBe(language);
  });

  test('gives way to a language that is named', async () => {
    expect((await readBack([], 'de')).language).toBe('fr');
  });
});

test('a form reads back unchanged', () =>
  forAnyList(async (entries) =>
    expect((await readForm(toForm(entries, 'en'), { language: 'en', held: entries })).entries).toEqual(entries),
  ));

test('a form has a bar only before a meaning', () => {
  const entries = [{ answer: 'otter', meaning: 'swims: in rivers, mostly' }, { answer: 'Star Wars: A New Hope' }];
  expect(toForm(entries, 'en')).toBe('otter | swims: in rivers, mostly\nStar Wars: A New Hope');
});

test('a list too long for a form gives none', () => {
  expect(
    toForm(
      Array.from({ length: 500 }, (_, i) => ({ answer: `otter ${i}` })),
      'en',
    ),
  ).toBeUndefined();
});

test.each([
  ['one bar among many rows', 'otter\nmaple|syrup\ncomet', ['otter', 'maple|syrup', 'comet']],
  ['tabs among bars', 'otter\tswims\nmaple | syrup', ['otter|swims', 'maple|syrup']],
  ['a glossary', each((w, c, n) => `${n}. ${w}: ${c}`), WITH_CLUES],
  ['a Markdown table', `|Word|Clue|\n|---|---|\n${each((w, c) => `|${w}|${c}|`)}`, WITH_CLUES],
  ['an obscene row', 'otter\nbullshit', ['otter']],
])('a form with %s is read', async (_, text, rows) => {
  expect(rowsOf(await readForm(text, { language: 'en' }))).toEqual(rows);
});
