import { type Block, deleteBlock, loadBlocks, loadEveryBlock, saveBlock } from '../store/blocks.ts';
import type { Database } from '../store/database.ts';
import { Queue } from '../support/queue.ts';
import type { Member, Origin } from './origin.ts';

const keyOf = (scope: string, player: string) => `${scope}/${player}`;

/** Who is blocked where. Every interaction asks, so the answer is kept in memory. */
export class Blocks {
  /** Keeps a slow refresh from undoing a later change. */
  readonly #queue = new Queue();
  #keys = new Set<string>();

  constructor(private readonly database: Database) {}

  has({ scope, player }: Origin): boolean {
    return this.#keys.has(keyOf(scope, player));
  }

  /** Learns of changes that another process made. */
  refresh(): Promise<void> {
    return this.#queue.run(async () => {
      const blocks = await this.database.run(loadEveryBlock);
      this.#keys = new Set(blocks.map(({ scope, player }) => keyOf(scope, player)));
    });
  }

  all({ scope }: Origin): Promise<Block[]> {
    return this.database.run((sql) => loadBlocks(sql, scope));
  }

  add({ scope }: Origin, { id, name }: Member): Promise<void> {
    return this.#queue.run(async () => {
      await this.database.run((sql) => saveBlock(sql, { scope, player: id, name }));
      this.#keys.add(keyOf(scope, id));
    });
  }

  /** Says whether the member was blocked. */
  remove({ scope }: Origin, { id }: Member): Promise<boolean> {
    return this.#queue.run(async () => {
      await this.database.run((sql) => deleteBlock(sql, scope, id));
      return this.#keys.delete(keyOf(scope, id));
    });
  }
}
