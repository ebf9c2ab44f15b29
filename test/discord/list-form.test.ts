import { describe, expect, test } from 'vitest';
import { answersPrivately } from '../support/party.ts';
import { DATABASES, scratchFolder } from '../support/scratch.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

const CLUB = 'otetr | Swims: in rivers, mostly\nStar Wars: A New Hope';
const textIn = ({ modal }) => modal.components[0].component.value;

async function withClub(database) {
  const world = await openWorld({ database });
  const server = world.server();
  const open = (values) => server.run('words edit', { name: 'club', ...values });
  await server.admin.press((await server.admin.submit(await open(), CLUB)).original, /^Save$/);
  return { world, open, ...server };
}

describe.each(DATABASES)('%s', (database) => {
  test('a list that was typed opens as it was typed', async () => {
    expect(textIn(await (await withClub(database)).open())).toBe(CLUB);
  });

  test('a mended list is played', async () => {
    const { world, channel, admin, open } = await withClub(database);
    await answersPrivately(await admin.submit(await open(), CLUB.replace('otetr', 'otter')), /replaced/);
    await world.game({ category: 'club', max_length: 5 }, channel);
    await admin.guess(channel, 'otter');
    await says(channel, /won/);
  });
});

test('a new name opens an empty form', async () => {
  expect(textIn(await (await withClub()).open({ name: 'other' }))).toBeUndefined();
});

test('saving a form unchanged changes nothing', async () => {
  const { world, admin, open } = await withClub();
  const before = await world.everythingStored();
  await answersPrivately(await admin.submit(await open(), CLUB.replace('\n', '\r\n')), /unchanged/);
  expect(await world.everythingStored()).toBe(before);
});

test('the same text in another language changes the language', async () => {
  const { admin, open } = await withClub();
  const { original } = await admin.submit(await open({ language: 'fr' }));
  await admin.press(original, /^Save$/);
  await says(original, /Français.*replaced/);
});

test('text that is refused is given back, and the list stays whole', async () => {
  const { admin, open } = await withClub();
  await answersPrivately(await admin.submit(await open(), 'дом | *house*'), /Nothing was saved.*\nдом \| \*house\*\n/s);
  expect(textIn(await open())).toBe(CLUB);
});

test('text with a skipped row is given back', async () => {
  const { admin, open } = await withClub();
  await answers(await admin.submit(await open(), 'otter\nx\nmaple'), /not saved yet.*otter\nx\nmaple/s);
});

test('text with a code fence is given back as a file', async () => {
  const { admin, open } = await withClub();
  expect(`${(await admin.submit(await open(), '```x')).original.files.at(-1)}`).toBe('```x');
});

test('a list too long for a form is not opened', async () => {
  const { upload, open } = await withClub();
  await upload('club', [...'abcdefghijklmnop'].map((letter) => `word ${letter}\t${'long '.repeat(59)}`).join('\n'));
  await answersPrivately(await open(), /export/);
});

test.each([
  ['replaced', 'club', ({ upload }) => upload('club', 'maple')],
  ['removed', 'club', ({ run }) => run('words remove', { name: 'club' })],
  ['made', 'other', ({ upload }) => upload('other', 'maple')],
])('a form whose list was %s meanwhile saves nothing, and gives its text back', async (_, name, change) => {
  const scene = await withClub();
  const form = await scene.open({ name });
  await change(scene);
  await answersPrivately(await scene.admin.submit(form, 'comet'), /changed or removed that list.*comet/s);
  expect(await scene.world.everythingStored()).not.toContain('comet');
});

test('a list keeps its name when a built-in theme gains it, and is mended and played in its place', async () => {
  const { world, channel, admin, open } = await withClub();
  await world.restart({ WORDS_DIR: scratchFolder({ 'club.txt': 'porcupine' }) });
  await answers(await admin.submit(await open(), 'otter'), /replaced/);
  await world.game({ category: 'club' }, channel);
  await shows(channel, '_____ 7');
});

test("a new list cannot take a built-in theme's name", async () => {
  await answersPrivately(await (await withClub()).open({ name: 'Ánimals' }), /built-in/);
});
