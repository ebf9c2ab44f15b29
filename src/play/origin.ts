import type { TranslatedLanguage } from '../game/languages.ts';
import type { ReturnAddress } from '../round/delivery.ts';

export interface Member {
  id: string;
  name: string;
}

/** Who asked for something, and where. */
export interface Origin {
  /** The interaction's id, which is the same each time that it is delivered. */
  id: string;
  /** When it reached the bot. */
  at: number;
  /** Whether it is a button or a menu, and so nothing was typed. */
  isTap: boolean;
  /** Whether it began with a control on a message, and not with a command. */
  isFromMessage: boolean;
  player: string;
  /** The player's display name there. */
  name: string;
  isModerator: boolean;
  /** They may not send messages there, so none of their text is shown. */
  isMuted: boolean;
  channelId: string;
  guildId?: string;
  /** A guest is there only through a player's own install, and keeps no stats. */
  place: 'server' | 'directMessage' | 'guest';
  /** Whose settings, lists and stats apply: the server's, the player's in a direct message, the channel's for a guest. */
  scope: string;
  /** The language of games here, unless an option or a setting says otherwise. */
  language: TranslatedLanguage;
  address: ReturnAddress;
}
