import { Kysely } from 'kysely';
import { deadlineIn } from '../support/clock.ts';
import { retry } from '../support/waiting.ts';
import { missingNativeLibrary, unusableDatabase } from './advice.ts';
import type { Driver } from './driver.ts';
import { migrate } from './migrations.ts';
import { saveNote } from './notes.ts';
import type { Schema, Sql } from './schema.ts';
import { isPostgresUrl } from './url.ts';

/** How long a locked or lost database is waited for. */
export const PATIENCE_MS = 10_000;

async function driverFor(url: string): Promise<Driver> {
  if (isPostgresUrl(url)) return (await import('./postgres.ts')).postgresDriver(url);
  const { sqliteDriver } = await import('./sqlite.ts').catch((error) => Promise.reject(missingNativeLibrary(error)));
  return sqliteDriver(url);
}

export class Database {
  readonly #sql: Sql;

  private constructor(
    private readonly driver: Driver,
    readonly isSqlite: boolean,
  ) {
    this.#sql = new Kysely<Schema>({ dialect: driver.dialect });
  }

  /** Connects and migrates. `setting` is what to blame if that fails. */
  static async open(url: string, { setting = 'DATABASE_URL', mustTakeWrites = false } = {}): Promise<Database> {
    const isSqlite = !isPostgresUrl(url);
    const deadline = deadlineIn(PATIENCE_MS / 2);
    let database: Database | undefined;
    try {
      database = new Database(await driverFor(url), isSqlite);
      await database.run((sql) => migrate(sql, isSqlite), deadline);
      if (mustTakeWrites) await database.probe(deadline);
      return database;
    } catch (error) {
      // The first error is the one that names the cause.
      await database?.close().catch(() => {});
      throw unusableDatabase(setting, isSqlite, error);
    }
  }

  /** Runs `work`, and again while the database is locked or lost, so `work` must be safe to repeat. */
  run<T>(work: (sql: Sql) => Promise<T>, deadline = deadlineIn(PATIENCE_MS)): Promise<T> {
    const policy = { isTransient: this.driver.isTransient, deadline, longestPauseMs: 400 };
    return retry(() => work(this.#sql), policy);
  }

  checkpoint(): void {
    this.driver.checkpoint?.();
  }

  /** Whether a write that failed like this may have been made all the same. */
  mayHaveLanded(error: unknown): boolean {
    return this.driver.mayHaveLanded(error);
  }

  /** Fails whenever a move would: if the rounds are locked, or the disk takes no write. */
  probe(deadline: number): Promise<void> {
    return this.run(async (sql) => {
      await sql.deleteFrom('rounds').where('slot', '=', '').execute();
      await saveNote(sql, 'health', String(Math.random()));
    }, deadline);
  }

  close(): Promise<void> {
    return this.#sql.destroy();
  }
}
