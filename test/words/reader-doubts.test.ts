import { expect, test } from 'vitest';
import { describeProblem } from '../../src/text/report.ts';
import { each, read } from './reading.ts';

const REFUSED = {
  fileAmbiguous: {
    'three columns': each((w, c) => `${w},noun,${c}`),
    'flash cards with a note type': `#notetype column:1\n${each((w, c) => `Basic\t${w}\t${c}`)}`,
    'commas over several lines': 'otter, maple, comet,\nbadger, willow, planet',
  },
  fileBadJson: {
    'a number among strings': '["otter", 7]',
    'a missing bracket': '["otter", "maple"',
    'unknown fields': '[{"w": "otter", "h": "swims"}]',
    pairs: '[["otter", "swims"], ["maple", "syrup"]]',
    'parallel arrays': '{"words": ["otter"], "hints": ["swims"]}',
    'a map of counts': '{"otter": 1, "maple": 1}',
    'a map of clue lists': `{${each((w, c) => `"${w}": ["${c}"]`, ',')}}`,
    'a map of records': `{${each((w, c) => `"${w}": {"definition": "${c}", "synonyms": ["beast"]}`, ',')}}`,
  },
  fileLeftovers: {
    'counts after': each((w, _, n) => `${w} ${9120 - n}`),
    'counts before': each((w, _, n) => `  ${900 - 7 * n} ${w}`),
    'a spelling dictionary': '4\notter/SM\nmaple/M\ncomet\nheron',
    'rows quoted whole': each((w, c) => `"${w},${c}"`),
    'single quotes': each((w) => `'${w}',`),
    'meanings in brackets': each((w, c) => `${w} (${c})`),
    'grammar in brackets': each((w, c) => `${w} (n.) - ${c}`),
    'grammar after each word': each((w) => `${w} n.`),
    'sounds after each word': each((w, c) => `${w} /${w}/: ${c}`),
    'mixed separators': 'otter: swims in rivers\nmaple - gives us syrup\ncomet = has a tail',
    'meanings on some rows': 'otter: swims in rivers\nmaple: gives us syrup\ncomet\nheron',
    'columns lined up with spaces': each((w, c) => `${w}     ${c}`),
    'bold with no separator': each((w, c) => `**${w}** ${c}`),
    'hyphens with no spaces': each((w, c) => `${w}-${c}`),
    'numbering on one line': each((w, _, n) => `${n}. ${w}`, ' '),
    'meanings inside JSON strings': `[${each((w, c) => `"${w}: ${c}"`, ',')}]`,
    'lettered items': 'a. otter\nb. maple\nc. comet',
    'flash cards on one line': each((w, c) => `${w},${c}`, ';'),
    'wrapped commas': 'otter, maple, comet,\nbadger, willow, planet,\nheron',
    'several words on each line': each((w) => `${w} badger willow planet heron birch cedar`),
    links: each((w) => `- [${w}](${w}.html)`),
    'another delimiter under a header': `word,clue\n${each((w, c) => `${w};${c}`)}`,
  },
  fileMostlySkipped: { 'another alphabet': 'дом\nкот\nлес\nсад\nмир\nok' },
  fileNotList: {
    'a JavaScript array': `export const words = [\n${each((w) => `  "${w}",`)}\n];`,
    'a Python list': "words = ['otter', 'maple', 'comet']",
    'a bare Python list': "['otter', 'maple', 'comet']",
    'a split string': 'words = "otter maple comet".split()',
    'a web page': '<!DOCTYPE html>\n<ul>\n<li>otter</li>\n</ul>',
    'rich text': '{\\rtf1\\ansi\notter\\par\nmaple\\par\n}',
    'numbered keys': each((w, _, n) => `word${n}=${w}`),
    'indented meanings': each((w) => `${w}\n  noun`),
    'nested bullets': '- Beasts\n  - otter\n- Trees\n  - maple',
    'meanings on their own lines': each((w, c) => `${w}\n${c}`),
    'answers as Markdown headings': each((w, c) => `## ${w}\n${c}`, '\n\n'),
  },
  fileRepeats: {
    'a category first': 'Beasts;sea otter\nBeasts;honey badger\nTrees;sugar maple\nTrees;weeping willow',
    'keys and values': each((w, c) => `Word: ${w}\nClue: ${c}`, '\n\n'),
    'YAML records': each((w, c) => `- word: ${w}\n  hint: ${c}`),
  },
  fileUnclearColumns: {
    'a column of counts': each((w, _, n) => `${w}\t${9120 - n}`),
    'clues first': each((w, c) => `${c},${w}`),
    'a list printed in two columns': '1. otter\t3. comet\n2. maple\t4. heron',
    'a category over each column': 'Beasts,Trees\notter,maple\nbadger,birch',
    'a glossary of three parts': each((w, c) => `${w} - noun - ${c}`),
    'a category on each line': 'Beasts: otter, badger, heron\nTrees: maple, willow, birch',
    'a header with an unknown name': `Word,Syllables\n${each((w) => `${w},two`)}`,
    'a header of two other languages': 'Spanish,French\nnutria,loutre',
  },
  fileUnclearSplit: {
    'titles that all have a subtitle': 'Star Wars: A New Hope\nAlien: Covenant\nThor: The Dark World',
    'a title with a colon in a glossary': 'Jaws: a shark film\nMission: Impossible: a spy film',
    'sayings that all have a comma': 'easy come, easy go\nno pain, no gain',
  },
};

const cases = Object.entries(REFUSED).flatMap(([code, files]) =>
  Object.entries(files).map(([name, contents]) => [name, code, contents]),
);

test.each(cases)('a file with %s is refused as %s', async (_, code, contents) => {
  expect(await read(contents)).toMatchObject({ code });
});

test('a refusal shows the row and the fix', async () => {
  const refusal = await read(`# ours\n\n${each((w, c) => `${w} (${c})`)}`);
  expect(describeProblem('list.txt', refusal)).toMatch(/Line 3 \("otter \(swims in rivers\)"\).*"answer \| meaning"/);
});

test.each(Object.values(REFUSED.fileUnclearSplit))(
  'the header that a refusal suggests keeps %j whole',
  async (rows) => {
    const { entries } = await read(`word | clue\n${rows}`);
    expect(entries.map(({ answer }) => answer)).toEqual(rows.split('\n'));
  },
);
