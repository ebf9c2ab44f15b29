import { Kysely } from 'kysely';
import { messageOf, SetupError } from '../support/errors.ts';
import { retry } from '../support/waiting.ts';
import type { Driver } from './driver.ts';
import { migrate } from './migrations.ts';
import type { Schema, Sql } from './schema.ts';
import { isPostgresUrl } from './url.ts';

/** How long a locked or lost database is waited for. */
export const PATIENCE_MS = 10_000;

async function driverFor(url: string): Promise<Driver> {
  if (isPostgresUrl(url)) return (await import('./postgres.ts')).postgresDriver(url);
  return (await import('./sqlite.ts')).sqliteDriver(url);
}

export class Database {
  readonly #sql: Sql;

  private constructor(private readonly driver: Driver) {
    this.#sql = new Kysely<Schema>({ dialect: driver.dialect });
  }

  /** Connects and migrates. `setting` is what to blame if that fails. */
  static async open(url: string, setting = 'DATABASE_URL'): Promise<Database> {
    let database: Database | undefined;
    try {
      database = new Database(await driverFor(url));
      await database.run(migrate, Date.now() + PATIENCE_MS / 2);
      return database;
    } catch (error) {
      await database?.close();
      if (error instanceof SetupError) throw error;
      throw new SetupError(
        `${setting} cannot be opened (${messageOf(error)}). ` +
          'Set it to a writable SQLite path, or to the postgres:// URL of a running server.',
      );
    }
  }

  /** Runs `work`, and again while the database is locked or lost, so `work` must be safe to repeat. */
  run<T>(work: (sql: Sql, isRepeat: boolean) => Promise<T>, deadline = Date.now() + PATIENCE_MS): Promise<T> {
    const policy = { isTransient: this.driver.isTransient, deadline: () => deadline, longestPauseMs: 400 };
    return retry((isRepeat) => work(this.#sql, isRepeat), policy);
  }

  /** Writes nothing, but fails unless a write would succeed. */
  async probe(deadline: number): Promise<void> {
    await this.run((sql) => sql.deleteFrom('rounds').where('slot', '=', '').execute(), deadline);
  }

  close(): Promise<void> {
    return this.#sql.destroy();
  }
}
