import { LIVES } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import type { Database } from '../store/database.ts';
import { loadSettings, type Settings, saveServers } from '../store/servers.ts';
import { within } from '../support/waiting.ts';
import { type Categories, orGeneral, unknownCategory } from './categories.ts';
import type { Origin } from './origin.ts';

/** A server's defaults for new games. */
export class ServerSettings {
  constructor(
    private readonly database: Database,
    private readonly categories: Categories,
  ) {}

  async language({ scope, language }: Origin): Promise<Language> {
    return (await this.database.run((sql) => loadSettings(sql, scope))).language ?? language;
  }

  /** The categories on offer, or just the built-in ones if the store takes longer than `ms`. */
  async categoryNames(origin: Origin, language: Language | undefined, ms: number): Promise<string[]> {
    const stored = this.database.run(async (sql) =>
      this.categories.open(sql, origin.scope, language ?? (await this.language(origin))),
    );
    return (await within(ms, stored))?.names ?? this.categories.library.categories(language ?? origin.language);
  }

  /** Saves whichever of `changes` are given, and tells what applies now. */
  change(origin: Origin, changes: Partial<Settings>) {
    const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
    return this.database.run(async (sql) => {
      const settings: Settings = { ...(await loadSettings(sql, origin.scope)), ...given };
      const language = settings.language ?? origin.language;
      const { names } = await this.categories.open(sql, origin.scope, language);
      if (changes.category && !names.includes(changes.category)) return unknownCategory(names);
      const isChanged = Object.keys(given).length > 0;
      if (isChanged) await saveServers(sql, [origin.scope], given);
      const [lives, category] = [settings.lives ?? LIVES.usual, orGeneral(settings.category, names)];
      return { isChanged, language, isLanguageSet: Boolean(settings.language), lives, category };
    });
  }
}
