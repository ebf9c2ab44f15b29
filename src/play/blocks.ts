import { type Block, deleteBlock, loadBlocks, loadEveryBlock, saveBlock } from '../store/blocks.ts';
import type { Database } from '../store/engine/database.ts';
import type { Member, Origin } from './origin.ts';
import { StoredSet } from './stored-set.ts';

const keyOf = (scope: string, player: string) => `${scope}/${player}`;

/** Who is blocked where. */
export class Blocks {
  readonly #keys: StoredSet;

  constructor(private readonly database: Database) {
    this.#keys = new StoredSet(database, async (sql) =>
      (await loadEveryBlock(sql)).map(({ scope, player }) => keyOf(scope, player)),
    );
  }

  /** Gives a test of whether a player is blocked there. */
  in({ scope }: { scope: string }): (player: string) => boolean {
    return (player) => this.#keys.has(keyOf(scope, player));
  }

  refresh(): Promise<void> {
    return this.#keys.refresh();
  }

  all({ scope }: Origin): Promise<Block[]> {
    return this.database.run((sql) => loadBlocks(sql, scope));
  }

  add({ scope }: Origin, { id, name }: Member): Promise<void> {
    return this.#keys.set(keyOf(scope, id), true, (sql) => saveBlock(sql, { scope, player: id, name }));
  }

  /** Says whether the member was blocked. */
  async remove({ scope }: Origin, { id }: Member): Promise<boolean> {
    const wasBlocked = this.#keys.has(keyOf(scope, id));
    await this.#keys.set(keyOf(scope, id), false, (sql) => deleteBlock(sql, scope, id));
    return wasBlocked;
  }
}
