import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../src/game/calendar.ts';
import { answersPrivately, nextBoard, solve } from '../support/party.ts';
import { fixture } from '../support/released.ts';
import { DATABASES } from '../support/scratch.ts';
import { answers, says, shows } from '../support/world.ts';
import { reopen } from './reopen.ts';

const FORMAT_2 = fixture(2);

describe.each(DATABASES)('%s: format 2', (database) => {
  const released = (laterMs) => reopen(FORMAT_2, database, laterMs);

  test('a match goes on to its winner, with its earlier points and names', async () => {
    const { world, channel } = await released();
    const cy = world.player({ name: 'Cy' });
    await solve(cy, await nextBoard(cy, channel, /Next round/), 'otter');
    await says(channel, /Round 3\/3.*Ann\D*7 points.*Cy\D*7 points.*Bo\D*3 points/s);
  });

  test('a running game is scored by the rules of today', async () => {
    const { world, withClue } = await released();
    await solve(world.player(), withClue, 'otter');
    await says(withClue, /Bo found T · 1 point/);
  });

  test('a running game keeps its moves, names and clue', async () => {
    const { world, withClue } = await released();
    await world.player().press(withClue, 'z');
    await shows(withClue, '_tt__ 7');
    await says(withClue, /river mammal.*Bo.*Ann[^\n]*UTTER/s);
  });

  test('Bring board here moves its board', async () => {
    const { bo, typed, withClue } = await released();
    await answers(await bo.press(typed, /Bring/), '_ T T _ _');
    await expect.poll(() => withClue.isDeleted).toBe(true);
  });

  test("Play again starts a like game, on the server's list", async () => {
    const { bo, ended, withClue } = await released();
    await solve(bo, withClue, 'otter');
    await answers(await bo.press(ended, /Play again/), /Club · Easy.*5 lives left.*river mammal/s);
  });

  test('scores keep their names', async () => {
    const { world, channel } = await released();
    await answers(await world.player().run(channel, 'leaderboard'), /Bo\D*13 points.*Ann\D*7 points/s);
  });

  test("a reset's confirmation clears its own member", async () => {
    const { world, channel, resetBo } = await released();
    await world.player().press(resetBo, /Reset/);
    await says(resetBo, /cleared/);
    expect((await world.player().run(channel, 'leaderboard')).text.match(/\b(Ann|Bo)\b/g)).toEqual(['Ann']);
  });

  test('a block holds', async () => {
    const { pest, withClue } = await released();
    await answersPrivately(await pest.press(withClue, 'o'), /blocked/);
  });

  test('a daily result stays shared', async () => {
    const { ann, daily } = await released();
    await answersPrivately(await ann.press(daily, /Share/), /already shared/);
  });

  test("a shared result's button opens that day's word", async () => {
    const { bo, shared } = await released();
    const { original } = await bo.press(shared, /Play today/);
    await solve(bo, original, 'happy');
  });

  test('an ending that was owed is drawn', async () => {
    await says((await released(60_000)).owed, /won.*Bo/s);
  });

  test("a guest's game is played to its end, and leaves nothing 2 days later", async () => {
    const { world, ann, asGuest } = await released();
    await solve(ann, asGuest, 'happy');
    await world.bot.stop();
    world.time += 2 * DAY_MS;
    await (await world.boot()).stop();
    expect(await world.everythingStored()).not.toContain(asGuest.channel.id);
  });
});
