import type { Origin } from '../play/origin.ts';
import type { UseCases } from '../play/use-cases.ts';
import type { Message } from '../text/catalogue.ts';
import type { Translator } from '../text/translate.ts';
import type { Boards } from './board/boards.ts';
import type { FieldName } from './render/control-ids.ts';
import type { Content } from './transport/api.ts';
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
  readBriefly<T>(work: Promise<T>): Promise<T | undefined>;
  field(name: FieldName): string;
  /** Makes the commands that a text names clickable. */
  clickable(text: string): string;
  /** Sent in place of the usual apology if the handler fails, so that a form's text is not lost. */
  apology?: Content;
}
