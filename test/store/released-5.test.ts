import { describe, expect, test } from 'vitest';
import { answersPrivately, nextBoard, solve } from '../support/party.ts';
import { fixture } from '../support/released.ts';
import { DATABASES } from '../support/scratch.ts';
import { textOf } from '../support/screen.ts';
import { answers, says } from '../support/world.ts';
import { reopen } from './reopen.ts';

const FORMAT_5 = fixture(5);

describe.each(DATABASES)('%s: format 5', (database) => {
  test('a skipped round is played again', async () => {
    const { world, channel } = await reopen(FORMAT_5, database);
    await nextBoard(world.player({ isModerator: true }), channel, /Next round/);
    await says(channel, 'Round 2/2');
  });

  test("a match on a locked list is its host's", async () => {
    const { bo, channel } = await reopen(FORMAT_5, database, 600_000);
    await answersPrivately(await bo.run(channel, 'stop'), /only a moderator/);
  });

  test('a tied match can have its tie-break', async () => {
    const { world, tied } = await reopen(FORMAT_5, database);
    const host = world.player({ isModerator: true });
    await nextBoard(host, tied.channel, /Tie-break/);
    await answersPrivately(await host.guess(tied.channel, 'e'), /only the players who tied/);
  });

  test('a player who was forgotten during a game stays unnamed', async () => {
    const { ann, running } = await reopen(FORMAT_5, database);
    await solve(ann, running, 'happy');
    expect(textOf(running)).toContain('someone');
  });

  test("today's table keeps its order", async () => {
    const { ann, channel } = await reopen(FORMAT_5, database);
    await answers(await ann.run(channel, 'leaderboard', { period: 'daily' }), /1\.\*\* bo.*2\.\*\* ann/s);
  });

  test('a list keeps its results', async () => {
    const { ann, channel } = await reopen(FORMAT_5, database);
    await answers(await ann.run(channel, 'admin words results', { name: 'prize' }), /planet.*solved 2 of 2/);
  });
});
