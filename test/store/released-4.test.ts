import { describe, expect, test } from 'vitest';
import { answersPrivately } from '../support/party.ts';
import { fixture } from '../support/released.ts';
import { DATABASES } from '../support/scratch.ts';
import { textOf } from '../support/screen.ts';
import { says } from '../support/world.ts';
import { reopen } from './reopen.ts';

const FORMAT_4 = fixture(4);

describe.each(DATABASES)('%s: format 4', (database) => {
  test('a list keeps its lock', async () => {
    const { bo, betweenRounds } = await reopen(FORMAT_4, database);
    await answersPrivately(await bo.press(betweenRounds, /Next round/), /locked/);
  });

  test("a match on a locked list is its host's", async () => {
    const { bo, channel } = await reopen(FORMAT_4, database, 600_000);
    await answersPrivately(await bo.run(channel, 'stop'), /only a moderator/);
  });

  test('a list keeps its name as it was typed', async () => {
    const { world, channel } = await reopen(FORMAT_4, database);
    await world.player({ isModerator: true }).press(channel, /Next round/);
    await says(channel, 'SINIF 5A · Round 2/2');
  });

  test('a board explains its pause until the next move', async () => {
    const { bo, paused } = await reopen(FORMAT_4, database, 2000);
    await bo.press(paused, 'e');
    await says(paused, 'bo found');
    expect(textOf(paused)).not.toContain('Tap again');
  });
});
