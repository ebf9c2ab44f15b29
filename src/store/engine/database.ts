import { Kysely } from 'kysely';
import { deadlineIn } from '../../support/clock.ts';
import type { SetupError } from '../../support/errors.ts';
import { retry, within } from '../../support/waiting.ts';
import { saveMetadata } from '../metadata.ts';
import type { Schema, Sql } from '../schema.ts';
import { isDamage, missingNativeLibrary, unfinishedStop, unusableDatabase } from './advice.ts';
import type { Driver, Listeners } from './driver.ts';
import { migrate } from './migrate.ts';
import { isPostgresUrl } from './url.ts';

/** How long a locked or lost database is waited for. */
export const PATIENCE_MS = 10_000;
const CLOSING_MS = 2000;

interface Opening extends Partial<Listeners> {
  /** What to blame if it cannot be opened. */
  setting?: string;
  mustTakeWrites?: boolean;
}

async function driverFor(url: string, listeners: Listeners): Promise<Driver> {
  if (isPostgresUrl(url)) return (await import('./postgres.ts')).postgresDriver(url);
  const { sqliteDriver } = await import('./sqlite.ts').catch(missingNativeLibrary);
  return sqliteDriver(url, listeners);
}

export class Database {
  readonly #sql: Sql;
  #damage: SetupError | undefined;
  #closed: Promise<void> | undefined;

  private constructor(
    private readonly driver: Driver,
    private readonly setting: string,
    private readonly url: string,
  ) {
    this.#sql = new Kysely<Schema>({ dialect: driver.dialect });
  }

  get isSqlite(): boolean {
    return !isPostgresUrl(this.url);
  }

  /** Connects and migrates. A SQLite file is this process's alone until it is closed. */
  static async open(url: string, opening: Opening = {}): Promise<Database> {
    const { setting = 'DATABASE_URL', mustTakeWrites, onWait = () => {}, onLoss = () => {} } = opening;
    let database: Database | undefined;
    try {
      database = new Database(await driverFor(url, { onWait, onLoss }), setting, url);
      const { isSqlite } = database;
      await database.run((sql) => migrate(sql as Kysely<unknown>, isSqlite, onWait), deadlineIn(PATIENCE_MS / 2));
      if (mustTakeWrites) await database.probe(deadlineIn(PATIENCE_MS / 2));
      return database;
    } catch (error) {
      // The first error is the one that names the cause.
      if (database) await database.#sql.destroy().catch(() => {});
      throw unusableDatabase(setting, url, error);
    }
  }

  /** Runs `work`, and again while the database is locked or lost, so `work` must be safe to repeat. */
  async run<T>(work: (sql: Sql) => Promise<T>, deadline = deadlineIn(PATIENCE_MS)): Promise<T> {
    const policy = { isTransient: this.driver.isTransient, deadline, longestPauseMs: 400 };
    try {
      return await retry(() => work(this.#sql), policy);
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.#damage = unusableDatabase(this.setting, this.url, error);
      throw this.#damage;
    }
  }

  /** Whether a write that failed like this may have been made all the same. */
  mayHaveLanded(error: unknown): boolean {
    return this.driver.mayHaveLanded(error);
  }

  /** Fails whenever a move would: if the rounds are locked, the disk takes no write, or damage has been met. */
  probe(deadline: number): Promise<void> {
    return this.run(async (sql) => {
      if (this.#damage) throw this.#damage;
      await sql.deleteFrom('rounds').where('slot', '=', '').execute();
      await saveMetadata(sql, 'health', String(Math.random()));
    }, deadline);
  }

  /** Fails if it cannot leave everything in a SQLite database's own file. */
  close(): Promise<void> {
    this.#closed ??= this.run(async () => this.driver.checkpoint?.(), deadlineIn(CLOSING_MS))
      .catch((error) => Promise.reject(unfinishedStop(this.setting, error)))
      .finally(() => within(CLOSING_MS, this.#sql.destroy()));
    return this.#closed;
  }
}
