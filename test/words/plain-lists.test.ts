// Only a plain list is saved unasked.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { describeProblem } from '../../src/text/report.ts';
import { exportWords, read, rowsOf } from './reading.ts';

const PLAIN = ['otter', 'maple', 'comet', 'badger', 'willow', 'planet', 'heron', 'birch'];
const among = (odd, line = (word) => word) => PLAIN.map(line).toSpliced(3, 0, odd).join('\n');
const withClue = (word) => `${word}\tsome thing`;
const upload = (contents, options = {}) => read(contents, options.language, { from: 'upload', ...options });
const oddIn = ({ odd }) => odd.map(({ reason, text }) => `${reason}: ${text}`);

test.each(
  Object.entries({
    'ordinary punctuation': among("Spider-Man: Who's Home? R&D, Inc.!"),
    "Spanish's own signs": among('¿Qué tal?'),
    'a category, and columns of numbers and tick boxes': 'word,clue,Theme,page,done\notter,swims,Beasts,12,TRUE',
    'tick boxes that run on below the words': `word,clue,done\notter,swims,TRUE${'\n,,FALSE'.repeat(20)}`,
    'an apostrophe in every answer': "l'eau\nl'arbre\nl'homme",
    'a hyphen in a third of them': 'yo-yo\nx-ray\notter\nmaple\ncomet\nheron',
    'any sign in a meaning': among('crème\ta pudding (French) / #1', withClue),
    'duplicates, comments and headings': 'Week 4 Spelling\n# ours\n[BEASTS]\notter\nOtter\n\nTrees:\nmaple\ncomet',
    'a title above its header': 'Club list\nWeek 4\nword,clue\notter,swims',
    'UTF-16': iconv.encode('café\npear', 'utf16le', { addBOM: true }),
  }),
)('a list with %s is plain', async (_, contents) => {
  expect(await upload(contents)).toMatchObject({ isPlain: true, odd: [] });
});

test.each([
  [among('beaver#e'), ['sign: beaver#e']],
  [among('two like cells', withClue), ['noMeaning: two like cells']],
  [among('beaver\tbuilds'), ['hasMeaning: beaver']],
  ['word,clue,example\notter,swims,An otter ate', ['unreadColumn: An otter ate']],
  ['word,clue,,\notter,swims,,\n,,,see over', ['unreadColumn: see over']],
  ['[{"word": "otter", "hint": "swims", "category": "Beasts", "latin": "Lutra"}]', ['unreadColumn: Lutra']],
  [
    'Mot (français);Traduction anglaise\nloutre;otter\nérable;maple',
    expect.arrayContaining([expect.stringMatching(/^nearHeader/)]),
  ],
  [among('x'), ['tooFewLetters: x']],
  [among('beaver\tbullshit', withClue), ['obscene: bullshit']],
  [among('mangiare (v.)'), ['note: mangiare (v.)']],
  ['yo-yo\nx-ray\notter\nmaple\ncomet', ['sharedSign: yo-yo']],
  ['- otter\n- maple\n- comet\n\nWant more?', ['remark: Want more?']],
  [among('a\nb\nC++ code\nF# code\nG# chord'), ['tooFewLetters: a', 'sign: C++ code', 'sign: F# code']],
])('%j is not plain, and shows %j', async (contents, odd) => {
  const reading = await upload(contents);
  expect([reading.isPlain, oddIn(reading)]).toEqual([false, odd]);
});

test('whatever is saved unasked holds only plain answers, with all of their meanings or none', async () => {
  const row = fc.string({
    unit: fc.constantFrom('ab', 'cd', 'ef', 'gh', ...' \t-,:;|#_/()"='),
    minLength: 1,
    maxLength: 4,
  });
  const property = async (rows) => {
    const { isPlain, entries = [] } = await upload(rows.join('\n'));
    fc.pre(isPlain && entries.length > 0);
    expect(entries.filter(({ answer }) => !/^[a-h ,:-]+$/.test(answer))).toEqual([]);
    expect(new Set(entries.map(({ meaning }) => Boolean(meaning))).size).toBe(1);
  };
  await fc.assert(fc.asyncProperty(fc.array(row, { minLength: 2, maxLength: 4 }), property), { numRuns: 100 });
});

describe('rows that the list holds already', () => {
  const held = [{ answer: 'rojo/a', meaning: 'red' }, { answer: 'C++ code' }];

  test('stay as they are, and count as plain', async () => {
    const reading = await upload('rojo/a\tred\nC++ code\notter\tswims', { held });
    expect([reading.isPlain, rowsOf(reading)]).toEqual([true, ['rojo/a|red', 'C++ code', 'otter|swims']]);
  });

  test('do not excuse a new row that is odd', async () => {
    expect(oddIn(await upload('rojo/a\tred\nC++ code\nblanco/a\twhite', { held }))).toEqual(['note: blanco/a']);
  });

  test('set the example in having a meaning', async () => {
    expect(oddIn(await upload('rojo/a\tred\notter\nmaple', { held: held.slice(0, 1) }))).toEqual(['noMeaning: otter']);
  });
});

describe('a note', () => {
  test.each([
    ['die Ansage, -n\tannouncement\nder Lehrer, -\tteacher', ['die Ansage|announcement', 'der Lehrer|teacher']],
    ['die Ansage, -n\ndas Auto, -s\nder Tag, –e', ['die Ansage', 'das Auto', 'der Tag']],
    ['die Ansage, -n - announcement\ndas Auto, -s - car', ['die Ansage|announcement', 'das Auto|car']],
    ['(il/la) barista\nmangiare (v.)\nHaus {n}\nsich [etw.] ansehen', ['barista', 'mangiare', 'Haus', 'sich ansehen']],
    ['gehen (ging, gegangen)\nsehen (sah, gesehen)', ['gehen', 'sehen']],
    ['rojo/a\nblanco/a\nalto/a', ['rojo', 'blanco', 'alto']],
    ['el/la profesor/a\nfatigué/e\nnaïf/ve'.normalize('NFD'), ['el profesor', 'fatigué', 'naïf']],
    ['der Baum, ¨-e\ndie Mutter, ¨\nder Tag', ['der Baum', 'die Mutter', 'der Tag']],
    [
      "ab/fahren\nder/die Angestellte\nle/l'ami\notter\nmaple\ncomet",
      ['ab/fahren', 'der/die Angestellte', "le/l'ami", 'otter', 'maple', 'comet'],
    ],
    ['AC/DC\nBirdman (2014)\notter\nmaple\ncomet', ['AC/DC', 'Birdman (2014)', 'otter', 'maple', 'comet']],
  ])('in %j leaves %j', async (contents, rows) => {
    expect(rowsOf(await read(contents))).toEqual(rows);
  });

  test('is in the report on the host', async () => {
    expect(describeProblem('list.txt', await read('rojo/a\nverde'))).toMatch(/Line 1 \("rojo\/a"\).*note.*"rojo"/);
  });

  test('in an export stays', async () => {
    expect(rowsOf(await read(exportWords([{ answer: 'rojo/a' }])))).toEqual(['rojo/a']);
  });
});

describe('a code page', () => {
  const shownLetters = ({ odd }) => new Set(odd.flatMap(({ text }) => text.match(/\P{ASCII}/gu) ?? []));

  test('is never plain, however well it reads', async () => {
    const reading = await upload(iconv.encode(among('cat\tmačka', withClue), 'win1250'));
    expect([reading.isPlain, oddIn(reading)]).toEqual([false, ['accents: cat - maèka']]);
  });

  test('shows each letter of a whole alphabet in 15 rows at most', async () => {
    const text = readFileSync('words/ru/animals.txt', 'utf8').toLowerCase().replace(/^#.*/gm, '');
    const reading = await upload(iconv.encode(text, 'win1251'), { language: 'ru' });
    expect(reading.odd.length).toBeLessThanOrEqual(15);
    expect([...shownLetters(reading)]).toEqual(expect.arrayContaining([...new Set(text.match(/[а-яё]/g))]));
  });

  test('shows a letter that lies deep in a long meaning', async () => {
    const reading = await upload(iconv.encode(`otter\t${'swims '.repeat(30)}in a café`, 'win1252'));
    expect(oddIn(reading)).toEqual(['accents: otter … café']);
  });

  test.each([
    ['cat\tкошка\ndog\tсобака', 'win1251', 'собака'],
    ['BMW\nMüller\nKäse', 'win1252', 'Müller'],
    ['bicycle\tkerékpár\nfire\ttűz', 'win1250', 'tűz'],
  ])('is offered for %j, and mends it', async (text, codePage, word) => {
    const bytes = iconv.encode(text, codePage);
    const { name } = (await upload(bytes)).codePages.find(({ sample }) => sample.includes(word));
    expect(rowsOf(await upload(bytes, { encoding: name }))).toEqual(text.replaceAll('\t', '|').split('\n'));
  });

  test('has one entry for each way to read the file, and no two alike', async () => {
    const word = fc.string({ unit: fc.constantFrom(...'abcàáãäåèéìðñòõøûýþÿ'), minLength: 2, maxLength: 12 });
    const property = async (words) => {
      const bytes = Buffer.from(`café\n${words.join('\n')}`, 'latin1');
      const { codePages } = await upload(bytes, { encoding: 'Windows-1252' });
      const ways = new Set([0, 1, 2, 3, 4, 7].map((digit) => iconv.decode(bytes, `win125${digit}`)));
      expect([codePages.length, new Set(codePages.map(({ sample }) => sample)).size]).toEqual([ways.size, ways.size]);
    };
    await fc.assert(fc.asyncProperty(fc.array(word), property), { numRuns: 50 });
  });

  test('is not offered for Unicode', async () => {
    expect((await upload('café')).codePages).toBeUndefined();
  });
});

test.each([
  ['en', 'black\tnegro', true],
  ['en', 'gifts\tdárky', true],
  ['fr', 'mordre\tto bite', true],
  ['ru', 'спешить\tto hurry', true],
  ['en', 'negro\tblack', false],
  ['en', 'black\tnegro bullshit', false],
  ['en', 'rude\tsuck my dick', false],
])('in %s, whether the row %j is accepted: %s', async (language, row, isAccepted) => {
  expect((await upload(row, { language })).entries).toHaveLength(Number(isAccepted));
});

test.each(['\ufeff', ''])(
  'two exports pasted together, the second after %j, lose their second header',
  async (mark) => {
    const contents = `${exportWords([{ answer: 'otter', meaning: 'swims' }])}${mark}word,clue\nmaple,grows\n`;
    expect(rowsOf(await read(contents))).toEqual(['otter|swims', 'maple|grows']);
  },
);

test('a code page is not plain even when no row has an accent to show', async () => {
  const curlyApostrophe = Buffer.from('o\x92clock\notter', 'latin1');
  expect(await read(curlyApostrophe, 'en', { from: 'upload' })).toMatchObject({ odd: [], isPlain: false });
});
