export const APP = '900000000000000001';
export const TOKEN = `${Buffer.from(APP).toString('base64url')}.standin.${'x'.repeat(38)}`;
export const BOT_USER = { id: APP, username: 'Hangman', discriminator: '0', bot: true };

const DISCORD_EPOCH = 1420070400000;
let lastMs = 0;

export function snowflake() {
  lastMs = Math.max(lastMs + 1, Date.now());
  return String(BigInt(lastMs - DISCORD_EPOCH) << 22n);
}

export const shardOf = (guildId, count) => (guildId ? Number((BigInt(guildId) >> 22n) % BigInt(count)) : 0);
