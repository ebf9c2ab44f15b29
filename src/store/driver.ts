import type { Dialect } from 'kysely';

/** All that differs between the two databases. */
export interface Driver {
  dialect: Dialect;
  /** Whether the same work may succeed a moment later. */
  isTransient(error: unknown): boolean;
  mayHaveLanded(error: unknown): boolean;
}
