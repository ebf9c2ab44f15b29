import { Kysely } from 'kysely';
import { codeOf, messageOf, SetupError } from '../support/errors.ts';
import { retry } from '../support/waiting.ts';
import type { Driver } from './driver.ts';
import { migrate } from './migrations.ts';
import { saveNote } from './notes.ts';
import type { Schema, Sql } from './schema.ts';
import { isPostgresUrl } from './url.ts';

/** How long a locked or lost database is waited for. */
export const PATIENCE_MS = 10_000;

async function driverFor(url: string): Promise<Driver> {
  if (isPostgresUrl(url)) return (await import('./postgres.ts')).postgresDriver(url);
  return (await import('./sqlite.ts')).sqliteDriver(url);
}

function fixFor(error: unknown): string {
  if (!/CERT|LEAF_SIGNATURE/.test(codeOf(error))) {
    return 'Set it to a writable SQLite path, or to the postgres:// URL of a running server.';
  }
  return (
    "The server's certificate is not trusted. Add sslrootcert=FILE to the URL, naming your host's CA certificate; " +
    'or, to encrypt without checking it, as psql does, use sslmode=require&uselibpqcompat=true.'
  );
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
  static async open(url: string, setting = 'DATABASE_URL'): Promise<Database> {
    let database: Database | undefined;
    try {
      database = new Database(await driverFor(url), !isPostgresUrl(url));
      await database.run(migrate, Date.now() + PATIENCE_MS / 2);
      return database;
    } catch (error) {
      await database?.close();
      if (error instanceof SetupError) throw error;
      throw new SetupError(`${setting} cannot be opened (${messageOf(error)}). ${fixFor(error)}`);
    }
  }

  /** Runs `work`, and again while the database is locked or lost, so `work` must be safe to repeat. */
  run<T>(work: (sql: Sql) => Promise<T>, deadline = Date.now() + PATIENCE_MS): Promise<T> {
    const policy = { isTransient: this.driver.isTransient, deadline, longestPauseMs: 400 };
    return retry(() => this.driver.durably(() => work(this.#sql)), policy);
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
