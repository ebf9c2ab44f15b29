import type { Language } from '../../game/languages.ts';
import { defaultLanguage } from '../../play/origin.ts';
import type { Shelves } from '../../play/shelves.ts';
import type { Slots } from '../../play/slots.ts';
import type { Uploads } from '../../play/uploads.ts';
import type { Database } from '../../store/database.ts';
import { loadSettings } from '../../store/servers.ts';
import type { Library } from '../../words/library.ts';
import type { Boards } from '../boards.ts';
import type { Interaction } from '../interaction.ts';
import type { Reply } from '../reply.ts';

/** How long an answer that cannot be deferred (a modal, suggestions) waits for storage. */
export const GLANCE_MS = 700;

export interface Services {
  database: Database;
  library: Library;
  shelves: Shelves;
  slots: Slots;
  uploads: Uploads;
  boards: Boards;
  now(): number;
}

export interface Context extends Services {
  interaction: Interaction;
  reply: Reply;
}

export type Handler = (context: Context) => Promise<unknown>;

export function inServer(handler: (context: Context, guildId: string) => Promise<unknown>): Handler {
  return (context) => {
    const { guildId } = context.interaction;
    return guildId ? handler(context, guildId) : context.reply.explain({ code: 'serverOnly' });
  };
}

/** The `language` option, or else the server's. */
export async function chosenLanguage({ interaction, database }: Context): Promise<Language> {
  const serverLanguage = async () =>
    defaultLanguage(interaction, await database.run((sql) => loadSettings(sql, interaction.guildId)));
  return interaction.language() ?? serverLanguage();
}
