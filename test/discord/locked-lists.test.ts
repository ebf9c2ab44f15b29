import { describe, expect, test } from 'vitest';
import { gate } from '../support/faults.ts';
import { answersPrivately, nextBoard } from '../support/party.ts';
import { DATABASES } from '../support/scratch.ts';
import { boardIn, boardsIn } from '../support/screen.ts';
import { answers, openWorld, says, shows } from '../support/world.ts';

async function locked(database = 'sqlite') {
  const world = await openWorld({ database });
  const server = world.server();
  const type = async (text) => server.admin.submit(await server.run('words edit', { name: 'prize' }), text);
  await type('otter\nbadger');
  await answers(await server.run('words lock', { name: 'Prize' }), /prize is locked/);
  const [host, member] = [world.player({ isModerator: true }), world.player()];
  const start = (player, options?) => player.run(server.channel, 'start', { category: 'prize', ...options });
  return { world, host, member, start, type, ...server };
}

describe.each(DATABASES)('%s: a locked list', (database) => {
  test('cannot be started by a member, who is told why', async () => {
    const { channel, member, start } = await locked(database);
    await answersPrivately(await start(member), /locked/);
    expect(boardIn(channel)).toBeUndefined();
  });

  test('can be started by anyone once it is unlocked', async () => {
    const { channel, member, start, run } = await locked(database);
    await run('words unlock', { name: 'prize' });
    await start(member, { max_length: 5 });
    await shows(channel, '_____ 7');
  });

  test('keeps its lock when it is replaced or edited', async () => {
    const { run, upload, type } = await locked(database);
    await answers(await upload('prize', 'heron'), /replaced/);
    await answers(await type('maple'), /replaced/);
    await answers(await run('words list'), /prize.*locked/);
  });

  test('that is removed during an upload does not come back unlocked', async () => {
    const { world, run, upload } = await locked(database);
    const { opened, open } = gate();
    const download = world.discord.delay(/attachments/, { arrival: opened });
    const uploading = upload('prize', 'heron');
    await expect.poll(() => download.hits).toBe(1);
    await run('words remove', { name: 'prize' });
    open();
    await answers(await uploading, /removed that list.*Nothing was saved/s);
    await answers(await run('words list'), /no lists/);
  });
});

test('a locked list is suggested to moderators alone', async () => {
  const { channel, host, member } = await locked();
  const suggested = (player) => player.suggestions(channel, 'start', { category: 'pri' });
  expect([await suggested(host), await suggested(member)]).toEqual([['prize'], []]);
});

test('a member who mistypes a category is not told of a locked one', async () => {
  const { member, start } = await locked();
  expect((await start(member, { category: 'odd' })).text).toMatch(/Choose from: general/);
});

test.each([
  ['Play again', {}],
  ['Next round', { rounds: 2 }],
])('anyone guesses on a locked list, but only a moderator presses %s', async (label, options) => {
  const { channel, host, member, start } = await locked();
  await start(host, options);
  for (const answer of ['otter', 'badger']) await member.guess(channel, answer);
  await says(channel, /won/);
  await answersPrivately(await member.press(channel, RegExp(label)), /locked/);
  await nextBoard(host, channel, RegExp(label));
  expect(boardsIn(channel)).toHaveLength(2);
});

test.each([
  ['member', /General/],
  ['host', /prize/i],
])('a locked default gives a %s %s', async (who, title) => {
  const scene = await locked();
  await scene.run('settings', { category: 'prize' });
  await scene[who].run(scene.channel, 'start');
  await says(scene.channel, title);
});

test('locking a list that is not there says so', async () => {
  await answers(await (await openWorld()).server().run('words lock', { name: 'odd' }), /no list of that name/);
});

describe.each(DATABASES)('%s: the locked option', (database) => {
  test('locks a new upload from its first moment, and says so', async () => {
    const { world, run } = await locked(database);
    await answers(
      await run('words add', { name: 'new', file: world.discord.attach('heron'), locked: true }),
      /It is locked/,
    );
    await answers(await run('words list'), /new.*locked\n/);
  });

  test.each([
    ['new', 'heron', true, /It is locked/],
    ['prize', undefined, false, /Anyone in this server can play it.*words lock/],
  ])('is carried by the form of the list %s', async (name, text, isLocked, reply) => {
    const { admin, run } = await locked(database);
    await answers(await admin.submit(await run('words edit', { name, locked: isLocked }), text), reply);
  });
});

test('a later choice of columns does not undo a lock', async () => {
  const { world, admin, run } = await locked();
  const { original } = await run('words add', {
    name: 'new',
    file: world.discord.attach('heron|garza'),
    locked: false,
  });
  await run('words lock', { name: 'new' });
  await admin.press(original, /^Answers.*garza/);
  await says(original, /It is locked.*garza → heron/s);
});

test("the longest name leaves room for the lock in a form's id", async () => {
  const { run } = await locked();
  expect((await run('words edit', { name: '𐐀'.repeat(32), locked: true })).modal.custom_id.length).toBeLessThanOrEqual(
    100,
  );
});
