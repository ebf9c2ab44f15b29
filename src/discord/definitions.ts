import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPutAPIApplicationCommandsJSONBody,
} from 'discord.js';
import type { Parent } from './command.ts';
import { COMMANDS } from './commands/index.ts';
import { described } from './options.ts';

const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Subcommand, SubcommandGroup } = ApplicationCommandOptionType;

function subcommandsOf(parent: Parent) {
  return COMMANDS.filter((command) => command.parent === parent).map(({ name, options }) => ({
    type: Subcommand as typeof Subcommand,
    name,
    ...described(`about.${name}`),
    options: Object.entries(options).map(([option, { json }]) => ({ name: option, ...json })),
  }));
}

/** The commands as Discord registers them. */
export const DEFINITIONS: RESTPutAPIApplicationCommandsJSONBody = [
  {
    name: 'hangman',
    ...described('about.hangman'),
    contexts: [Guild, BotDM, PrivateChannel],
    integration_types: [GuildInstall, UserInstall],
    options: subcommandsOf('hangman'),
  },
  {
    name: 'hangman-admin',
    ...described('about.admin'),
    contexts: [Guild],
    integration_types: [GuildInstall],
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
