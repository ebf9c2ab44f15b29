import { type Block, deleteBlock, loadBlocks, loadEveryBlock, saveBlock } from '../store/blocks.ts';
import type { Database } from '../store/engine/database.ts';
import type { RoundKey } from '../store/owed.ts';
import { redrawMatchesOf } from '../store/player-rounds.ts';
import type { Member, Origin } from './origin.ts';
import type { Slots } from './slots.ts';
import { StoredSet } from './stored-set.ts';

const keyOf = (scope: string, player: string) => `${scope}/${player}`;

/** Who is blocked where. */
export class Blocks {
  readonly #keys: StoredSet;

  constructor(
    private readonly database: Database,
    private readonly slots: Slots,
  ) {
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

  /** Blocks or unblocks a member. Gives the rounds whose standings that may change, to be redrawn. */
  async set({ scope }: Origin, { id: player, name }: Member, isBlocked: boolean): Promise<RoundKey[]> {
    await this.#keys.set(keyOf(scope, player), isBlocked, (sql) =>
      isBlocked ? saveBlock(sql, { scope, player, name }) : deleteBlock(sql, scope, player),
    );
    return redrawMatchesOf(this.database, scope, player, this.slots.now()).finally(this.slots.wake);
  }
}
