import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readList } from '../../src/words/reader/index.ts';
import { each, read, rowsOf, WITH_CLUES, WORDS } from './reading.ts';

test.each(
  Object.entries({
    'a comment': `# nature, mostly\n${each((w) => w)}`,
    'mixed numbering': '1. otter\n(2) maple\n3 - comet',
    'numbers with no stop': each((w, _, n) => `${n} ${w}`),
    'numbering that stops short': '1. otter\n2. maple\ncomet',
    "a word processor's bullets": '•\totter\n-maple\n* comet',
    'a checklist': each((w) => `- [ ] ${w}`),
    'separators that end some rows': 'otter,\nmaple;\ncomet',
    'separators that end every row': 'otter;;\nmaple;;\n;;\ncomet;;',
    'colons that end every row': each((w) => `${w}:`),
    'bars that end every row': each((w) => `${w} |`),
    'quoted rows with commas': each((w) => `  "${w}",`),
    'one line': 'otter, "maple", comet,',
    'one line under a title': 'Spelling words:\notter; maple; comet',
    'a lone header': `"Words"\n${each((w) => w)}`,
    'a header under a title': `Club list,,\n#,Clue,WORD\n${each((w, _, n) => `${n},,${w}`)}`,
    'a header, and the empty cells of a whole sheet': `word,clue\n${each((w) => w)}`.replace(/$/gm, ','.repeat(16_383)),
    'a category first': `Category,Word\n${each((w) => `Nature,${w}`)}`,
    'a language and a category': `English,Category\n${each((w) => `${w},Nature`)}`,
    'a frequency table': `word,count\n${each((w, _, n) => `${w},${900 - n}`)}`,
    'dice numbers': each((w, _, n) => `1111${n}\t${w}`),
    sections: '[BEASTS]\notter\n\n[OTHERS]\nmaple\ncomet',
    'headings with colons': 'Beasts:\notter\nOthers:\nmaple\ncomet',
    'headings in capitals': 'BEASTS\notter\n\nOTHERS\nmaple\ncomet',
    'headings in bold': '**Beasts**\n- otter\n\n**Others**\n- maple\n- comet',
    'headings between dashes': '--- Beasts ---\notter\n--- Others ---\nmaple\ncomet',
    'an underlined title': `Nature\n======\n${each((w) => w)}`,
    "a teacher's title": `Week 4 Spelling\n${each((w) => w)}`,
    'a title and a gap': `Things in nature\n\n${each((w) => w)}`,
    "an assistant's list": `Sure! Here are three words:\n\n${each((w, _, n) => `${n}. **${w}**`)}\n\nWant more?`,
    "an assistant's code block": `Here you go:\n\n\`\`\`\n${each((w) => w)}\n\`\`\`\n\nLet me know if you need more!`,
    'a worksheet': `Name: ______\nDate: ______\n\n${each((w, _, n) => `${n}. ${w}`)}`,
    'weeks with no gaps': 'Week 1\notter\nWeek 2\nmaple\ncomet',
    'front matter': `---\ntitle: Nature\nauthor: Sam\n---\n${each((w) => w)}`,
    'a copyright notice': `Copyright (c) 2020 Sam\n${each((w) => w)}`,
    "an assistant's JSON": 'Here it is:\n```json\n["otter", "maple", "comet"]\n```\nEnjoy',
    YAML: `---\nwords: # ours\n${each((w) => `  - "${w}"`)}`,
    'years in brackets': each((w, _, n) => `${n}) ${w} (${1960 + n})`),
    'links as meanings': each((w) => `${w},https://example.org/${w}`),
    'tags around each row': each((w) => `<li><b>${w}</b></li>`),
    'entities in every row': each((w) => `${w}&nbsp;`),
    'a sound after each word': each((w) => `${w}[sound:${w}.mp3]`),
    'a Turkish header': `KATEGORİ;KELİME\n${each((w) => `Doğa;${w}`)}`,
    'a JSON array': '[\n"otter", "m\\u0061ple",\n"comet"]',
    'fenced JSON': '```json\n["otter", "maple", "comet"]\n```',
    'JSON by category': '{"beasts": ["otter"], "others": ["maple", "comet"]}',
    'JSON with a category called phrases': '{"phrases": ["otter"], "others": ["maple", "comet"]}',
    'JSON with metadata': '{"name": "Nature", "tags": ["easy"], "words": ["otter", "maple", "comet"]}',
    'JSON groups': '{"groups": [{"name": "A", "words": ["otter"]}, {"name": "B", "words": ["maple", "comet"]}]}',
  }),
)('%s gives the answers', async (_, contents) => {
  expect(rowsOf(await read(contents))).toEqual(WORDS);
});

test.each(
  Object.entries({
    'a bulleted glossary': `# Week 4\n\n${each((w, c) => `- ${w} — ${c}`)}`,
    'a bold glossary': each((w, c, n) => `${n}. **${w}**: ${c}`),
    'a bold glossary with its colons inside': each((w, c) => `* **${w}:** ${c}`),
    'a glossary under a title': `Unit 3 vocabulary\n${each((w, c) => `${w} - ${c}`)}`,
    'a glossary in groups': 'Beasts\notter = swims in rivers\n\nOthers\nmaple = gives us syrup\ncomet = has a tail',
    'a glossary with a header': `Term: Definition\n${each((w, c) => `${w}: ${c}`)}`,
    'a glossary with gaps': each((w, c) => `${w}: ${c}`, '\n\n'),
    "an assistant's glossary": `Of course, here it is.\n\n${each((w, c) => `${w} – ${c}`)}\n\nHave fun, and good luck!`,
    "an assistant's CSV": `Here:\n\`\`\`csv\nword,hint\n${each((w, c) => `${w},${c}`)}\n\`\`\`\nAsk, if you want more`,
    arrows: each((w, c) => `${w} -> ${c}`),
    'a Markdown table': `Here it is:\n\n| # | Word | Hint |\n|---|:--|---|\n${each((w, c, n) => `| ${n} | **${w}** | ${c} |`)}\n\nEnjoy!`,
    'a Markdown table with no edges': `Word | Meaning\n--- | ---\n${each((w, c) => `${w} | ${c}`)}`,
    'a header that names only the clue': `Thing,Clue\n${each((w, c) => `${w},${c}`)}`,
    'a quiz': `Question,Answer\n${each((w, c) => `${c},${w}`)}`,
    'flash cards': `#separator:tab\n#html:false\n${each((w, c) => `${w}\t${c}`)}`,
    'named columns of sounds and grammar': `id\tword\tIPA\tpos\tdefinition\n${each((w, c, n) => `${n}\t${w}\t/x/\tn.\t${c}`)}`,
    'serial numbers': each((w, c, n) => `${n},${w},${c}`),
    'a word and a language': `Word,Spanish\n${each((w, c) => `${w},${c}`)}`,
    'two languages': `Deutsch;Englisch\n${each((w, c) => `${c};${w}`)}`,
    'sounds in brackets': each((w, c) => `${w} [${w}] (n.) = ${c}`),
    'flash cards with markup': each(
      (w, c) => `${w}\t"<div style=""color: red;"">${c.replace(' ', '<br>')}</div>[sound:a.mp3]"`,
    ),
    'a Ukrainian header': `Підказка,Слово\n${each((w, c) => `${c},${w}`)}`,
    'markup in JSON': `[${each((w, c) => `{"word": "<i>${w}</i>", "clue": "${c}&nbsp;"}`, ',')}]`,
    'JSON objects': `[${each((w, c, n) => `{"id": ${n}, "Term": "${w}", "hints": ["${c}"]}`, ',')}]`,
    'a JSON map': `{${each((w, c) => `"${w}": "${c}"`, ',')}}`,
    'JSON Lines': each((w, c) => `{"word": "${w}", "clue": "${c}"}`),
  }),
)('%s gives the answers and their meanings', async (_, contents) => {
  expect(rowsOf(await read(contents))).toEqual(WITH_CLUES);
});

test.each(
  [
    ['2001: A Space Odyssey', 'Alien', 'Spider-Man - Homecoming', '12 Angry Men', 'Up'],
    ['Star Wars: A New Hope', 'Mission: Impossible', 'Jaws', 'The Good, the Bad and the Ugly'],
    ['12 Angry Men', '101 Dalmatians', '28 Days Later'],
    ['1917: The Film', '2001: A Space Odyssey', 'Heat'],
    ['Apollo 13', 'Catch 22', 'Area 51'],
    ['easy come, easy go', 'break a leg', 'no pain, no gain', 'spill the beans'],
    ['famous last words', 'a piece of cake', 'under the weather'],
    ['1. FC Köln', 'Hamburg', 'Schalke 04'],
    ['AC/DC', 'Queen', "Guns N' Roses", 'Earth, Wind & Fire'],
    ['7 wonders', '3.14 pie'],
    [
      'break a leg',
      'spill the beans',
      'let sleeping dogs lie',
      'better late than never',
      'once in a blue moon',
      'call it quits',
    ],
    ['ice cream', 'all in all', 'hot dog', 'by and by', 'pie', 'one by one'],
    ['BMW', 'Audi'],
    ['OTTO', 'ANNA'],
    ['SUBMARINE', 'CANOE'],
    ['GROTTO', 'CAVERN'],
    ["l'eau", "l'arbre", "l'homme"],
    ['¿Cómo estás?', '¡Buenos días!'],
    ['R&D', 'AT&T', 'Birdman (2014)', 'Heat'],
    ['apple', 'word', 'clue'],
  ].map((answers) => [answers]),
)('%j keeps every answer whole', async (answers) => {
  expect(rowsOf(await read(answers.join('\n')))).toEqual(answers);
});

test.each([
  ['apple\tred, or green\npear', ['apple|red, or green', 'pear']],
  ['apple;red, or green\npear;a, b', ['apple|red, or green', 'pear|a, b']],
  ['apple: red, or green\npear: soft; sweet, too', ['apple|red, or green', 'pear|soft; sweet, too']],
  ['apple,colour: red\npear,colour: green', ['apple|colour: red', 'pear|colour: green']],
  ['apple,"red; ""green""\ntoo"\npear,"a; b"', ['apple|red; "green" too', 'pear|a; b']],
  ['word,clue\napple,red, or green', ['apple|red, or green']],
  ['hello, world,\napple,', ['hello, world', 'apple']],
  ['apple,red\npear,', ['apple|red', 'pear']],
  ['word\nhello, world\nyes, please', ['hello, world', 'yes, please']],
  ['word | clue\nAlien: The Return\nUp: The Sequel', ['Alien: The Return', 'Up: The Sequel']],
  ['answer\ta reply\nterm\ta period', ['answer|a reply', 'term|a period']],
  ['apple\t"red\npear\t"green" fruit', ['apple|"red', 'pear|"green" fruit']],
  ['1. 2001: A Space Odyssey\n2. Alien', ['2001: A Space Odyssey', 'Alien']],
  ['cat\tgato\nanswer\thint\ndog\tperro', ['cat|gato', 'answer|hint', 'dog|perro']],
  ['name\tnombre\ncat\tgato', ['name|nombre', 'cat|gato']],
  ['New York City\n\nParis\nRome', ['New York City', 'Paris', 'Rome']],
  ['otter,noun\nswim,verb', ['otter|noun', 'swim|verb']],
  ['word, game, play', ['word', 'game', 'play']],
  ['English, French, German', ['English', 'French', 'German']],
  [
    'otter maple comet badger willow planet heron birch',
    'otter maple comet badger willow planet heron birch'.split(' '),
  ],
  ['Categoría;Palabra;Pista\nBichos;tejón;cava', ['tejón|cava'], 'es'],
  ['M&ouml;we\t&quot;gull&quot; <noun>', ['Möwe|"gull" <noun>'], 'de'],
  ['ışık\nIŞIK\nİzmir\nizmir', ['ışık', 'İzmir'], 'tr'],
  ['Pferd: Wieherndes Reittier', ['Pferd|Wieherndes Reittier'], 'de'],
  ['Слова;Значения\nвыдра;плавает', ['выдра|плавает'], 'ru'],
])('%j holds %j', async (contents, rows, language) => {
  expect(rowsOf(await read(contents, language))).toEqual(rows);
});

const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
const rowsWith = (line) => (list) => list.map(({ answer, meaning }, i) => line(answer, meaning, i + 1)).join('\n');
const WRITERS = [
  ...['\t', '|', ' | ', ': ', ' = ', ' - ', ' — '].map((sign) => rowsWith((a, m) => a + sign + m)),
  ...['\t', ',', ';'].map((sign) => rowsWith((a, m) => a + sign + quoted(m))),
  rowsWith((a, m, n) => `${n}. **${a}**: ${m}`),
  (list) => `Our list\nHint;Word\n${rowsWith((a, m) => `${quoted(m)};${a}`)(list)}`,
  (list) => `|Term|Meaning|\n|-|-|\n${rowsWith((a, m) => `| ${a} | ${m} |`)(list)}`,
  (list) => JSON.stringify({ nature: list }, null, 1),
];

test('a list written in any shape reads back as itself', async () => {
  const entry = fc.record({
    answer: fc.stringMatching(/^[a-c]é?[a-c]{1,4}([ '-][a-c]{3})?$/),
    meaning: fc.stringMatching(/^x[a-c]{1,4}[,;]? "?[a-c]{1,4} y$/),
  });
  const lists = fc.uniqueArray(entry, { minLength: 2, selector: ({ answer }) => answer });
  const property = async (list, write, newline) => {
    expect(readList(write(list).replaceAll('\n', newline), { language: 'en', from: 'host' }).entries).toEqual(list);
  };
  await fc.assert(fc.asyncProperty(lists, fc.constantFrom(...WRITERS), fc.constantFrom('\n', '\r\n', '\r'), property), {
    numRuns: 500,
  });
});
