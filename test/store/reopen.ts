import { restore } from '../support/released.ts';
import { openWorld } from '../support/world.ts';

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));

/** Boots on a fixture of format 2 or later. Gives its players and its messages by their names there. */
export async function reopen(fixture, database, laterMs = 0) {
  const world = await openWorld({ database, boot: false });
  const { discord } = world;
  await restore(world.env.DATABASE_URL, fixture);
  const guildId = discord.gateway.addGuild(fixture.guildId);
  for (const { id, isGuest } of fixture.channels) {
    Object.assign(discord.channel({ id, guildId: isGuest ? null : guildId }), { isGuest, isHidden: isGuest });
  }
  const messages = mapValues(fixture.messages, ({ channelId, ...posted }) => {
    const message = { ...posted, channel: discord.routes.channels.get(channelId), versions: [] };
    message.channel.messages.push(message);
    return message;
  });
  world.time = fixture.time + laterMs;
  await world.boot();
  const players = mapValues(fixture.players, (id, name) => world.player({ id, name }));
  return { world, channel: messages.betweenRounds.channel, ...players, ...messages };
}
