import {
  type APIInteraction,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';

const { Administrator, ManageGuild, ManageMessages } = PermissionFlagsBits;
const { ViewChannel, EmbedLinks, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export const INVITE_PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks;

/** Whether the bot is absent, and the app is there only through a user's own install. */
export function isGuest({ context, guild_id, authorizing_integration_owners: owners }: APIInteraction): boolean {
  if (!guild_id) return context === InteractionContextType.PrivateChannel;
  return UserInstall in owners && !(GuildInstall in owners);
}

const sendingIn = ({ channel }: APIInteraction) =>
  channel && THREADS.includes(channel.type) ? SendMessagesInThreads : SendMessages;

/** Whether the bot may post an embed there under its own name. */
export function canPostIn(raw: APIInteraction): boolean {
  if (isGuest(raw)) return false;
  if (!raw.guild_id) return true;
  const needed = ViewChannel | EmbedLinks | sendingIn(raw);
  return (BigInt(raw.app_permissions) & needed) === needed;
}

const memberMay = ({ member }: APIInteraction, anyOf: bigint) =>
  (BigInt(member?.permissions ?? 0) & (Administrator | anyOf)) !== 0n;

export const isModerator = (raw: APIInteraction): boolean => memberMay(raw, ManageGuild | ManageMessages);

/** A member who may not send messages there can still press buttons and submit forms. */
export const isMuted = (raw: APIInteraction): boolean => Boolean(raw.member) && !memberMay(raw, sendingIn(raw));
