import { ChannelType, PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { isMuted } from '../../src/discord/transport/permissions.ts';
import { answersPrivately, publicTextIn } from '../support/party.ts';
import { openWorld, shows } from '../support/world.ts';

const { Administrator, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;

test("a muted member's wrong word costs a life, but is not shown", async () => {
  const world = await openWorld();
  const [{ channel }, muted] = [await world.game(), world.player({ isMuted: true })];
  await muted.submit(await muted.press(channel, /Solve/), 'psst x');
  await shows(channel, '_____ 6');
  expect(publicTextIn(channel)).not.toMatch(/psst/i);
});

test('a muted member gets no challenge form', async () => {
  const world = await openWorld();
  await answersPrivately(await world.player({ isMuted: true }).run(world.discord.channel(), 'challenge'), /can't send/);
});

test('a challenge form that was opened before the mute is given back', async () => {
  const world = await openWorld();
  const setter = world.player();
  const form = await setter.run(world.discord.channel(), 'challenge');
  setter.permissions = 0n;
  await answersPrivately(await setter.submit(form, 'walnut', 'Still talking'), /can't send.*Still talking/s);
});

test.each([
  ['Send Messages does not count in a thread', ChannelType.PublicThread, SendMessages, true],
  ['Send Messages in Threads does', ChannelType.PublicThread, SendMessagesInThreads, false],
  ['but not in a channel', ChannelType.GuildText, SendMessagesInThreads, true],
  ['an administrator is never muted', ChannelType.GuildText, Administrator, false],
])('%s', (_, type, permissions, muted) => {
  expect(isMuted({ channel: { type }, member: { permissions: String(permissions) } })).toBe(muted);
});
