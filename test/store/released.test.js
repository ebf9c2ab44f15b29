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

test('released data opens whole, and the controls already posted still work', async () => {
  const world = await openWorld({ boot: false });
  restore(world.env.DATABASE_URL);
  const channel = world.discord.channel({ id: place.id, guildId: world.discord.gateway.addGuild(place.guildId) });
  const [ended, live, daily] = messages.map((message) => ({ ...message, channel, versions: [] }));
  channel.messages.push(ended, live, daily);
  world.time = time;
  await world.boot();
  const player = world.player({ id: playerId });
  await player.press(live, 'o');
  await player.press(live, 'z');
  await shows(live, 'ott__ 7');
  await player.submit(await player.press(live, /Solve/), 'otter');
  await says(live, /river mammal.*streak: 2 games/s);
  await answers(await player.run(channel, 'stats'), /10 points/);
  await answers(await player.press(daily, /Share/), /streak: 1 day/);
  await answers(await player.press(ended, /Play again/), /Club · Easy.*9 lives left/s);
  expect(channel.messages.filter((message) => message.isDeleted)).toEqual([]);
});
