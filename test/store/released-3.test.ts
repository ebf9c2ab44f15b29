import { describe, expect, test } from 'vitest';
import { solve } from '../support/party.ts';
import { fixture } from '../support/released.ts';
import { DATABASES } from '../support/scratch.ts';
import { textOf } from '../support/screen.ts';
import { answers, says } from '../support/world.ts';
import { reopen } from './reopen.ts';

const FORMAT_3 = fixture(3);

describe.each(DATABASES)('%s: format 3', (database) => {
  const released = (laterMs) => reopen(FORMAT_3, database, laterMs);

  test('a match keeps its points, and what its misses cost', async () => {
    const { world, channel } = await released();
    await world.player({ isModerator: true }).run(channel, 'stop');
    await says(channel, /stopped.*Ann\D*7 points.*Bo\D*6 points/s);
  });

  test("a game in an alphabet alone keeps its letters and its sentences' language", async () => {
    const { bo, swedish } = await released();
    await bo.press(swedish, 'n');
    await says(swedish, /Galgenmännchen.*_ _ Ö _ N/s);
  });

  test('the gallows stay off', async () => {
    const { bo, swedish } = await released();
    await bo.press(swedish, 'n');
    expect(textOf(swedish)).not.toContain('+---');
  });

  test('an unranked game books nothing', async () => {
    const { world, unranked } = await released();
    const cy = world.player();
    await solve(cy, unranked, 'happy');
    await answers(await cy.run(unranked.channel, 'stats'), /\b0 points/);
  });

  test('a former board that was owed its deletion goes', async () => {
    const { former, moved } = await released(60_000);
    await expect.poll(() => [former.isDeleted, moved.isDeleted]).toEqual([true, undefined]);
  });
});
