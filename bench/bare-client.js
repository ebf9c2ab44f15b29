// What both floors share: a fixed board of the usual size, and a client that registers `/hangman start`.
import { Client, GatewayIntentBits, Options } from 'discord.js';

const row = (components) => ({ type: 1, components });
const button = (label) => ({ type: 2, style: 2, label, custom_id: `letter:${label}` });
const menu = {
  type: 3,
  custom_id: 'more',
  options: [...'JKQVXZ', 'Solve', 'Hint'].map((label) => ({ label, value: label })),
};
export const board = {
  embeds: [
    { title: 'Hangman', description: `\`\`\`\n${'  |      \n'.repeat(6)}\n${'_ '.repeat(12)}\n\`\`\`\n7 lives left` },
  ],
  components: [...['ABCDE', 'FGHIL', 'MNOPR', 'STUWY'].map((labels) => row([...labels].map(button))), row([menu])],
};
const category = { type: 3, name: 'category', description: 'Category' };
const start = { type: 1, name: 'start', description: 'Start', options: [category] };

export const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
  makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
});
client.once('clientReady', () =>
  client.application.commands.set([{ name: 'hangman', description: 'Hangman', options: [start] }]),
);
