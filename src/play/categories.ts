import { LRUCache } from 'lru-cache';
import { LIVES } from '../game/game.ts';
import { type Language, languageOf } from '../game/languages.ts';
import type { StartOptions } from '../round/round.ts';
import { type ListSummary, listSummaries, loadList } from '../store/lists.ts';
import type { Sql } from '../store/schema.ts';
import { loadSettings } from '../store/servers.ts';
import { Queue } from '../support/queue.ts';
import type { Message } from '../text/catalogue.ts';
import { categoryMeant } from '../text/categories.ts';
import type { Library } from '../words/library.ts';
import { GENERAL, labelOf, type Named, rankWords, type WordList } from '../words/list.ts';
import type { Origin } from './origin.ts';

const CACHED_ANSWERS = 100_000;

/** The lists to draw from, and the options with their defaults filled in. */
export interface ListChoice {
  lists: WordList[];
  options: StartOptions;
  /** Set for a server's own list. */
  upload?: ListSummary;
}

export const unknownCategory = (known: readonly Named[]): Message => ({
  code: 'unknownCategory',
  known: known.map(labelOf).join(', '),
});

/** A default category that is gone falls back to `general`. */
export const orGeneral = (category: string | null, lists: readonly Named[]): Named =>
  lists.find(({ name }) => name === category) ?? { name: GENERAL };

/** What a server can play in one language: its own lists, whatever their language, and the library's. */
export class Categories {
  /** By upload, so a replaced list is never served. */
  readonly #ranked = new LRUCache<string, WordList>({
    maxSize: CACHED_ANSWERS,
    sizeCalculation: (list) => 10 + list.easiestFirst.length,
  });
  /** One list is loaded at a time, so that a burst of starts holds no more than one in memory. */
  readonly #loads = new Queue();

  constructor(readonly library: Library) {}

  /** Of `all`, a member is `offered` those that are not locked against them. */
  async open(sql: Sql, { scope, isModerator }: Origin, language: Language) {
    const own = await listSummaries(sql, scope);
    const others = this.library.categories(language).filter(({ name }) => !own.some((list) => list.name === name));
    const all: Named[] = [...own, ...others];
    const offered: Named[] = [...own.filter((list) => isModerator || !list.is_locked), ...others];
    return { own, all, offered };
  }

  /** What `asked` leaves out comes from the server's settings. Every game from a list begins here. */
  async choose(sql: Sql, origin: Origin, asked: Partial<StartOptions>): Promise<ListChoice | Message> {
    const settings = await loadSettings(sql, origin.scope);
    const language = asked.language ?? settings.language ?? origin.language;
    const { own, all, offered } = await this.open(sql, origin, language);
    const category = asked.category ? categoryMeant(asked.category, all) : orGeneral(settings.category, offered);
    if (!category) return unknownCategory(offered);
    const upload = own.find((list) => list === category);
    if (upload && !offered.includes(upload)) return { code: 'listLocked' };
    const lists = await (upload ? this.#listsOf(sql, upload) : this.library.find(category.name, language));
    if (!lists[0]) return unknownCategory(offered);
    const lives = asked.lives ?? settings.lives ?? LIVES.usual;
    const options = { ...asked, language: languageOf(lists[0].language, language), lives, category: category.name };
    return { lists, options, upload };
  }

  async #listsOf(sql: Sql, upload: ListSummary): Promise<WordList[]> {
    const cached = this.#ranked.get(upload.upload_id);
    return cached ? [cached] : this.#loads.run(() => this.#load(sql, upload));
  }

  async #load(sql: Sql, { scope, name, upload_id }: ListSummary): Promise<WordList[]> {
    const cached = this.#ranked.get(upload_id);
    if (cached) return [cached];
    const stored = await loadList(sql, scope, name);
    if (!stored) return [];
    const list = await rankWords(name, stored.language, stored.entries);
    this.#ranked.set(upload_id, list);
    return [list];
  }
}
