import { randomBytes } from 'node:crypto';
import type { APIUser, Snowflake } from 'discord.js';

export const APP = '900000000000000001';
export const TOKEN = `${Buffer.from(APP).toString('base64url')}.standin.${'x'.repeat(38)}`;
export const BOT_USER: APIUser = {
  id: APP,
  username: 'Hangman',
  global_name: null,
  discriminator: '0',
  avatar: null,
  bot: true,
};

const DISCORD_EPOCH = 1420070400000;
let lastId = 0n;

/** Unique and rising, with the time of its making in it. */
export function snowflake(): Snowflake {
  const firstOfThisMs = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
  lastId = firstOfThisMs > lastId ? firstOfThisMs : lastId + 1n;
  return String(lastId);
}

export const timeOf = (id: Snowflake) => new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH).toISOString();

export const interactionToken = () => randomBytes(24).toString('hex');

export const shardOf = (guildId: Snowflake | undefined, count: number) =>
  guildId ? Number((BigInt(guildId) >> 22n) % BigInt(count)) : 0;
