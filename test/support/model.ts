// What the stand-in Discord keeps, and tests look at.
import type {
  APIActionRowComponent,
  APIApplicationCommandAutocompleteInteraction,
  APIApplicationCommandOptionChoice,
  APIChatInputApplicationCommandInteraction,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIMessageComponentInteraction,
  APIModalInteractionResponseCallbackData,
  APIModalSubmitInteraction,
  APIPartialInteractionGuild,
  APIUser,
  InteractionResponseType,
  Locale,
  RESTPostAPIChannelMessageJSONBody,
  Snowflake,
} from 'discord.js';

export type Server = APIPartialInteractionGuild;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Channel {
  id: Snowflake;
  guildId?: Snowflake;
  server?: Server;
  /** Delivers commands, but refuses the bot's token. */
  isHidden: boolean;
  /** The bot's token cannot post here, and an edit with it loses the embed. */
  isViewOnly: boolean;
  /** The bot is absent: a player brings the app along. */
  isGuest: boolean;
  messages: Message[];
  onEdit?(message: Message): void;
}

export interface Version {
  content: string;
  embeds: APIEmbed[];
  components: Row[];
}

export interface Message extends Version {
  id: Snowflake;
  channel: Channel;
  /** The interaction that it answers. */
  cause?: Interaction;
  isPrivate: boolean;
  isThinking?: boolean;
  isDeleted?: boolean;
  files?: Buffer[];
  versions: Version[];
}

/** A message as the bot sends it. In an edit, null empties a part. */
export type MessageBody = { [Part in keyof Version]?: Version[Part] | null } & Pick<
  RESTPostAPIChannelMessageJSONBody,
  'allowed_mentions' | 'flags' | 'nonce' | 'enforce_nonce'
>;

export interface Person {
  user: APIUser;
  nickname?: string;
  locale: Locale;
  permissions: bigint;
}

type DeedOf<Payload extends { type: unknown; data: unknown }> = Pick<Payload, 'type' | 'data'>;

type Deed =
  | DeedOf<APIChatInputApplicationCommandInteraction>
  | DeedOf<APIApplicationCommandAutocompleteInteraction>
  | DeedOf<APIMessageComponentInteraction>
  | DeedOf<APIModalSubmitInteraction>;

export interface Action {
  deed: Deed;
  player: Person;
  channel: Channel;
  /** The message whose control was used. */
  message?: Message;
}

export interface Interaction extends Action {
  id: Snowflake;
  token: string;
  isExpired?: boolean;
  callback?: InteractionResponseType;
  original?: Message;
  replies: Message[];
  choices?: APIApplicationCommandOptionChoice[];
  modal?: APIModalInteractionResponseCallbackData;
  /** Sends its event, again if need be. */
  deliver(): void;
  settle(): void;
}
