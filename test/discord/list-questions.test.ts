// What the owner of a list that is not plain is asked.
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { brought, SAVE } from '../support/bringing.ts';
import { textOf } from '../support/screen.ts';
import { answers, openWorld, says } from '../support/world.ts';

const CELLS = 'mitosis\tCell division that gives\ntwo like cells\nosmosis\tWater moving\nenzyme\tA catalyst\nlone cell';

test('a question shows the odd rows, and nothing is stored until Save', async () => {
  const { reply, choose, stored } = await brought(CELLS, { older: 'heron' });
  await says(reply, /Please check.*Line 2 \("two like cells"\): it has no clue.*lone cell/s);
  const before = await stored();
  await choose(SAVE);
  expect([before, (await stored()).length]).toEqual([['heron'], 5]);
});

test('a code page is chosen by how it reads, whatever the language', async () => {
  const { choose, stored } = await brought(iconv.encode('cat\tкошка\ndog\tсобака', 'win1251'));
  await choose(/^Reads as: (кошка|собака)/);
  expect(await stored()).toEqual(['cat|кошка', 'dog|собака']);
});

test('a form is told of no encoding and no separator', async () => {
  expect(textOf((await brought('otter | swims', { isPasted: true })).reply)).not.toMatch(/UTF|separated/);
});

test('a list that was confirmed can be added to without being asked again', async () => {
  const { admin, run, choose, stored } = await brought('rojo/a | red\nverde', { isPasted: true });
  await choose(/Keep the notes/, SAVE);
  await answers(
    await admin.submit(await run('words edit', { name: 'club' }), 'rojo/a | red\nverde\nazul | blue'),
    /replaced/,
  );
  expect(await stored()).toEqual(['rojo/a|red', 'verde', 'azul|blue']);
});

describe('tables side by side', () => {
  const TABLES = 'word,clue,word,clue\notter,swims,maple,tree\nheron,wades,birch,pale';

  test('are a question that shows the unread columns', async () => {
    const { reply, stored } = await brought(TABLES);
    await says(reply, /"maple, birch"\): this column is not read.*"tree, pale"/s);
    expect(await stored()).toBeUndefined();
  });

  test('are saved once every column has been read or chosen against', async () => {
    const { choose, stored } = await brought(TABLES);
    await choose(/^Answers.*maple/);
    const halfWay = await stored();
    await choose(/^Clues.*tree/);
    expect([halfWay, await stored()]).toEqual([undefined, ['maple|tree', 'birch|pale']]);
  });
});

test('a first row that is nearly a header is settled by the header button', async () => {
  const { reply, choose, stored } = await brought('English word\tSpanish word\ndog\tperro\ncat\tgato');
  await says(reply, /English word, Spanish word.*looks like a header/);
  await choose(/header: no/);
  expect(await stored()).toEqual(['dog|perro', 'cat|gato']);
});

test('a sign that is chosen parts every row, and is not asked about again', async () => {
  const rows = ['dog // Hund', 'cat // Katze', 'owl // Eule', 'fox // Fuchs', 'Who is it? // Wer ist da?'];
  const { choose, stored } = await brought(rows.join('\n'));
  await choose(/^Answers: dog/, /^Clues: Hund/);
  expect((await stored()).at(-1)).toBe('Who is it?|Wer ist da?');
});

describe("under two languages' names", () => {
  const PAIRS = 'Englisch\tDeutsch\nbridge\tBrücke\ngull\tMöwe';

  test.each([false, true])('the owner is asked which is guessed, with isPasted %s', async (isPasted) => {
    const { reply, stored } = await brought(PAIRS, { isPasted });
    await says(reply, /which of these languages is guessed/);
    expect(await stored()).toBeUndefined();
  });

  test.each([/^Answers.*Brücke/, /^Language: Deutsch/])(
    '%s settles both the column and the language',
    async (label) => {
      const { choose, stored, run } = await brought(PAIRS);
      await choose(label);
      expect([await stored(), (await run('words list')).text]).toEqual([
        ['Brücke|bridge', 'Möwe|gull'],
        expect.stringContaining('Deutsch'),
      ]);
    },
  );

  test('a language that was named is not asked for', async () => {
    expect(await (await brought(PAIRS, { language: 'en' })).stored()).toEqual(['bridge|Brücke', 'gull|Möwe']);
  });

  test('a list that is added to is not asked about again', async () => {
    const { choose, upload } = await brought(PAIRS);
    await choose(/^Answers.*Brücke/);
    await answers(await upload('club', `${PAIRS}\nowl\tEule`), /replaced.*Eule → owl/s);
  });
});

test("an English list's code page is first taken to be its uploader's", async () => {
  const world = await openWorld();
  const file = world.discord.attach(iconv.encode('hedgehog;ёж\npuppy;щенок', 'win1251'));
  const uploader = world.player({ locale: 'bg' });
  const options = { name: 'club', file, language: 'en' };
  await answers(await uploader.run(world.discord.channel(), 'admin words add', options), /hedgehog → ёж/);
});
