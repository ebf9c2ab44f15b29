import { expect, test } from 'vitest';
import { DATABASES } from '../support/scratch.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

async function openServer(options) {
  const world = await openWorld(options);
  const [channel, admin] = [world.discord.channel(), world.player()];
  const run = (path, values) => admin.run(channel, `admin ${path}`, values);
  const upload = (name, contents, claims) => run('words add', { name, file: world.discord.attach(contents, claims) });
  return { world, channel, admin, run, upload };
}

test.each(DATABASES)('%s: a list is uploaded, played, exported and removed, by its server alone', async (database) => {
  const { world, channel, admin, run, upload } = await openServer({ database });
  await answers(
    await upload('Club', 'Word;Clue\nOtter;=[a](b)\nx;\n'),
    /Saved \*\*club.*semicolons.*Line 3.*fewer than 2/s,
  );
  await run('settings', { category: 'club', lives: 9, language: 'fr' });
  await world.restart();
  expect(await admin.suggestions(channel, 'start', { category: 'clu' })).toEqual(['club']);
  expect(await admin.suggestions(world.discord.channel(), 'start', { category: 'clu' })).toEqual([]);
  await admin.run(channel, 'start');
  await shows(channel, '_____ 9');
  await admin.guess(channel, 'otter');
  await says(channel, '=\\[a\\](b)');
  expect(`${(await run('words export', { name: 'club' })).original.files[0]}`).toBe(
    "\ufeffword,clue\nOtter,'=[a](b)\n",
  );
  await answers(await run('words list'), /club.*English · 1 answer/);
  await answers(await run('words remove', { name: 'club' }), /Removed/);
  await answers(await run('words remove', { name: 'club' }), /no list of that name/);
  await answers(await run('settings'), /Français\nLives: 9\nCategory: General/);
});

test('a failed upload names its cause and leaves the old list whole', async () => {
  const { world, channel, run, upload } = await openServer();
  await upload('club', 'otter');
  world.discord.requests.length = 0;
  await answers(await upload('club', 'pear', { size: 2 ** 20 + 1 }), /1 MiB/);
  expect(world.discord.requests.join()).not.toContain('attachments');
  await answers(await upload('club', 'pear\n'.repeat(300_000), { size: 5 }), /1 MiB/);
  await answers(await upload('club', '\0\0\x01\x02 a workbook'), /not a text file/);
  await answers(await upload('club', 'shit'), /Nothing was saved.*obscenity/s);
  world.discord.fail(/attachments/);
  await answers(await upload('club', 'pear'), /could not be downloaded/);
  for (const name of ['Random', 'animals']) await answers(await upload(name, 'pear'), /built-in/);
  await answers(await upload('@everyone', 'pear'), /name of 1 to 32/);
  await answers(await run('settings', { category: 'nowhere', lives: 3 }), /no such category/);
  await world.game({ category: 'club' }, channel);
  await shows(channel, '_____ 7');
});

test('a server has 10 uploads a minute and 25 lists', async () => {
  const { world, upload } = await openServer();
  world.time = Date.now();
  for (let count = 1; count <= 25; count++) {
    await answers(await upload(`list ${count}`, 'otter'), /Saved/);
    if (count % 10 > 0) continue;
    world.time += 59_999;
    await answers(await upload('early', 'otter'), /10 uploads a minute/);
    world.time += 1;
  }
  await answers(await upload('one more', 'otter'), /25 lists/);
  await answers(await upload('list 1', 'beaver'), /Saved/);
});

test('a long report comes as a file', async () => {
  const { upload } = await openServer();
  const { original } = await upload('club', `otter\n${'x\n'.repeat(300)}`);
  expect(`${original.files[0]}`.split('\n')).toHaveLength(300);
});

test('only the admin command asks for Manage Server', async () => {
  const { discord } = await openWorld();
  const permissions = discord.routes.commands.map((command) => [
    command.name,
    command.default_member_permissions ?? null,
  ]);
  expect(Object.fromEntries(permissions)).toEqual({ hangman: null, 'hangman-admin': String(1 << 5) });
});

test('two servers with lists of one name each play their own', async () => {
  const world = await openWorld();
  for (const [answer, blank] of [
    ['otter', '_____ 7'],
    ['porcupine', '_________ 7'],
  ]) {
    const channel = world.discord.channel();
    await world.player().run(channel, 'admin words add', { name: 'club', file: world.discord.attach(answer) });
    await world.game({ category: 'club' }, channel);
    await shows(channel, blank);
  }
});
