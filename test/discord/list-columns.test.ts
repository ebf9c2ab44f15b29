// A list's owner sees how it was read, and can change that.
import { expect, test } from 'vitest';
import { brought, SAVE } from '../support/bringing.ts';
import { controlOn } from '../support/screen.ts';
import { answers, says, shows } from '../support/world.ts';

const WIDE = 'n;otter;nutria;Unit 1\nn;maple;arce;Unit 1\nv;climb;trepar;Unit 2';
const GLOSSARY = 'otter | nutria\nmaple | arce';

test.each([false, true])('a list in doubt is stored only at Save, with isPasted %s', async (isPasted) => {
  const { reply, choose, stored } = await brought(WIDE, { isPasted });
  await says(reply, /Line 1.*unclear.*otter → nutria/s);
  await choose(/^Answers.*nutria/);
  expect(await stored()).toBeUndefined();
  await choose(SAVE);
  expect(await stored()).toEqual(['nutria|otter', 'arce|maple', 'trepar|climb']);
});

test('a question leaves the older list whole', async () => {
  expect(await (await brought(WIDE, { older: 'heron' })).stored()).toEqual(['heron']);
});

test('a choice that leaves no answers does not replace the list', async () => {
  const { reply, choose, stored } = await brought('word,clue,page\notter,swims,12\nmaple,grows,13');
  await choose(/^Answers.*12/);
  await says(reply, /Nothing was saved/);
  expect(await stored()).toEqual(['otter|swims', 'maple|grows']);
});

test('Save confirms one reading, and the next choice is judged afresh', async () => {
  const { reply, choose, stored } = await brought(WIDE);
  await choose(SAVE, /^No clues/);
  expect([await stored(), controlOn(reply, SAVE)]).toEqual([
    ['otter|nutria', 'maple|arce', 'climb|trepar'],
    expect.anything(),
  ]);
});

test('a column in another alphabet is a question, and the saved list stays', async () => {
  const { reply, choose, stored } = await brought('otter\tвыдра\nmaple\tклён\ncomet\tкомета\nlaser\tlaser');
  await choose(/^Answers.*выдра/);
  expect([(await stored()).length, controlOn(reply, SAVE)]).toEqual([4, expect.anything()]);
});

test.each([
  ['the clues as answers swaps them', GLOSSARY, [/^Answers.*nutria/], ['nutria|otter', 'arce|maple']],
  ['the answers as clues swaps them', GLOSSARY, [/^Clues.*otter/], ['nutria|otter', 'arce|maple']],
  ['every column plays each cell', GLOSSARY, [/every column/], ['otter', 'nutria', 'maple', 'arce']],
  [
    'the columns around a shared sign parts them',
    'fox-Fuchs\nowl-Eule\ndog-Hund',
    [/^Answers: fox/, /^Clues: Fuchs/],
    ['fox|Fuchs', 'owl|Eule', 'dog|Hund'],
  ],
  ['to keep the notes keeps them', 'rojo/a\nverde', [/Keep the notes/, SAVE], ['rojo/a', 'verde']],
  ['to leave out the notes again does so', 'rojo/a\nverde', [/Keep the notes/, /out the notes/], ['rojo', 'verde']],
  ['a header sets the first row aside', GLOSSARY, [/header: no/], ['maple|arce']],
  ['no header plays the first row', 'word,clue\notter,swims', [/header: yes/], ['word|clue', 'otter|swims']],
  [
    'whole lines keeps titles whole',
    'Alien: The Return\nUp: The Sequel',
    [/whole line/, SAVE],
    ['Alien: The Return', 'Up: The Sequel'],
  ],
  ["JSON's unknown fields reads them", '[{"id": 1, "h": "swims", "w": "otter"}]', [/^Answers.*otter/], ['otter|swims']],
])('choosing %s', async (_, text, labels, rows) => {
  const { choose, stored } = await brought(text);
  await choose(...labels);
  expect(await stored()).toEqual(rows);
});

test('a pasted list that replaced another can have its columns swapped', async () => {
  const { choose, stored } = await brought(GLOSSARY, { isPasted: true, older: 'heron' });
  await choose(/^Answers.*nutria/);
  expect(await stored()).toEqual(['nutria|otter', 'arce|maple']);
});

test('the next game plays the latest choice', async () => {
  const { world, channel, choose } = await brought('otter | nutria');
  const play = async () =>
    (await world.game({ category: 'club' }, world.discord.channel({ guildId: channel.guildId }))).board;
  await shows(await play(), '_____ 7');
  await choose(/^Answers.*nutria/);
  await shows(await play(), '______ 7');
});

test('a list of one column has only the language menu', async () => {
  expect((await brought('otter\nmaple')).reply.components).toHaveLength(1);
});

test("a choice replaces the former reading's report", async () => {
  const { reply, choose } = await brought(Array.from({ length: 200 }, (_, i) => `word ${i}\tдом ${i}`).join('\n'));
  await choose(/^Answers.*дом/);
  await expect.poll(() => `${reply.files}`).toMatch(/Line 200 .*alphabet/);
});

test.each([
  ['a restart', ({ world }) => world.restart()],
  ['a newer upload', ({ upload }) => upload('club', 'heron')],
])('after %s, the controls say to upload again', async (_, lapse) => {
  const list = await brought(WIDE, { older: 'heron' });
  await lapse(list);
  await answers(await list.admin.press(list.reply, SAVE), /Upload or paste the list again/);
  expect(await list.stored()).toEqual(['heron']);
});
