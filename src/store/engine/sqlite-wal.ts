import { closeSync, fstatSync, ftruncateSync, openSync, realpathSync } from 'node:fs';
import { headerOf } from './sqlite-watch.ts';

/** It holds a random salt, so no other database's -wal file starts alike. */
const HEADER_LENGTH = 32;

/** The -wal file of an open database, which holds the commits since the last checkpoint. */
export class WalFile {
  readonly #descriptor: number;
  #ownHeader: Buffer | undefined;

  constructor(databasePath: string) {
    this.#descriptor = openSync(`${realpathSync(databasePath)}-wal`, 'r+');
  }

  get isEmpty(): boolean {
    return fstatSync(this.#descriptor).size === 0;
  }

  get isDeleted(): boolean {
    return fstatSync(this.#descriptor).nlink === 0;
  }

  noteCommit(): void {
    this.#ownHeader = headerOf(this.#descriptor, HEADER_LENGTH);
  }

  /** Spares another database's commits that were copied over it. Windows cannot delete an open file, but can empty it. */
  dropOwnCommits(): void {
    if (this.#ownHeader?.equals(headerOf(this.#descriptor, HEADER_LENGTH))) ftruncateSync(this.#descriptor);
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
