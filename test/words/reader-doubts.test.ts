import { expect, test } from 'vitest';
import { describeProblem } from '../../src/text/report.ts';
import { each, read, rowsOf, WITH_CLUES, WORDS } from './reading.ts';

const IN_DOUBT = {
  columns: {
    'three columns': each((w, c) => `${w},noun,${c}`),
    'flash cards with a note type': `#notetype column:1\n${each((w, c) => `Basic\t${w}\t${c}`)}`,
    'commas over several lines': 'otter, maple, comet,\nbadger, willow, planet',
    'unknown JSON fields': '[{"w": "otter", "h": "swims"}]',
    'JSON pairs': '[["otter", "swims"], ["maple", "syrup"]]',
    'a column of counts': each((w, _, n) => `${w}\t${9120 - n}`),
    'clues first': each((w, c) => `${c},${w}`),
    'a list printed in two columns': '1. otter\t3. comet\n2. maple\t4. heron',
    'a category over each column': 'Beasts,Trees\notter,maple\nbadger,birch',
    'a glossary of three parts': each((w, c) => `${w} - noun - ${c}`),
    'a category on each line': 'Beasts: otter, badger, heron\nTrees: maple, willow, birch',
    'a header with an unknown name': `Word,Syllables\n${each((w) => `${w},two`)}`,
    'a header of two other languages': 'Spanish,French\nnutria,loutre',
  },
  leftovers: {
    'counts after': each((w, _, n) => `${w} ${9120 - n}`),
    'counts before': each((w, _, n) => `  ${900 - 7 * n} ${w}`),
    'a spelling dictionary': '4\notter/SM\nmaple/M\ncomet\nheron',
    'single quotes': each((w) => `'${w}',`),
    'underscores around each word': each((w) => `_${w}_`),
    'grammar after each word': each((w) => `${w} n.`),
    'mixed separators': 'otter: swims in rivers\nmaple - gives us syrup\ncomet = has a tail',
    'meanings on some rows': 'otter: swims in rivers\nmaple: gives us syrup\ncomet\nheron',
    'columns lined up with spaces': each((w, c) => `${w}     ${c}`),
    'numbering on one line': each((w, _, n) => `${n}. ${w}`, ' '),
    'meanings inside JSON strings': `[${each((w, c) => `"${w}: ${c}"`, ',')}]`,
    'flash cards on one line': each((w, c) => `${w},${c}`, ';'),
    'wrapped commas': 'otter, maple, comet,\nbadger, willow, planet,\nheron',
    'several words on each line': each((w) => `${w} badger willow planet heron birch cedar`),
    'another delimiter under a header': `word,clue\n${each((w, c) => `${w};${c}`)}`,
  },
  mostlySkipped: { 'another alphabet': 'дом\nкот\nлес\nсад\nмир\nok' },
  notList: {
    'a JavaScript array': `export const words = [\n${each((w) => `  "${w}",`)}\n];`,
    'a Python list': "words = ['otter', 'maple', 'comet']",
    'a bare Python list': "['otter', 'maple', 'comet']",
    'a split string': 'words = "otter maple comet".split()',
    'a web page': '<!DOCTYPE html>\n<ul>\n<li>otter</li>\n</ul>',
    'rich text': '{\\rtf1\\ansi\notter\\par\nmaple\\par\n}',
    'keys and values': each((w, c) => `Word: ${w}\nClue: ${c}`, '\n\n'),
    'YAML records': each((w, c) => `- word: ${w}\n  hint: ${c}`),
    'numbered keys': each((w, _, n) => `word${n}=${w}`),
    'indented meanings': each((w) => `${w}\n  noun`),
    'nested bullets': '- Beasts\n  - otter\n- Trees\n  - maple',
    'meanings on their own lines': each((w, c) => `${w}\n${c}`),
    'answers as Markdown headings': each((w, c) => `## ${w}\n${c}`, '\n\n'),
  },
  repeats: {
    'a category first': 'Beasts;sea otter\nBeasts;honey badger\nTrees;sugar maple\nTrees;weeping willow',
  },
  secondHeader: { 'a second table, swapped': 'Word,Clue\notter,swims\nHint,Answer\nsyrup,maple' },
  split: {
    'titles that all have a subtitle': 'Star Wars: A New Hope\nAlien: Covenant\nThor: The Dark World',
    'a title with a colon in a glossary': 'Jaws: a shark film\nMission: Impossible: a spy film',
    'sayings that all have a comma': 'easy come, easy go\nno pain, no gain',
  },
};

const SHARED_SIGNS = {
  'rows quoted whole': each((w, c) => `"${w},${c}"`),
  'bold with no separator': each((w, c) => `**${w}** ${c}`),
  'hyphens with no spaces': each((w, c) => `${w}-${c}`),
  'lettered items': 'a. otter\nb. maple\nc. comet',
  underscores: 'fox_Fuchs\nswan_Schwan\nowl_Eule',
  tags: 'otter#e\nmaple#m\ncomet#h',
  'a run of slashes': 'dog // Hund\nowl // Eule\nswan // Schwan',
  'a slash before a whole word': 'dog/perro\nowl/búho\nswan/cisne',
};

test.each(Object.entries(SHARED_SIGNS))(
  'a file with %s is in doubt, and has two columns to choose',
  async (_, contents) => {
    const { doubt, columns } = await read(contents);
    expect([doubt.code, columns.length]).toEqual(['doubt.split', 2]);
  },
);

test('the header that a refusal suggests keeps hyphenated words whole', async () => {
  const rows = ['well-known', 'part-time', 'old-fashioned'];
  expect(describeProblem('list.txt', (await read(rows.join('\n'))).doubt)).toContain('"word | clue"');
  expect(rowsOf(await read(['word | clue', ...rows].join('\n')))).toEqual(rows);
});

const cases = Object.entries(IN_DOUBT).flatMap(([code, files]) =>
  Object.entries(files).map(([name, contents]) => [name, `doubt.${code}`, contents]),
);

test.each(cases)('a file with %s is in doubt, as %s', async (_, code, contents) => {
  expect((await read(contents)).doubt).toMatchObject({ code });
});

test.each(
  Object.entries({
    'a number among strings': '["otter", 7]',
    'objects within objects': '{"1":{"5":[{"word":"otter"}]}}',
    'parallel arrays': '{"words": ["otter"], "hints": ["swims"]}',
    'a map of counts': '{"otter": 1, "maple": 1}',
    'a map of clue lists': `{${each((w, c) => `"${w}": ["${c}"]`, ',')}}`,
    'a map of records': `{${each((w, c) => `"${w}": {"definition": "${c}", "synonyms": ["beast"]}`, ',')}}`,
  }),
)('JSON with %s is refused', async (_, contents) => {
  expect(await read(contents)).toMatchObject({ code: 'fileOddJson' });
});

test('only JSON that cannot be parsed is called broken', async () => {
  expect(await read('["otter", "maple"')).toMatchObject({ code: 'fileBadJson' });
});

test('a refusal shows the row and the fix', async () => {
  const { doubt } = await read(`# ours\n\n${each((w, c) => `${w}*;${c}`)}`);
  expect(describeProblem('list.txt', doubt)).toMatch(/Line 3 \("otter\*;swims in rivers"\).*"answer;meaning"/);
});

test.each([
  ['category;word', 'Beast;otter\nBeast;maple\nBeast;comet', WORDS],
  ['category\tword\tclue', each((w, c) => `Basic\t${w}\t${c}`), WITH_CLUES],
  ['category;word;clue;category', each((w, c) => `n;${w};${c};Unit 1`), WITH_CLUES],
  ['category,category,word', each((w, _, n) => `${n},Nature,${w}`), WORDS],
  ['category: word', each((w) => `Nature: ${w}`), WORDS],
  ['word,category,clue', each((w, c) => `${w},noun,${c}`), WITH_CLUES],
  ['word\tcategory', each((w, _, n) => `${w}\t${9120 - n}`), WORDS],
  ['clue,word', each((w, c) => `${c},${w}`), WITH_CLUES],
  ['word,clue', 'otter,swims, dives\nmaple,syrup\ncomet,tail', ['otter|swims, dives', 'maple|syrup', 'comet|tail']],
])('the advice to add %j gives the right list', async (header, contents, rows) => {
  expect(describeProblem('list.txt', (await read(contents)).doubt)).toContain(`"${header}"`);
  expect(rowsOf(await read(`${header}\n${contents}`))).toEqual(rows);
});

test.each(Object.entries(IN_DOUBT.leftovers))(
  'no header is advised for %s, as it would save them',
  async (_, contents) => {
    expect(describeProblem('list.txt', (await read(contents)).doubt)).not.toMatch(/word\W+clue/);
  },
);

test.each(Object.values(IN_DOUBT.split))('the header that a refusal suggests keeps %j whole', async (rows) => {
  expect(rowsOf(await read(`word | clue\n${rows}`))).toEqual(rows.split('\n'));
});

test('rows under a second header are not read backwards', async () => {
  const table = (header, row) => `|${header}|\n|---|---|\n|${row}|\n\n`;
  const first = 'English|Deutsch';
  const tables = table(first, 'beaver|Biber') + table('Deutsch|English', 'Dachs|badger') + table(first, 'fox|Fuchs');
  const { entries } = await read(tables, 'de');
  expect(entries.map(({ answer }) => answer)).toEqual(['Biber', 'Dachs', 'Fuchs']);
});
