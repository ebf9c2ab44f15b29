import { LRUCache } from 'lru-cache';
import type { Language } from '../game/languages.ts';
import { type ListSummary, listSummaries, loadList } from '../store/lists.ts';
import type { Sql } from '../store/schema.ts';
import type { Message } from '../text/catalogue.ts';
import type { Library } from '../words/library.ts';
import { GENERAL, rankWords, type WordList } from '../words/list.ts';

const CACHED_ANSWERS = 100_000;

/** What one server can play in one language: its own lists, whatever their language, and the library's. */
export interface Shelf {
  categories: string[];
  find(category: string): Promise<WordList[]>;
  /** A default category that is gone falls back to `general`. */
  orGeneral(category: string | null): string;
  unknownCategory(): Message;
}

export class Shelves {
  /** By upload, so a replaced list is never served. */
  readonly #ranked = new LRUCache<string, WordList>({
    maxSize: CACHED_ANSWERS,
    sizeCalculation: (list) => 10 + list.easiestFirst.length,
  });

  constructor(private readonly library: Library) {}

  async open(sql: Sql, guildId: string | undefined, language: Language): Promise<Shelf> {
    const own = guildId ? await listSummaries(sql, guildId) : [];
    const categories = [...new Set([GENERAL, ...own.map(({ name }) => name), ...this.library.categories(language)])];
    return {
      categories,
      find: async (category) => {
        const upload = own.find(({ name }) => name === category);
        return upload ? this.#load(sql, upload) : this.library.find(category, language);
      },
      orGeneral: (category) => (category && categories.includes(category) ? category : GENERAL),
      unknownCategory: () => ({ code: 'unknownCategory', known: categories.join(', ') }),
    };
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
