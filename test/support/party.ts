// Steps that tests of group play share.
import assert from 'node:assert/strict';
import { expect } from 'vitest';
import type { Channel, Message } from './model.ts';
import type { Answered, Player } from './player.ts';
import { boardIn, publicMessagesIn, textOf } from './screen.ts';
import { answers, says } from './world.ts';

/** Presses a control of the channel's board, and gives the board that follows it. */
export async function nextBoard(player: Player, channel: Channel, label: RegExp): Promise<Message> {
  const last = boardIn(channel);
  await player.press(channel, label);
  await expect.poll(() => boardIn(channel) !== last).toBe(true);
  return boardIn(channel) ?? assert.fail();
}

/** Solves a board through its form, and waits for the ending. */
export async function solve(player: Player, place: Channel | Message, answer: string): Promise<void> {
  await player.submit(await player.press(place, /Solve/), answer);
  await says(place, /won/);
}

export async function forget(player: Player, channel: Channel): Promise<Message> {
  const confirmation = (await player.run(channel, 'forget')).original ?? assert.fail();
  await player.press(confirmation, /Delete/);
  await says(confirmation, /is deleted/);
  return confirmation;
}

export async function answersPrivately(interaction: Answered, pattern: RegExp | string): Promise<void> {
  await answers(interaction, pattern);
  expect(interaction.replies.filter((reply) => !reply.isPrivate)).toEqual([]);
}

/** All that everyone in the channel can read now. */
export const publicTextIn = (channel: Channel): string => publicMessagesIn(channel).map(textOf).join('\n');
