import { fstatSync, openSync, readSync, statSync } from 'node:fs';

/** Where a SQLite file holds its journal mode, its `schema_version` and its `user_version`. */
const HEADER = { length: 64, modeAt: 18, schemaAt: 40, stampAt: 60 };
const WAL_MODE = 2;

export function headerOf(descriptor: number, length: number): Buffer {
  const header = Buffer.alloc(length);
  readSync(descriptor, header, 0, length, 0);
  return header;
}

/**
 * Tells whether an open database is still the one at its path. The bot stamps it with a random `user_version`, which no
 * other database has. A back-up has the stamp, but another journal mode or a lower `schema_version`.
 */
export class FileWatch {
  /** It is never closed, since that would release every lock that this process has on the file. */
  readonly #descriptor: number;
  #stampInFile: number;
  #schemaInFile = 0;

  /** `latestStamp` is the one last committed, which reaches the file at the next checkpoint. */
  constructor(
    private readonly path: string,
    public latestStamp: number,
  ) {
    this.#descriptor = openSync(path, 'r');
    this.#stampInFile = headerOf(this.#descriptor, HEADER.length).readInt32BE(HEADER.stampAt);
  }

  /** Each checkpoint has to bring a new stamp, or an earlier copy of the file would pass for it. */
  get needsNewStamp(): boolean {
    return this.#stampInFile === this.latestStamp;
  }

  expectLatestStamp(): void {
    this.#stampInFile = this.latestStamp;
  }

  isLost(): boolean {
    try {
      const header = headerOf(this.#descriptor, HEADER.length);
      const stamp = header.readInt32BE(HEADER.stampAt);
      const schema = header.readInt32BE(HEADER.schemaAt);
      if (stamp === this.latestStamp) this.expectLatestStamp();
      if (stamp !== this.#stampInFile || header[HEADER.modeAt] !== WAL_MODE || schema < this.#schemaInFile) return true;
      this.#schemaInFile = schema;
      return statSync(this.path, { throwIfNoEntry: false })?.ino !== fstatSync(this.#descriptor).ino;
    } catch {
      // A folder that cannot be read for a moment says nothing about the file.
      return false;
    }
  }
}
