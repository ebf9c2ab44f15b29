// The stand-in's records, as Discord would send them.
import {
  type APIAuthorizingIntegrationOwnersMap,
  type APIInteraction,
  type APIInteractionDataResolvedGuildMember,
  type APIMessage,
  type APIMessageInteractionMetadata,
  ApplicationIntegrationType,
  ChannelType,
  type GuildMemberFlags,
  InteractionContextType,
  InteractionType,
  MessageFlags,
  MessageType,
  PermissionFlagsBits as Permission,
} from 'discord.js';
import { APP, BOT_USER, timeOf } from './ids.ts';
import type { Channel, Interaction, Message, Person } from './model.ts';

const CAN_POST =
  Permission.ViewChannel | Permission.SendMessages | Permission.SendMessagesInThreads | Permission.EmbedLinks;
const GUEST_PERMISSIONS = Permission.EmbedLinks | Permission.AttachFiles | Permission.MentionEveryone;

export function contextOf({ guildId, isGuest }: Channel): InteractionContextType {
  if (guildId) return InteractionContextType.Guild;
  return isGuest ? InteractionContextType.PrivateChannel : InteractionContextType.BotDM;
}

export function installationIn({ isGuest }: Channel): ApplicationIntegrationType {
  return isGuest ? ApplicationIntegrationType.UserInstall : ApplicationIntegrationType.GuildInstall;
}

function ownersOf({ channel, player }: Interaction): APIAuthorizingIntegrationOwnersMap {
  return { [installationIn(channel)]: channel.isGuest ? player.user.id : (channel.guildId ?? '0') };
}

function botPermissionsIn({ isGuest, isHidden, isViewOnly }: Channel): bigint {
  if (isGuest) return GUEST_PERMISSIONS;
  if (isHidden) return 0n;
  return isViewOnly ? Permission.ViewChannel : CAN_POST;
}

export function channelJson({ id, guildId, isGuest }: Channel): NonNullable<APIInteraction['channel']> {
  if (guildId) return { id, type: ChannelType.GuildText, guild_id: guildId };
  return isGuest ? { id, type: ChannelType.GroupDM } : { id, type: ChannelType.DM };
}

export function memberJson({ nickname, permissions }: Person): APIInteractionDataResolvedGuildMember {
  return {
    nick: nickname ?? null,
    permissions: `${permissions}`,
    roles: [],
    joined_at: timeOf(APP),
    flags: 0 as GuildMemberFlags,
  };
}

function metadataOf(interaction: Interaction): APIMessageInteractionMetadata {
  const { id, deed, player, message } = interaction;
  const common = { id, user: player.user, authorizing_integration_owners: ownersOf(interaction) };
  if (deed.type === InteractionType.MessageComponent && message) {
    return { type: deed.type, interacted_message_id: message.id, ...common };
  }
  // A form's metadata lacks that of the interaction which opened it.
  return { type: deed.type, ...common } as APIMessageInteractionMetadata;
}

export function messageJson({
  id,
  channel,
  cause,
  content,
  embeds,
  components,
  isPrivate,
  isThinking,
}: Message): APIMessage {
  return {
    id,
    channel_id: channel.id,
    author: BOT_USER,
    type: cause?.deed.type === InteractionType.ApplicationCommand ? MessageType.ChatInputCommand : MessageType.Default,
    content,
    embeds,
    components,
    flags: (isPrivate ? MessageFlags.Ephemeral : 0) | (isThinking ? MessageFlags.Loading : 0),
    timestamp: timeOf(id),
    edited_timestamp: null,
    tts: false,
    pinned: false,
    mention_everyone: false,
    mentions: [],
    mention_roles: [],
    attachments: [],
    ...(cause && { webhook_id: APP, application_id: APP, interaction_metadata: metadataOf(cause) }),
  };
}

function whoAndWhere({
  player,
  channel: { server },
}: Interaction): Pick<APIInteraction, 'user' | 'member' | 'guild' | 'guild_id' | 'guild_locale'> {
  if (!server) return { user: player.user };
  const member = { user: player.user, deaf: false, mute: false, ...memberJson(player) };
  return { member, guild: server, guild_id: server.id, guild_locale: server.locale };
}

export function interactionJson(interaction: Interaction): APIInteraction {
  const { id, token, deed, player, channel, message } = interaction;
  const common = {
    id,
    token,
    version: 1 as const,
    application_id: APP,
    locale: player.locale,
    channel: channelJson(channel),
    channel_id: channel.id,
    context: contextOf(channel),
    app_permissions: `${botPermissionsIn(channel)}`,
    authorizing_integration_owners: ownersOf(interaction),
    entitlements: [],
    attachment_size_limit: 10 * 2 ** 20,
    ...whoAndWhere(interaction),
  };
  if (message) return { message: messageJson(message), ...common, ...deed };
  if (deed.type === InteractionType.MessageComponent) throw new Error('A press needs a message');
  return { ...common, ...deed };
}
