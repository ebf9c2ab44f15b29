import type { Dialect } from 'kysely';

/** All that differs between the two databases. */
export interface Driver {
  dialect: Dialect;
  /** Left to itself, SQLite saves up the pages of many small steps and writes them in one long go. */
  checkpoint?(): void;
  /** Whether the same work may succeed a moment later. */
  isTransient(error: unknown): boolean;
  mayHaveLanded(error: unknown): boolean;
}
