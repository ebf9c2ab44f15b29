import { describe, expect, test } from 'vitest';
import { answersPrivately, nextBoard, solve } from '../support/party.ts';
import { fixture } from '../support/released.ts';
import { DATABASES } from '../support/scratch.ts';
import { says } from '../support/world.ts';
import { reopen } from './reopen.ts';

const FORMAT_6 = fixture(6);

describe.each(DATABASES)('%s: format 6', (database) => {
  test('a tie-break is for the tied', async () => {
    const { cy, channel } = await reopen(FORMAT_6, database);
    await nextBoard(cy, channel, /Next round/);
    await answersPrivately(await cy.guess(channel, 'e'), /only the players who tied/);
  });

  test('a match that has given way is redrawn after a block', async () => {
    const { ann, bo, channel, finished } = await reopen(FORMAT_6, database);
    await ann.run(channel, 'admin block', { member: bo });
    await says(finished, /ann wins/);
  });

  test("a forgotten setter's challenge goes when it ends", async () => {
    const { world, ann, challenge } = await reopen(FORMAT_6, database);
    await solve(ann, challenge, 'marmalade');
    await expect.poll(() => world.everythingStored()).not.toContain('marmalade');
  });

  test('a solo run keeps what was solved and lost', async () => {
    const { ann, solo } = await reopen(FORMAT_6, database);
    await solve(ann, solo, 'squirrel');
    await says(solo, '2 of 3 solved');
    await ann.press(solo, /Next word/);
    await says(solo, 'digs');
  });
});
