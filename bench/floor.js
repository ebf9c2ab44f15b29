// The baseline: the least that a discord.js bot can do for a press. One update of the usual size; no rules, no storage.
import { Client, GatewayIntentBits, Options } from 'discord.js';

const row = (components) => ({ type: 1, components });
const button = (label) => ({ type: 2, style: 2, label, custom_id: `letter:${label}` });
const menu = {
  type: 3,
  custom_id: 'more',
  options: [...'JKQVXZ', 'Solve', 'Hint'].map((label) => ({ label, value: label })),
};
const board = {
  embeds: [
    { title: 'Hangman', description: `\`\`\`\n${'  |      \n'.repeat(6)}\n${'_ '.repeat(12)}\n\`\`\`\n7 lives left` },
  ],
  components: [...['ABCDE', 'FGHIL', 'MNOPR', 'STUWY'].map((labels) => row([...labels].map(button))), row([menu])],
};
const category = { type: 3, name: 'category', description: 'Category' };
const start = { type: 1, name: 'start', description: 'Start', options: [category] };

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
  makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
});
client.on('interactionCreate', (interaction) =>
  interaction.isCommand() ? interaction.reply(board) : interaction.update(board),
);
client.once('clientReady', () =>
  client.application.commands.set([{ name: 'hangman', description: 'Hangman', options: [start] }]),
);
await client.login(process.env.DISCORD_TOKEN);
