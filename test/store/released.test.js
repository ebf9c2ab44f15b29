import { readFileSync } from 'node:fs';
import Libsql from 'libsql';
import { expect, test } from 'vitest';
import { answers, openWorld, says, shows } from '../support/world.ts';

// A database and its posted messages, as a release left them. The file is never edited: a new format adds another.
const {
  time,
  schema,
  tables,
  channel: place,
  playerId,
  messages,
} = JSON.parse(readFileSync('test/fixtures/format-1.json', 'utf8'));

function restore(path) {
  const db = new Libsql(path);
  db.exec(schema);
  for (const [table, rows] of Object.entries(tables)) {
    for (const row of rows) {
      const values = Object.values(row);
      db.prepare(`insert into ${table} (${Object.keys(row)}) values (${values.map(() => '?')})`).run(values);
    }
  }
}

async function released() {
  const world = await openWorld({ boot: false });
  restore(world.env.DATABASE_URL);
  const channel = world.discord.channel({ id: place.id, guildId: world.discord.gateway.addGuild(place.guildId) });
  const [ended, live, daily] = messages.map((message) => ({ ...message, channel, versions: [] }));
  channel.messages.push(ended, live, daily);
  world.time = time;
  await world.boot();
  return { world, channel, ended, live, daily, player: world.player({ id: playerId }) };
}

async function solved() {
  const scene = await released();
  const { player, live } = scene;
  await player.submit(await player.press(live, /Solve/), 'otter');
  await says(live, /won/);
  return scene;
}

test("a running game's buttons and menu still work", async () => {
  const { player, live } = await released();
  await player.press(live, 'o');
  await player.press(live, 'z');
  await shows(live, 'ott__ 7');
});

test('a running game keeps its meaning', async () => {
  await says((await solved()).live, /river mammal/);
});

test("a channel's streak goes on", async () => {
  await says((await solved()).live, /streak: 2 games/);
});

test("a player's points are added to", async () => {
  const { channel, player } = await solved();
  await answers(await player.run(channel, 'stats'), /10 points/);
});

test('a finished daily game can still be shared, with its streak', async () => {
  const { player, daily } = await released();
  await answers(await player.press(daily, /Share/), /streak: 1 day/);
});

test("an old ending's Play again starts a like game, on an uploaded list", async () => {
  const { channel, player, ended } = await solved();
  await answers(await player.press(ended, /Play again/), /Club · Easy/);
  await says(channel, /9 lives left/);
});

test('no posted message is taken for a stray one', async () => {
  const { world, channel, player, ended, daily } = await solved();
  await player.press(daily, /Share/);
  await player.press(ended, /Play again/);
  await world.discord.quiet();
  expect(channel.messages.filter((message) => message.isDeleted)).toEqual([]);
});
