// What the owner of a list that is not plain is asked.
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { brought, SAVE } from '../support/bringing.ts';
import { textOf } from '../support/screen.ts';
import { answers, says } from '../support/world.ts';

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
  await choose(/^Reads as: (cat кошка|dog собака)/, SAVE);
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
