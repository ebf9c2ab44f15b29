import type { Dialect } from 'kysely';
import type { SetupError } from '../../support/errors.ts';

export interface Listeners {
  /** Is told what the opening is waiting for. */
  onWait(why: string): void;
  /** Is told if a SQLite file is deleted or replaced. No write succeeds after that. */
  onLoss(loss: SetupError): void;
}

/** All that differs between the two databases. */
export interface Driver {
  dialect: Dialect;
  /** Moves SQLite's latest changes into the database's own file. Throws if it cannot. */
  checkpoint?(): void;
  /** Whether the same work may succeed a moment later. */
  isTransient(error: unknown): boolean;
  mayHaveLanded(error: unknown): boolean;
}
