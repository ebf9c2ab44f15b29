import { type Kysely, sql } from 'kysely';
import { codeOf, SetupError } from '../../support/errors.ts';
import { retry } from '../../support/waiting.ts';
import { MIGRATIONS } from '../migrations.ts';

// Kysely's own migrator holds a lock for the session, which a pooler in transaction mode can strand for ever.

type Db = Kysely<unknown>;

const LOG_TABLE = 'kysely_migration';
/** Any number but the one that Kysely locks, which may be stranded. */
const LOCK_ID = 4_826_462_600;
/** A statement that waits for a table holds up a running bot's moves behind it, so it soon gives way. */
const LOCK_FOR_TRANSACTION = `set transaction isolation level read committed; set local lock_timeout = '1s';
  select pg_advisory_xact_lock(${LOCK_ID})`;
const WAITING =
  'The database has to be migrated, and that is waiting for a lock. A back-up with pg_dump holds one until it ends, as ' +
  'does an open transaction, or another process that is migrating.';

/** The PostgreSQL schema that holds the bot's tables, or will. Another may hold another program's migrations. */
async function ownSchema(db: Db): Promise<string | undefined> {
  const { rows } = await sql<{ name: string | null }>`select coalesce(
    (select nspname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
      where pg_class.oid = to_regclass('daily_streaks')),
    current_schema()) as name`.execute(db);
  return rows[0]?.name ?? undefined;
}

const logIn = (schema: string | undefined) => (schema ? sql.id(schema, LOG_TABLE) : sql.id(LOG_TABLE));

async function pendingMigrations(db: Db, schema: string | undefined) {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const hasLog = tables.some((table) => table.name === LOG_TABLE && table.schema === schema);
  const applied = hasLog ? (await sql<{ name: string }>`select name from ${logIn(schema)}`.execute(db)).rows : [];
  const unknown = applied.find(({ name }) => !(name in MIGRATIONS));
  if (unknown) {
    throw new SetupError(
      `DATABASE_URL holds data from a newer release (migration "${unknown.name}"), and was left untouched. ` +
        'Upgrade hangman-bot, or restore a back-up made by this release.',
    );
  }
  return Object.entries(MIGRATIONS).filter(([name]) => !applied.some((row) => row.name === name));
}

async function applyPending(transaction: Db, schema: string | undefined): Promise<void> {
  const log = logIn(schema);
  await sql`create table if not exists ${log} (name text primary key, "timestamp" text not null)`.execute(transaction);
  for (const [name, steps] of await pendingMigrations(transaction, schema)) {
    for (const step of steps) await (typeof step === 'string' ? sql.raw(step).execute(transaction) : step(transaction));
    await sql`insert into ${log} values (${name}, ${new Date().toISOString()})`.execute(transaction);
  }
}

/** Brings the tables up to date in one transaction. Of processes that start together, only the first has work to do. */
export async function migrate(db: Db, isSqlite: boolean, onWait: (why: string) => void): Promise<void> {
  const schema = isSqlite ? undefined : await ownSchema(db);
  if ((await pendingMigrations(db, schema)).length === 0) return;
  const attempt = () =>
    db.transaction().execute(async (transaction) => {
      if (!isSqlite) await sql.raw(LOCK_FOR_TRANSACTION).execute(transaction);
      await applyPending(transaction, schema);
    });
  await retry(attempt, {
    isTransient: (error) => codeOf(error) === '55P03',
    deadline: Infinity,
    firstPauseMs: 1000,
    onPause: () => onWait(WAITING),
  });
}
