import { once } from 'node:events';
import { createServer } from 'node:http';
import { DefaultQueryCompiler } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DATABASES } from '../support/scratch.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

const SPREADSHEET = 'Word;Clue\nOtter;=[a](b)\notter;\n';

async function serverWithClub(options) {
  const world = await openWorld(options);
  const server = world.server();
  return { world, saved: await server.upload('Club', SPREADSHEET), ...server };
}

describe.each(DATABASES)('%s: an uploaded list', (database) => {
  test('is played after a restart, with its meanings as text', async () => {
    const { world, channel, admin } = await serverWithClub({ database });
    await world.restart();
    await world.game({ category: 'club' }, channel);
    await admin.guess(channel, 'otter');
    await says(channel, '=\\[a\\](b)');
  });

  test('is suggested in its own server alone', async () => {
    const { world, channel, admin } = await serverWithClub({ database });
    expect(await admin.suggestions(channel, 'start', { category: 'clu' })).toEqual(['club']);
    expect(await admin.suggestions(world.discord.channel(), 'start', { category: 'clu' })).toEqual([]);
  });

  test('is exported as CSV that runs no formula', async () => {
    const { run } = await serverWithClub({ database });
    const { original } = await run('words export', { name: 'club' });
    expect(`${original.files[1]}`).toBe("\ufeffword,clue\nOtter,'=[a](b)\n");
  });

  test('is listed with its own language and its size', async () => {
    const { run } = await serverWithClub({ database });
    await run('settings', { language: 'fr' });
    await answers(await run('words list'), /Club.*English · 1 answer/);
  });

  test('is removed once', async () => {
    const { run } = await serverWithClub({ database });
    await answers(await run('words remove', { name: 'club' }), /Removed/);
    await answers(await run('words remove', { name: 'club' }), /no list of that name/);
  });
});

test("an upload's reply says what was saved and what was skipped", async () => {
  const { saved } = await serverWithClub();
  for (const fact of [/Saved \*\*Club/, /Otter → /, /Line 3.*duplicate/]) await answers(saved, fact);
});

test('a long report comes as a file', async () => {
  const { original } = await (await openWorld()).server().upload('club', 'otter\n'.repeat(301));
  expect(`${original.files[0]}`.split('\n')).toHaveLength(300);
});

test('two servers with lists of one name each play their own', async () => {
  const world = await openWorld();
  for (const answer of ['otter', 'porcupine']) {
    const { channel, upload } = world.server();
    await upload('club', answer);
    await world.game({ category: 'club' }, channel);
    await shows(channel, `${'_'.repeat(answer.length)} 7`);
  }
});

test.each([
  { file: 'said to be too large', contents: 'pear', claims: { size: 2 ** 20 + 1 }, cause: /1 MiB.*WORDS_DIR/ },
  { file: 'larger than it says', contents: 'pear\n'.repeat(300_000), claims: { size: 5 }, cause: /1 MiB/ },
  { file: 'not text', contents: '\0\0\x01\x02 a workbook', cause: /not a text file/ },
  { file: 'only obscene', contents: 'shit', cause: /Nothing was saved.*rude/s },
  { file: 'out of reach', contents: 'pear', isUnreachable: true, cause: /could not be downloaded/ },
])(
  'a file that is $file is refused, and the old list stays whole',
  async ({ contents, claims, isUnreachable, cause }) => {
    const { world, channel, upload } = await serverWithClub();
    if (isUnreachable) world.discord.fail(/attachments/, { times: Infinity });
    await answers(await upload('club', contents, claims), cause);
    await world.game({ category: 'club' }, channel);
    await shows(channel, '_____ 7');
  },
);

test('a download that never ends is stopped at the limit', async () => {
  const endless = createServer((_, response) => response.write('pear\n'.repeat(300_000))).listen(0, '127.0.0.1');
  await once(endless, 'listening');
  onTestFinished(() => endless.close().closeAllConnections());
  const url = `http://127.0.0.1:${endless.address().port}/`;
  const world = await openWorld();
  await answers(await world.server().upload('club', 'pear', { url }), /1 MiB/);
});

test('a file said to be too large is not downloaded', async () => {
  const world = await openWorld();
  await world.server().upload('club', 'pear', { size: 2 ** 20 + 1 });
  expect(world.discord.requests.join()).not.toContain('attachments');
});

test.each([
  ['Random', /built-in/],
  ['animals', /built-in/],
  ['@everyone', /have 1 to 32/],
])('a list cannot be named %s', async (name, cause) => {
  await answers(await (await openWorld()).server().upload(name, 'pear'), cause);
});

test('a server has 10 uploads a minute', async () => {
  const world = await openWorld();
  const { upload } = world.server();
  world.time = Date.now();
  for (let minute = 0; minute < 2; minute++) {
    for (let count = 0; count < 10; count++) await answers(await upload('club', 'otter'), /Saved/);
    world.time += 59_999;
    await answers(await upload('early', 'otter'), /10 uploads a minute/);
    world.time += 1;
  }
});

test('a server with 25 lists can replace one, but add no more', async () => {
  const world = await openWorld();
  const { upload } = world.server();
  world.time = Date.now();
  for (let count = 1; count <= 25; count++) {
    await answers(await upload(`list ${count}`, 'otter'), /Saved/);
    world.time += 60_000;
  }
  await answers(await upload('one more', 'otter'), /25 lists/);
  await answers(await upload('list 1', 'beaver'), /Saved/);
});

test('adding a name again says that it replaced the list, and keeps its language', async () => {
  const world = await openWorld();
  const { run, upload } = world.server();
  await run('words add', { name: 'semana', file: world.discord.attach('niño'), language: 'es' });
  await answers(await upload('Semana', 'año'), /Español.*replaced/);
});

test('a list is suggested and played without its accents', async () => {
  const { channel, admin, upload } = (await openWorld()).server();
  await upload('Cafés', 'latte');
  expect(await admin.suggestions(channel, 'start', { category: 'cafe' })).toEqual(['cafés']);
  await answers(await admin.run(channel, 'start', { category: 'CAFES' }), /Cafés/);
});

test.each([
  ['schön', 'schon', 2],
  ['мой', 'мои', 2],
  ['kır', 'kir', 2],
  ['Schön', 'SCHÖN', 1],
  ['SINIF', 'sınıf', 1],
  ['sınıf', 'SINIF', 1],
])('uploads named %s and %s make %i lists', async (first, second, count) => {
  const { run, upload } = (await openWorld()).server();
  for (const name of [first, second]) await upload(name, 'otter');
  expect((await run('words list')).text.split('\n')).toHaveLength(count);
});

test('a name with other accents removes no list', async () => {
  const { run, upload } = (await openWorld()).server();
  await upload('schön', 'otter');
  await answers(await run('words remove', { name: 'schon' }), /no list of that name/);
});

test('a list can be named with a Turkish capital İ', async () => {
  await answers(await (await openWorld()).server().upload('İller', 'Bursa'), /Saved \*\*İller/);
});

test("a server's own lists are suggested first", async () => {
  const { channel, admin } = await serverWithClub();
  expect((await admin.suggestions(channel, 'start', { category: '' }))[0]).toBe('club');
});

test('many starts on a list that is not cached load it once', async () => {
  const { world, channel } = await serverWithClub();
  const compile = vi.spyOn(DefaultQueryCompiler.prototype, 'compileQuery');
  onTestFinished(() => compile.mockRestore());
  const start = () => world.game({ category: 'club' }, world.discord.channel({ guildId: channel.guildId }));
  await Promise.all(Array.from({ length: 10 }, start));
  expect(compile.mock.results.filter(({ value }) => value.sql.includes('"entries"'))).toHaveLength(1);
});

describe("a list's name", () => {
  async function named(name) {
    const world = await openWorld();
    const server = world.server();
    return { world, saved: await server.upload(name, 'otter'), ...server };
  }

  test.each(['SINIF 5A', 'iPhone', "Сім'я"])('%s is shown as it was typed, everywhere', async (name) => {
    const { world, saved, channel, admin, run } = await named(name);
    const [suggestion] = await admin.autocomplete(channel, 'start', { category: '' });
    const { board } = await world.game({ category: suggestion.value }, channel);
    const replies = [saved, await run('words list'), await run('settings', { category: suggestion.value })];
    for (const text of [suggestion.name, board.embeds[0].title, ...replies.map((reply) => reply.text)]) {
      expect(text).toContain(name);
    }
  });

  test('follows a new upload', async () => {
    const { run, upload } = await named('sinif 5a');
    await upload('SINIF 5A', 'heron');
    expect((await run('words list')).text).toMatch(/^\*\*SINIF 5A\*\* .* 1 answer$/);
  });

  test('is kept by an edit, and taken from the form of a new list', async () => {
    const { admin, run } = await named('SINIF 5A');
    for (const name of ['sinif 5a', 'SINIF 6B']) await admin.submit(await run('words edit', { name }), 'heron');
    await answers(await run('words list'), /SINIF 5A.*SINIF 6B/s);
  });
});
