import { type Language, languageOf } from '../game/languages.ts';
import type { Settings } from '../store/servers.ts';

/** Who asked for something, and where. */
export interface Origin {
  /** The interaction's id, which is the same each time that it is delivered. */
  id: string;
  player: string;
  channelId: string;
  guildId?: string;
  guildLocale?: string;
}

export const scopeOf = (origin: Origin): string => origin.guildId ?? origin.player;

export function defaultLanguage(origin: Origin, settings: Settings): Language {
  return settings.language ?? languageOf(origin.guildLocale);
}
