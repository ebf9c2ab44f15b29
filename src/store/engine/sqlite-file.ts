import { randomInt } from 'node:crypto';
import { join, parse } from 'node:path';
import Libsql from 'libsql';
import { messageOf, SetupError } from '../../support/errors.ts';
import { writeCopy } from './backup.ts';
import type { Lock } from './sqlite-lock.ts';
import { WalFile } from './sqlite-wal.ts';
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

function connect(path: string): Libsql.Database {
  const db = new Libsql(path);
  try {
    for (const pragma of PRAGMAS) db.exec(`pragma ${pragma}`);
    const [verdict] = db.prepare('pragma quick_check(1)').pluck().all();
    if (verdict !== 'ok') throw new Libsql.SqliteError(String(verdict).replace(/^.*\n/, ''), 'SQLITE_CORRUPT');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Sees that what is committed stays on the disk. SQLite itself would write on to a file that is deleted or replaced. */
export class SqliteFile {
  readonly db: Libsql.Database;
  readonly #watch: FileWatch;
  readonly #wal: WalFile;
  readonly #quiet: NodeJS.Timeout;
  readonly #watching: NodeJS.Timeout;
  #stamp = 0;
  #hasCheckpointed = false;
  #loss: SetupError | undefined;

  /** Throws if the file is locked or damaged. */
  constructor(
    private readonly path: string,
    private readonly lock: Lock,
    private readonly onLoss: (loss: SetupError) => void,
  ) {
    this.db = connect(path);
    this.#watch = new FileWatch(path, Number(this.db.prepare('pragma user_version').pluck().all()[0]));
    this.#wal = new WalFile(path);
    this.#quiet = setTimeout(() => this.#tryCheckpoint(), QUIET_MS).unref();
    this.#watching = setInterval(() => this.#rescueIfLost(), WATCH_MS).unref();
  }

  /**
   * libsql leaves a prepared statement that meets a lock half run, which pins its connection to an old snapshot for
   * good. So the lock is always taken by `exec`, which cleans up after itself.
   */
  begin(): void {
    this.#refuseIfLost();
    this.db.exec('begin immediate');
    this.#quiet.refresh();
    this.#stamp = this.#watch.needsNewStamp ? randomInt(1, 2 ** 31) : this.#watch.latestStamp;
    if (this.#watch.needsNewStamp) this.db.exec(`pragma user_version = ${this.#stamp}`);
  }

  commit(): void {
    try {
      this.db.exec('commit');
    } finally {
      this.#rollBack();
    }
    this.#watch.latestStamp = this.#stamp;
    this.#wal.noteCommit();
    // The file needs a stamp of this bot's at once, and a deleted -wal file would not outlast a kill.
    if (!this.#hasCheckpointed || this.#wal.isDeleted) this.#tryCheckpoint();
  }

  /** Moves everything into the database's own file, which libsql does not do as it closes. Throws if it cannot. */
  checkpoint(): void {
    this.#refuseIfLost();
    this.#hasCheckpointed = true;
    this.db.exec('pragma wal_checkpoint(truncate)');
    if (!this.#wal.isEmpty) throw new Libsql.SqliteError('another program is reading it', 'SQLITE_BUSY');
    this.#watch.expectLatestStamp();
    this.#refuseIfLost();
  }

  close(): void {
    clearTimeout(this.#quiet);
    clearInterval(this.#watching);
    this.#wal.close();
    // Closing would write into whatever has taken the file's place. The lock then lasts as long as the connection.
    if (this.#loss) return;
    this.db.close();
    this.lock.close();
  }

  #rollBack(): void {
    if (this.db.inTransaction) this.db.exec('rollback');
  }

  #tryCheckpoint(): void {
    try {
      this.checkpoint();
    } catch {
      // A reader or a full disk. The data is safe where it is, and the next write reports a lasting fault.
      this.#quiet.refresh();
    }
  }

  #refuseIfLost(): void {
    this.#rescueIfLost();
    if (this.#loss) throw this.#loss;
  }

  #rescueIfLost(): void {
    if (this.#loss || !this.#watch.isLost()) return;
    this.#loss = new SetupError(`${this.path} was deleted or replaced while the bot was running. ${this.#rescue()}`);
    this.onLoss(this.#loss);
    // SQLite would apply the commits left in the -wal file to the database that took this one's place.
    this.#wal.dropOwnCommits();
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
