import {
  type APIApplication,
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

const FOR_PLAYERS = { name: 'hangman', ...described('about.hangman'), options: subcommandsOf('hangman') };

const FOR_ADMINS = {
  name: 'hangman-admin',
  ...described('about.admin'),
  contexts: [Guild],
  integration_types: [GuildInstall],
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  options: [
    ...subcommandsOf('hangman-admin'),
    {
      type: SubcommandGroup as typeof SubcommandGroup,
      name: 'words',
      ...described('about.words'),
      options: subcommandsOf('hangman-admin words'),
    },
  ],
};

/** The commands as Discord registers them. They may name only the ways of installing that the application allows. */
export function definitionsFor(application: APIApplication): RESTPutAPIApplicationCommandsJSONBody {
  const allowed = application.integration_types_config ?? { [GuildInstall]: {} };
  const integration_types = [GuildInstall, UserInstall].filter((type) => type in allowed);
  const contexts = UserInstall in allowed ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM];
  return [{ ...FOR_PLAYERS, contexts, integration_types }, ...(GuildInstall in allowed ? [FOR_ADMINS] : [])];
}
