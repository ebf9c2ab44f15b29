import { closeSync, openSync, readSync, realpathSync, rmSync, statSync } from 'node:fs';

/** Where a SQLite file holds its journal mode and its `user_version`. */
const HEADER = { length: 64, modeAt: 18, versionAt: 60 };

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/**
 * Tells whether an open database is still the one at its path. A new file under the name has another inode. A copy
 * that is written over the old file has another journal mode, or a lower `user_version`, which writers keep raising.
 */
export class FileWatch {
  readonly #realPath: string;
  /** It stays open, since closing any descriptor of the file would release SQLite's locks on it. */
  readonly #descriptor: number;
  #known: { inode?: number; walInode?: number; mode: number; version: number };

  constructor(private readonly path: string) {
    this.#realPath = realpathSync(path);
    this.#descriptor = openSync(path, 'r');
    this.#known = this.#identify();
  }

  get version(): number {
    return this.#known.version;
  }

  get isWalEmpty(): boolean {
    return !statOf(`${this.#realPath}-wal`)?.size;
  }

  /** For a version that is known to have reached the file, which may be written over before it is next read. */
  expectVersion(version: number): void {
    this.#known.version = version;
  }

  isIntact(): boolean {
    const [known, now] = [this.#known, this.#identify()];
    const isSameFile = now.inode === known.inode && now.walInode === known.walInode;
    const isIntact = isSameFile && now.mode === known.mode && now.version >= known.version;
    if (isIntact) this.#known = now;
    return isIntact;
  }

  /** Left in place, the lost database's -wal file would be applied to its replacement. */
  removeOwnWal(): void {
    if (this.#identify().walInode !== this.#known.walInode) return;
    for (const ending of ['-wal', '-shm']) rmSync(this.#realPath + ending, { force: true });
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #identify() {
    const header = Buffer.alloc(HEADER.length);
    readSync(this.#descriptor, header, 0, HEADER.length, 0);
    const [mode, version] = [header.readUInt8(HEADER.modeAt), header.readInt32BE(HEADER.versionAt)];
    return { inode: statOf(this.path)?.ino, walInode: statOf(`${this.#realPath}-wal`)?.ino, mode, version };
  }
}
