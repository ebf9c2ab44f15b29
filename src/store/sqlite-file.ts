import { closeSync, openSync, readSync, realpathSync, rmSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import type Libsql from 'libsql';
import { messageOf, SetupError } from '../support/errors.ts';
import { writeCopy } from './backup.ts';

/** This long after the last write the -wal file is emptied, so that a bot that is killed leaves one whole file. */
const QUIET_MS = 5000;
const WATCH_MS = 1000;
/** Where a SQLite file holds its journal mode and its `user_version`. */
const HEADER = { length: 64, modeAt: 18, versionAt: 60 };

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/**
 * The file of an open database. SQLite would write on to one that is deleted or replaced, and lose it all at the end.
 * A new file under the name has another inode. A copy written over this one has another journal mode, or a lower
 * `user_version`, since that is raised whenever writing begins again.
 */
export class SqliteFile {
  readonly #wal: string;
  /** It stays open, since closing any descriptor of the file would release SQLite's locks on it. */
  readonly #descriptor: number;
  readonly #quiet = setTimeout(() => this.#whenQuiet(), QUIET_MS).unref();
  readonly #watch = setInterval(() => this.#rescueIfLost(), WATCH_MS).unref();
  #known: { inode?: number; walInode?: number; mode: number; version: number };
  #isWriting = false;
  #loss: SetupError | undefined;

  constructor(
    private readonly db: Libsql.Database,
    private readonly path: string,
    private readonly onLoss: (loss: SetupError) => void,
  ) {
    this.#wal = `${realpathSync(path)}-wal`;
    this.#descriptor = openSync(path, 'r');
    this.#known = this.#identify();
  }

  /** Throws if the write would be lost. */
  beforeWrite(): void {
    if (this.#rescueIfLost()) throw this.#loss;
    this.#quiet.refresh();
    if (!this.#isWriting) this.db.exec(`pragma user_version = ${this.#known.version + 1}`);
    this.#isWriting = true;
  }

  /** Moves everything into the database's own file, which libsql does not do as it closes. */
  checkpoint(): void {
    if (this.#rescueIfLost()) throw this.#loss;
    this.db.exec('pragma wal_checkpoint(truncate)');
    if (statOf(this.#wal)?.size) throw Object.assign(new Error('the database is in use'), { code: 'SQLITE_BUSY' });
    this.#isWriting = false;
    this.#known.version = Math.max(this.#known.version, this.#identify().version);
  }

  close(): void {
    clearTimeout(this.#quiet);
    clearInterval(this.#watch);
    // Closing would write into whatever has taken the file's place.
    if (this.#loss) return;
    this.db.close();
    closeSync(this.#descriptor);
  }

  #whenQuiet(): void {
    try {
      this.checkpoint();
    } catch {
      // A lock or a full disk. The data is safe where it is, and the next write reports a lasting fault.
      this.#quiet.refresh();
    }
  }

  #identify() {
    const header = Buffer.alloc(HEADER.length);
    readSync(this.#descriptor, header, 0, HEADER.length, 0);
    const [mode, version] = [header.readUInt8(HEADER.modeAt), header.readInt32BE(HEADER.versionAt)];
    return { inode: statOf(this.path)?.ino, walInode: statOf(this.#wal)?.ino, mode, version };
  }

  #rescueIfLost(): boolean {
    if (this.#loss) return true;
    const [known, now] = [this.#known, this.#identify()];
    const isSameFile = now.inode === known.inode && now.walInode === known.walInode;
    if (isSameFile && now.mode === known.mode && now.version >= known.version) {
      this.#known = now;
      return false;
    }
    this.#loss = new SetupError(`${this.path} was deleted or replaced while the bot was running. ${this.#rescue()}`);
    // Left in place, these would be applied to the replacement.
    if (now.walInode === known.walInode) {
      for (const path of [this.#wal, this.#wal.replace(/wal$/, 'shm')]) rmSync(path, { force: true });
    }
    this.onLoss(this.#loss);
    return true;
  }

  /** Says what became of the data. */
  #rescue(): string {
    const { dir, name } = parse(this.path);
    const copy = join(dir, `${name}-rescued-${new Date().toISOString().replace(/[:.]/g, '-')}.db`);
    try {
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
