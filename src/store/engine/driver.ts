import type { Dialect } from 'kysely';

/** All that differs between the two databases. */
export interface Driver {
  dialect: Dialect;
  /** Moves SQLite's latest changes into the database's own file. Throws if it cannot. */
  checkpoint?(): void;
  /** Whether the same work may succeed a moment later. */
  isTransient(error: unknown): boolean;
  mayHaveLanded(error: unknown): boolean;
}
