import { mkdirSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import Libsql from 'libsql';
import { messageOf, SetupError } from '../../support/errors.ts';
import { writeCopy } from './backup.ts';
import { FileWatch } from './sqlite-watch.ts';

/** This long after the last write the -wal file is emptied, so that a bot that is killed leaves one whole file. */
const QUIET_MS = 5000;
const WATCH_MS = 1000;
const PRAGMAS = [
  // Waiting on a lock would block the event loop, so a locked write fails at once and is retried asynchronously.
  'busy_timeout = 0',
  'journal_mode = wal',
  // Each commit reaches the disk before anyone is told of it. On macOS that takes `fullfsync` too.
  'synchronous = full',
  'fullfsync = on',
  'secure_delete = on',
];

/** Sees that what is committed stays on the disk. SQLite itself would write on to a file that is deleted or replaced. */
export class SqliteFile {
  readonly db: Libsql.Database;
  #quiet: NodeJS.Timeout | undefined;
  #watching: NodeJS.Timeout | undefined;
  #watch: FileWatch | undefined;
  #isVersionRaised = false;
  #loss: SetupError | undefined;

  constructor(
    private readonly path: string,
    private readonly onLoss: (loss: SetupError) => void,
  ) {
    mkdirSync(dirname(path), { recursive: true });
    this.db = new Libsql(path);
  }

  /** Throws if the file is locked or damaged. */
  open(): void {
    for (const pragma of PRAGMAS) this.db.exec(`pragma ${pragma}`);
    const [verdict] = this.db.prepare('pragma quick_check(1)').pluck().all();
    if (verdict !== 'ok') throw new Libsql.SqliteError(String(verdict).replace(/^.*\n/, ''), 'SQLITE_CORRUPT');
    this.#watch = new FileWatch(this.path);
    this.#quiet = setTimeout(() => this.#whenQuiet(), QUIET_MS).unref();
    this.#watching = setInterval(() => this.#rescueIfLost(), WATCH_MS).unref();
  }

  /**
   * libsql leaves a prepared statement that meets a lock half run, which pins its connection to an old snapshot for
   * good. So the lock is always taken by `exec`, which cleans up after itself.
   */
  begin(): void {
    this.#refuseIfLost();
    this.db.exec('begin immediate');
    this.#quiet?.refresh();
    if (!this.#isVersionRaised) this.db.exec(`pragma user_version = ${(this.#watch?.version ?? 0) + 1}`);
  }

  commit(): void {
    try {
      this.db.exec('commit');
      this.#isVersionRaised = true;
    } finally {
      this.#rollBack();
    }
  }

  /** Moves everything into the database's own file, which libsql does not do as it closes. Throws if it cannot. */
  checkpoint(): void {
    this.#refuseIfLost();
    const [version] = this.db.prepare('pragma user_version').pluck().all();
    this.db.exec('pragma wal_checkpoint(truncate)');
    this.#isVersionRaised = false;
    if (!this.#watch?.isWalEmpty) throw new Libsql.SqliteError('the database is in use', 'SQLITE_BUSY');
    this.#watch.expectVersion(Number(version));
    this.#refuseIfLost();
  }

  close(): void {
    clearTimeout(this.#quiet);
    clearInterval(this.#watching);
    // Closing would write into whatever has taken the file's place.
    if (this.#loss) return;
    this.db.close();
    this.#watch?.close();
  }

  #rollBack(): void {
    if (this.db.inTransaction) this.db.exec('rollback');
  }

  #whenQuiet(): void {
    try {
      this.checkpoint();
    } catch {
      // A lock or a full disk. The data is safe where it is, and the next write reports a lasting fault.
      this.#quiet?.refresh();
    }
  }

  #refuseIfLost(): void {
    this.#rescueIfLost();
    if (this.#loss) throw this.#loss;
  }

  #rescueIfLost(): void {
    if (this.#loss || !this.#watch || this.#watch.isIntact()) return;
    this.#loss = new SetupError(`${this.path} was deleted or replaced while the bot was running. ${this.#rescue()}`);
    this.#watch.removeOwnWal();
    this.onLoss(this.#loss);
  }

  /** Says what became of the data. */
  #rescue(): string {
    const { dir, name } = parse(this.path);
    const copy = join(dir, `${name}-rescued-${new Date().toISOString().replace(/[:.]/g, '-')}.db`);
    try {
      this.#rollBack();
      writeCopy(this.db, copy);
      return (
        `What the bot held is saved in ${copy}. To go on with that, give it the database's name before the next start. ` +
        'Stop the bot before you restore a back-up.'
      );
    } catch (error) {
      return `What the bot held could not be saved (${messageOf(error)}). Restore a back-up, and start the bot again.`;
    }
  }
}
