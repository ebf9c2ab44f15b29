// A list's owner sees which language it was read in, and can change that.
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { brought, SAVE } from '../support/bringing.ts';
import { controlOn } from '../support/screen.ts';
import { answers, openWorld, says } from '../support/world.ts';

const POLISH = iconv.encode('żółw\nłąka\nchleb', 'win1250');

test.each([false, true])(
  'a list in another alphabet is saved once its language is chosen, with isPasted %s',
  async (isPasted) => {
    const { reply, choose, stored } = await brought('θάλασσα\nμουσική', { isPasted });
    await says(reply, /not in English, choose its language/);
    await choose(/^Language: Ελληνικά/);
    expect(await stored()).toEqual(['θάλασσα', 'μουσική']);
  },
);

test('a code page taken for English is mended by choosing its language', async () => {
  const { choose, stored } = await brought(POLISH);
  const before = await stored();
  await choose(/^Language: Polski/, SAVE);
  expect([before, await stored()]).toEqual([undefined, ['żółw', 'łąka', 'chleb']]);
});

test('a choice that garbles a saved list is a question, and leaves the list whole', async () => {
  const { reply, choose, stored } = await brought(POLISH, { language: 'pl' });
  await choose(SAVE, /^Language: English/);
  expect([await stored(), controlOn(reply, SAVE)]).toEqual([['żółw', 'łąka', 'chleb'], expect.anything()]);
});

test('a list that was saved in the wrong language is changed with one choice', async () => {
  const { run, choose } = await brought('island', { language: 'tr' });
  await choose(/^Language: English/);
  await answers(await run('words list'), /club.*English/);
});

test("under two languages' names, the chosen one holds the answers", async () => {
  const { choose, stored } = await brought('Spanish,English\nnutria,otter');
  await choose(/^Language: Español/);
  expect(await stored()).toEqual(['nutria|otter']);
});

test('chosen columns outlast a choice of language', async () => {
  const { choose, stored } = await brought('otter | nutria\nmaple | arce');
  await choose(/^Answers.*nutria/, /^Language: Español/);
  expect(await stored()).toEqual(['nutria|otter', 'arce|maple']);
});

test('a server has 30 choices a minute, apart from its uploads', async () => {
  const { world, admin, reply, choose, upload } = await brought('otter', { isPasted: true });
  world.time = Date.now();
  await choose(...Array(30).fill(/^Language: Dansk/));
  await answers(await admin.press(reply, /^Language: Norsk/), /at most 30/);
  await answers(await upload('other', 'heron'), /Saved/);
});

test('a challenge in another alphabet is told its language, and how to choose another', async () => {
  const world = await openWorld();
  const setter = world.player();
  const form = await setter.run(world.discord.channel(), 'challenge');
  await answers(await setter.submit(form, 'θάλασσα'), /alphabet of English.*`language` option/s);
});
