import { LIVES } from '../game/game.ts';
import type { TranslatedLanguage } from '../game/languages.ts';
import type { Database } from '../store/engine/database.ts';
import { loadServersWithoutGallows, loadSettings, type Settings, saveServers } from '../store/servers.ts';
import { categoryMeant } from '../text/categories.ts';
import type { Named } from '../words/list.ts';
import { type Categories, orGeneral, unknownCategory } from './categories.ts';
import type { Origin } from './origin.ts';
import { StoredSet } from './stored-set.ts';

/** A server's defaults for new games, and whether it shows the gallows. */
export class ServerSettings {
  readonly #withoutGallows: StoredSet;

  constructor(
    private readonly database: Database,
    private readonly categories: Categories,
  ) {
    this.#withoutGallows = new StoredSet(database, loadServersWithoutGallows);
  }

  refresh(): Promise<void> {
    return this.#withoutGallows.refresh();
  }

  showsGallows({ scope }: { scope: string }): boolean {
    return !this.#withoutGallows.has(scope);
  }

  /** Unlike the other settings, this one holds for games that are running too. */
  setGallows({ scope }: Origin, isShown: boolean): Promise<void> {
    return this.#withoutGallows.set(scope, !isShown, (sql) => saveServers(sql, [scope], { gallows: Number(isShown) }));
  }

  async language({ scope, language }: Origin): Promise<TranslatedLanguage> {
    return (await this.database.run((sql) => loadSettings(sql, scope))).language ?? language;
  }

  async offeredCategories(origin: Origin, asked: TranslatedLanguage | undefined): Promise<Named[]> {
    const language = asked ?? (await this.language(origin));
    return (await this.database.run((sql) => this.categories.open(sql, origin, language))).offered;
  }

  builtInCategories(language: TranslatedLanguage): Named[] {
    return this.categories.library.categories(language);
  }

  /** Saves whichever of `changes` are given, and tells what applies now. */
  change(origin: Origin, changes: Partial<Settings>) {
    return this.database.run(async (sql) => {
      const stored = await loadSettings(sql, origin.scope);
      const language = (changes.language === undefined ? stored : changes).language ?? origin.language;
      const { all } = await this.categories.open(sql, origin, language);
      const meant = changes.category ? categoryMeant(changes.category, all)?.name : undefined;
      if (changes.category && !meant) return unknownCategory(all);
      const given = Object.entries({ ...changes, category: meant }).filter(([, value]) => value !== undefined);
      const isChanged = given.length > 0;
      if (isChanged) await saveServers(sql, [origin.scope], Object.fromEntries(given));
      const settings: Settings = { ...stored, ...Object.fromEntries(given) };
      const lives = settings.lives ?? LIVES.usual;
      const category = orGeneral(settings.category, all);
      return { isChanged, language, isLanguageSet: Boolean(settings.language), lives, category };
    });
  }
}
