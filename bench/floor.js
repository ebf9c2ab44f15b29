// The baseline: the least that a discord.js bot can do for a press. One update of the usual size; no rules, no storage.
import { board, client } from './bare-client.js';

client.on('interactionCreate', (interaction) =>
  interaction.isCommand() ? interaction.reply(board) : interaction.update(board),
);
await client.login(process.env.DISCORD_TOKEN);
