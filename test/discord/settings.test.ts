import { describe, expect, test } from 'vitest';
import { DATABASES } from '../support/scratch.ts';
import { answers, openWorld, shows } from '../support/world.ts';

test('only the admin command asks for Manage Server', async () => {
  const { discord } = await openWorld();
  const permissions = discord.routes.commands.map((command) => [command.name, command.default_member_permissions]);
  expect(Object.fromEntries(permissions)).toEqual({ hangman: null, 'hangman-admin': String(1 << 5) });
});

describe.each(DATABASES)('%s', (database) => {
  async function configured() {
    const world = await openWorld({ database });
    const server = world.server();
    await server.upload('club', 'otter');
    await server.run('settings', { category: 'club', lives: 9, language: 'fr' });
    return { world, ...server };
  }

  test('the settings are the defaults of a new game, after a restart too', async () => {
    const { world, channel, admin } = await configured();
    await world.restart();
    await admin.run(channel, 'start');
    await shows(channel, '_____ 9');
  });

  test('a default category that is gone falls back to general, and the other settings stay', async () => {
    const { run } = await configured();
    await run('words remove', { name: 'club' });
    const shown = await run('settings');
    for (const setting of ['Français', 'Lives: 9', 'Category: General']) await answers(shown, setting);
  });
});

test('an unknown category saves none of the settings given with it', async () => {
  const world = await openWorld();
  const { channel, run } = world.server();
  await answers(await run('settings', { category: 'nowhere', lives: 3 }), /no such category/);
  await world.game({}, channel);
  await shows(channel, '_____ 7');
});
