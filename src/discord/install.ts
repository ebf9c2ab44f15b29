import {
  ApplicationCommandOptionType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPutAPIApplicationCommandsJSONBody,
  RequestMethod,
  Routes,
} from 'discord.js';
import { messageOf, SetupError } from '../support/errors.ts';
import type { Parent } from './command.ts';
import { COMMANDS } from './commands/index.ts';
import { described } from './options.ts';
import { type Api, isTransient, persistently } from './transport/api.ts';
import { INVITE_PERMISSIONS } from './transport/webhook.ts';

const { Guild, BotDM } = InteractionContextType;
const { Subcommand, SubcommandGroup } = ApplicationCommandOptionType;

function subcommandsOf(parent: Parent) {
  return COMMANDS.filter((command) => command.parent === parent).map(({ name, options }) => ({
    type: Subcommand as typeof Subcommand,
    name,
    ...described(`about.${name}`),
    options: Object.entries(options).map(([option, { json }]) => ({ name: option, ...json })),
  }));
}

const DEFINITIONS: RESTPutAPIApplicationCommandsJSONBody = [
  { name: 'hangman', ...described('about.hangman'), contexts: [Guild, BotDM], options: subcommandsOf('hangman') },
  {
    name: 'hangman-admin',
    ...described('about.admin'),
    contexts: [Guild],
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    options: [
      ...subcommandsOf('hangman-admin'),
      {
        type: SubcommandGroup,
        name: 'words',
        ...described('about.words'),
        options: subcommandsOf('hangman-admin words'),
      },
    ],
  },
];

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${INVITE_PERMISSIONS}`;
}

export async function registerCommands(api: Api, applicationId: string, guildId: string | undefined): Promise<void> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  try {
    await persistently(() => api.asBot(RequestMethod.Put, route, { body: DEFINITIONS }));
  } catch (error) {
    const fix =
      guildId && !isTransient(error)
        ? `Set DISCORD_GUILD_ID to a server that the bot is in, or invite it there: ${inviteLink(applicationId)}`
        : 'Try again later.';
    throw new SetupError(`Discord did not register the commands (${messageOf(error)}). ${fix}`);
  }
}
