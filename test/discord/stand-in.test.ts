// The stand-in's own faults and limits, which other tests take on trust.
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { FakeDiscord } from '../support/fake-discord.ts';
import { APP, TOKEN } from '../support/ids.ts';
import { commandProblems, messageProblems, modalProblems, suggestionProblems } from '../support/limits.ts';
import { interactionJson } from '../support/payloads.ts';
import { Player } from '../support/player.ts';
import { maskOf, triedOn } from '../support/screen.ts';

const text = (length) => 'x'.repeat(length);
const command = (name, options) => ({ name, description: 'About', options });

async function open(channelOptions) {
  const discord = await FakeDiscord.start();
  onTestFinished(() => discord.close());
  const channel = discord.channel(channelOptions);
  const headers = { authorization: `Bot ${TOKEN}` };
  const send = (method, path, body) =>
    fetch(`${discord.apiUrl}/v10${path}`, { method, headers, body: JSON.stringify(body) });
  const read = async (...request) => (await send(...request)).json();
  const messages = `/channels/${channel.id}/messages`;
  const post = (content) => send('POST', messages, { content });
  return {
    discord,
    channel,
    send,
    read,
    messages,
    post,
    contents: () => channel.messages.map(({ content }) => content),
  };
}

test('a lost request has no effect', async () => {
  const { discord, post, contents } = await open();
  const fault = discord.lose(/^POST/);
  post('lost').catch(() => {});
  await expect.poll(() => fault.hits).toBe(1);
  await post('kept');
  expect(contents()).toEqual(['kept']);
});

test.each([
  ['arrival', ['second', 'first']],
  ['receipt', ['first', 'second']],
])('a late %s leaves messages in the order %s', async (leg, order) => {
  const { discord, post, contents } = await open();
  let release;
  const fault = discord.delay(/^POST/, {
    [leg]: new Promise((resolve) => {
      release = resolve;
    }),
  });
  const first = post('first');
  await expect.poll(() => fault.hits).toBe(1);
  release(await post('second'));
  await first;
  expect(contents()).toEqual(order);
});

test.each([
  [false, { 'x-ratelimit-scope': 'user', 'x-ratelimit-remaining': '0' }],
  [true, { 'x-ratelimit-scope': 'global', 'x-ratelimit-global': 'true' }],
])("a limit with isGlobal %s has Discord's headers", async (isGlobal, expected) => {
  const { discord, send } = await open();
  discord.limit(/gateway\/bot/, { seconds: 60, isGlobal });
  const { status, headers } = await send('GET', '/gateway/bot');
  expect({ status, ...Object.fromEntries(headers) }).toMatchObject({ status: 429, 'retry-after': '60', ...expected });
});

test('no header says how long a connection is kept', async () => {
  const { post } = await open();
  expect((await post('hello')).headers.has('keep-alive')).toBe(false);
});

test('a resume address that is down answers 503', async () => {
  const { gateway } = (await open()).discord;
  gateway.isResumeDown = true;
  const [error] = await once(new WebSocket(`${gateway.url}/resume`), 'error');
  expect(error.message).toContain('503');
});

test('a view-only channel refuses posts, and an edit there loses the embed', async () => {
  const { channel, read, messages } = await open();
  const body = { embeds: [{ title: 'Board' }] };
  const { id } = await read('POST', messages, body);
  channel.isViewOnly = true;
  expect((await read('POST', messages, body)).code).toBe(50013);
  expect((await read('PATCH', `${messages}/${id}`, body)).embeds).toEqual([]);
});

test("a channel's messages come newest first", async () => {
  const { post, read, messages } = await open();
  for (const content of 'abc') await post(content);
  expect((await read('GET', `${messages}?limit=2`)).map(({ content }) => content)).toEqual(['c', 'b']);
});

test('commands are kept by place, and keep their ids', async () => {
  const { channel, read } = await open();
  const inServer = `/applications/${APP}/guilds/${channel.guildId}/commands`;
  const [{ id }] = await read('PUT', inServer, [command('one')]);
  await read('PUT', inServer, [command('two'), command('one')]);
  expect(await read('GET', inServer)).toMatchObject([{ name: 'two' }, { name: 'one', id }]);
  expect(await read('GET', `/applications/${APP}/commands`)).toEqual([]);
});

test.each([
  [false, 2],
  [true, 0],
])("a guest place with inServer %s has context %i, and the player's installation alone", async (inServer, context) => {
  const { discord } = await open();
  const player = new Player(discord);
  const payload = interactionJson({ deed: { type: 2 }, player, channel: discord.guestChannel({ inServer }) });
  expect([payload.context, payload.authorizing_integration_owners]).toEqual([context, { 1: player.id }]);
});

test.each([
  ['embed title', () => messageProblems({ embeds: [{ title: text(257) }] })],
  ['embed footer', () => messageProblems({ embeds: [{ footer: { text: text(2049) } }] })],
  ['in total', () => messageProblems({ embeds: [{ description: text(4000) }, { description: text(2001) }] })],
  ['button label', () => messageProblems({ components: [{ type: 1, components: [{ type: 2, custom_id: 'a' }] }] })],
  ['modal title', () => modalProblems({ custom_id: 'a', title: text(46), components: [{ type: 10, content: 'a' }] })],
  ['choice name', () => suggestionProblems([{ name: text(101), value: 'a' }])],
  ['invalid name', () => commandProblems([command('Upper')])],
  ['required', () => commandProblems([command('a', [command('b'), { ...command('c'), required: true }])])],
])('a broken limit is named: %s', (name, problems) => {
  expect(problems()).toEqual([expect.stringContaining(name)]);
});

test.each(['J _ _ _   _ _ 2', 'J _ _ _ (4)\n\n_ _ 2 (2)', 'J _ _ …\n_\n\n_ _ 2\n4, 2', 'J _ _ _\n\n_ _ 2\n(4, 2)'])(
  'the mask is read from %j',
  (mask) => {
    expect(maskOf({ content: `\`\`\`\n+---+\n|\n=====\n\n${mask}\n\`\`\``, embeds: [] })).toBe('j_____2');
  },
);

test.each(['Found: A L\nMissed: Z', 'Found: A L     Wrong: Z'])('the tried letters are read from %j', (lists) => {
  expect(triedOn({ content: `${lists}\nAnn found L`, embeds: [] })).toEqual(['a', 'l', 'z']);
});
