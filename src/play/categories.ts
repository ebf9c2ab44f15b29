import { LRUCache } from 'lru-cache';
import type { Language } from '../game/languages.ts';
import { type ListSummary, listSummaries, loadList } from '../store/lists.ts';
import type { Sql } from '../store/schema.ts';
import { Queue } from '../support/queue.ts';
import type { Message } from '../text/catalogue.ts';
import { categoryMeant } from '../text/categories.ts';
import type { Library } from '../words/library.ts';
import { GENERAL, rankWords, type WordList } from '../words/list.ts';
import type { Origin } from './origin.ts';

const CACHED_ANSWERS = 100_000;

export const unknownCategory = (names: string[]): Message => ({ code: 'unknownCategory', known: names.join(', ') });

/** A default category that is gone falls back to `general`. */
export const orGeneral = (category: string | null, names: string[]): string =>
  category && names.includes(category) ? category : GENERAL;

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

  /** Of all the `names`, a member is `offered` those that are not locked against them. */
  async open(sql: Sql, { scope, isModerator }: Origin, language: Language) {
    const own = await listSummaries(sql, scope);
    const names = [...new Set([...own.map(({ name }) => name), ...this.library.categories(language)])];
    const withheld = own.filter((list) => list.is_locked && !isModerator).map(({ name }) => name);
    return { own, names, offered: names.filter((name) => !withheld.includes(name)) };
  }

  /** The category that a member typed, or else the server's default, with its lists. Every game's start comes here. */
  async choose(sql: Sql, origin: Origin, language: Language, typed: string | undefined, byDefault: string | null) {
    const { own, names, offered } = await this.open(sql, origin, language);
    const category = typed ? categoryMeant(typed, names) : orGeneral(byDefault, offered);
    if (!category) return unknownCategory(offered);
    if (!offered.includes(category)) return { code: 'listLocked' } as const;
    const upload = own.find(({ name }) => name === category);
    const lists = await (upload ? this.#listsOf(sql, upload) : this.library.find(category, language));
    return lists.length > 0 ? { category, lists } : unknownCategory(offered);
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
