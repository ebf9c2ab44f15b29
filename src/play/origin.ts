import type { Language } from '../game/languages.ts';
import type { ReturnAddress } from '../store/json.ts';

/** Who asked for something, and where. */
export interface Origin {
  /** The interaction's id, which is the same each time that it is delivered. */
  id: string;
  player: string;
  channelId: string;
  guildId?: string;
  /** Whose settings, lists and figures apply: the server's, or in a direct message the player's. */
  scope: string;
  /** The language of games here, unless an option or a setting says otherwise. */
  language: Language;
  address: ReturnAddress;
}
