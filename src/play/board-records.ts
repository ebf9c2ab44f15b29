import { currentBoard, type Delivery, promisedBy, type ReturnAddress, withBoard } from '../round/delivery.ts';
import type { ChannelRound } from '../round/round.ts';
import type { Database } from '../store/engine/database.ts';
import {
  claim,
  nextOwedAt,
  type Owed,
  oweRedraw,
  parkingSlot,
  type RoundKey,
  settle,
  takeOwed,
} from '../store/owed.ts';
import type { Shards } from '../support/shards.ts';
import type { Slots } from './slots.ts';

type Amend = (delivery: Delivery) => Delivery;

/** What the store says about boards: where each is, what it should show, and which are still owed. */
export class BoardRecords {
  constructor(
    private readonly database: Database,
    private readonly slots: Slots,
  ) {}

  async load(key: RoundKey): Promise<ChannelRound | undefined> {
    const inSlot = await this.slots.read(key.slot);
    const round = inSlot?.id === key.id ? inSlot : await this.slots.read(parkingSlot(key));
    return round?.kind === 'channel' ? round : undefined;
  }

  /** Gives the round as amended. */
  amend(round: ChannelRound, amend: Amend): Promise<ChannelRound> {
    return this.#write('annotate', round, amend);
  }

  /** Promises a new board from `address`, unless another interaction has been quicker. */
  promiseBoard(round: ChannelRound, address: ReturnAddress): Promise<ChannelRound> {
    return this.#write('change', round, (delivery) =>
      currentBoard(delivery) ? delivery : withBoard(delivery, promisedBy(address)),
    );
  }

  takeOwed(shards: Shards, count: number): Promise<Owed[]> {
    return this.database.run((sql) => takeOwed(sql, shards, count, this.slots.stamp));
  }

  nextOwedAt(shards: Shards): Promise<number> {
    return this.database.run((sql) => nextOwedAt(sql, shards, this.slots.now()));
  }

  async claim(round: RoundKey): Promise<void> {
    await this.database.run((sql) => claim(sql, round, this.slots.stamp));
    this.slots.wake();
  }

  async oweRedraw(round: RoundKey): Promise<void> {
    await this.database.run((sql) => oweRedraw(sql, round, this.slots.now()));
    this.slots.wake();
  }

  settle(boards: readonly Owed[]): Promise<void> {
    return this.database.run((sql) => settle(sql, boards, this.slots.stamp));
  }

  async #write(how: 'change' | 'annotate', round: ChannelRound, amend: Amend): Promise<ChannelRound> {
    for (const slot of new Set([round.slot, parkingSlot(round)])) {
      const outcome = await this.slots[how](slot, undefined, (stored) =>
        stored?.kind === 'channel' && stored.id === round.id
          ? { ...stored, delivery: amend(stored.delivery) }
          : { code: 'gameOver' },
      );
      if (outcome.result === 'changed' && outcome.round.kind === 'channel') return outcome.round;
    }
    // The store no longer has the round, but its board can still be finished.
    return { ...round, delivery: amend(round.delivery) };
  }
}
