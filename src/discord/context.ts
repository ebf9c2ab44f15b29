import { languageOf } from '../game/languages.ts';
import type { Origin } from '../play/origin.ts';
import type { UseCases } from '../play/use-cases.ts';
import type { Message } from '../text/catalogue.ts';
import type { Translator } from '../text/translate.ts';
import type { Boards } from './board/boards.ts';
import type { FieldName } from './render/control-ids.ts';
import type { Interaction } from './transport/interaction.ts';
import type { Reply } from './transport/reply.ts';

/** How long an answer that cannot be deferred (a form, suggestions) waits for storage. */
export const GLANCE_MS = 700;

export interface Services extends UseCases {
  boards: Boards;
}

/** All that a handler is given. */
export interface Context extends Services {
  interaction: Interaction;
  origin: Origin;
  reply: Reply;
  /** Speaks the player's language. */
  t: Translator;
  /** Answers privately with refusals or notices. */
  explain(...messages: Message[]): Promise<void>;
  field(name: FieldName): string;
}

export function originOf({ id, userId: player, channelId, raw }: Interaction): Origin {
  const guildId = raw.guild_id;
  return { id, player, channelId, guildId, scope: guildId ?? player, language: languageOf(raw.guild_locale) };
}
