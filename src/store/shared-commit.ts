import type Libsql from 'libsql';

// Kysely's transactions become savepoints within the shared one.
const SAVEPOINTS = new Map([
  ['begin', 'savepoint nested'],
  ['commit', 'release nested'],
  ['rollback', 'rollback to nested; release nested'],
]);

/** SQLite writes made in one turn of the event loop share one commit, which costs more than the writes do. */
export class SharedCommit {
  #committed: Promise<void> | undefined;
  #announce = () => {};
  #isNested = false;
  /** The latest failure that took a whole turn's writes with it. */
  #loss: { error: unknown } | undefined;

  constructor(private readonly db: Libsql.Database) {}

  /** Gives the result of `work` only once all that it wrote, or read of others' writes, is committed. */
  async after<T>(work: () => Promise<T>): Promise<T> {
    const lossBefore = this.#loss;
    const result = await work();
    await this.#committed;
    if (this.#loss && this.#loss !== lossBefore) throw this.#loss.error;
    return result;
  }

  write(text: string, run: () => Libsql.RunResult): Libsql.RunResult {
    const savepoint = SAVEPOINTS.get(text);
    const isLost = this.#isNested && !this.#committed;
    try {
      if (!isLost && !this.#committed) this.#open();
      if (!savepoint) return run();
      this.#isNested = text === 'begin';
      if (!isLost) this.db.exec(savepoint);
      if (!this.#isNested) setImmediate(() => this.commit());
      return { changes: 0, lastInsertRowid: 0 };
    } catch (error) {
      // Some errors, such as a full disk, make SQLite roll everything back.
      if (this.#committed && !this.db.inTransaction) this.#close({ error });
      throw error;
    }
  }

  commit(): void {
    if (!this.#committed || this.#isNested) return;
    try {
      this.db.exec('commit');
      this.#close(this.#loss);
    } catch (error) {
      if (this.db.inTransaction) this.db.exec('rollback');
      this.#close({ error });
    }
  }

  /**
   * libsql leaves a prepared statement that meets a lock half run, which pins its connection to an old snapshot for
   * good. So the lock is always taken by `exec`, which cleans up after itself.
   */
  #open(): void {
    this.db.exec('begin immediate');
    this.#committed = new Promise((resolve) => {
      this.#announce = resolve;
    });
    setImmediate(() => this.commit());
  }

  #close(loss: { error: unknown } | undefined): void {
    [this.#loss, this.#committed] = [loss, undefined];
    this.#announce();
  }
}
