import { languageOf } from '../game/languages.ts';
import type { Origin } from '../play/origin.ts';
import type { UseCases } from '../play/use-cases.ts';
import type { Message } from '../text/catalogue.ts';
import type { Translator } from '../text/translate.ts';
import type { Boards } from './board/boards.ts';
import type { FieldName } from './render/control-ids.ts';
import type { Interaction } from './transport/interaction.ts';
import type { Reply } from './transport/reply.ts';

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
  /** Waits only briefly, for an answer that cannot be deferred: a form, or suggestions. */
  glance<T>(work: Promise<T>): Promise<T | undefined>;
  field(name: FieldName): string;
}

export function originOf({ id, userId: player, address, serverLocale, locale, raw }: Interaction): Origin {
  const guildId = raw.guild_id;
  const language = languageOf(serverLocale, locale);
  return { id, player, channelId: address.channelId, guildId, scope: guildId ?? player, language, address };
}
