import {
  type APIInteraction,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';

const { ViewChannel, EmbedLinks, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export const INVITE_PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks;

/** Whether the bot is absent, and the app is there only through a user's own install. */
export function isGuest({ context, guild_id, authorizing_integration_owners: owners }: APIInteraction): boolean {
  if (!guild_id) return context === InteractionContextType.PrivateChannel;
  return UserInstall in owners && !(GuildInstall in owners);
}

/** Whether the bot may post an embed there under its own name. */
export function canPostIn(raw: APIInteraction): boolean {
  if (isGuest(raw)) return false;
  if (!raw.guild_id) return true;
  const isThread = raw.channel && THREADS.includes(raw.channel.type);
  const needed = ViewChannel | EmbedLinks | (isThread ? SendMessagesInThreads : SendMessages);
  return (BigInt(raw.app_permissions) & needed) === needed;
}
