import { RequestMethod, Routes } from 'discord.js';
import { messageOf, SetupError } from '../support/errors.ts';
import { type Api, isPassing, persistently } from './api.ts';
import { COMMANDS } from './commands.ts';
import { INVITE_PERMISSIONS } from './webhook.ts';

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

export async function registerCommands(api: Api, applicationId: string, guildId: string | undefined): Promise<void> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  try {
    await persistently(() => api.asBot(RequestMethod.Put, route, { body: COMMANDS }));
  } catch (error) {
    const fix =
      guildId && !isPassing(error)
        ? `Set DISCORD_GUILD_ID to a server that the bot is in, or invite it there: ${inviteLink(applicationId)}`
        : 'Try again later.';
    throw new SetupError(`Discord did not register the commands (${messageOf(error)}). ${fix}`);
  }
}
