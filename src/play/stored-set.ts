import type { Database } from '../store/engine/database.ts';
import type { Sql } from '../store/schema.ts';
import { Queue } from '../support/queue.ts';

/** A copy in memory of stored keys that every interaction asks about. */
export class StoredSet {
  /** Keeps a slow refresh from undoing a later change. */
  readonly #queue = new Queue();
  #keys = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly load: (sql: Sql) => Promise<string[]>,
  ) {}

  has(key: string): boolean {
    return this.#keys.has(key);
  }

  /** Learns of changes that another process made. */
  refresh(): Promise<void> {
    return this.#queue.run(async () => {
      this.#keys = new Set(await this.database.run(this.load));
    });
  }

  /** Adds or removes a key, once `write` has stored that. */
  set(key: string, isMember: boolean, write: (sql: Sql) => Promise<void>): Promise<void> {
    return this.#queue.run(async () => {
      await this.database.run(write);
      if (isMember) this.#keys.add(key);
      else this.#keys.delete(key);
    });
  }
}
