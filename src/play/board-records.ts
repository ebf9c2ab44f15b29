import type { Database } from '../store/database.ts';
import type { ChannelRound, ReturnAddress, Round } from '../store/json.ts';
import { nextOwedAt, type Owed, parkingSlot, type RoundKey, settle, takeOwed } from '../store/owed.ts';
import { isNewer } from '../support/ids.ts';
import type { Shards } from '../support/shards.ts';
import type { Slots } from './slots.ts';

type Message = { id: string; token?: ChannelRound['boardToken'] };

/** What the store says about boards: where each is, what it should show, and which are still owed. */
export class BoardRecords {
  constructor(
    private readonly database: Database,
    private readonly slots: Slots,
  ) {}

  async load(key: RoundKey): Promise<Round | undefined> {
    const round = await this.slots.read(key.slot);
    return round?.id === key.id ? round : this.slots.read(parkingSlot(key));
  }

  async latest(round: Round): Promise<Round> {
    return (await this.load(round)) ?? round;
  }

  /** Stored before the post is made, so that another process can look for it. */
  expectPost(round: ChannelRound, poster: ReturnAddress): Promise<Round> {
    return this.#amend(round, 'change', () => ({ poster, isOutOfReach: !poster.canPost }));
  }

  /** Notes that the posts of the interactions in `postedBy` are over, and that `message` is a board. The newest wins. */
  place(round: ChannelRound, message: Message | undefined, postedBy: ReadonlySet<string>) {
    return this.#amend(round, 'annotate', ({ boardId, formerBoardIds = [], poster, isOutOfReach }) => {
      const pending = poster && postedBy.has(poster.id) ? undefined : poster;
      if (!message || (boardId && isNewer(boardId, message.id))) return { poster: pending };
      const former = boardId && boardId !== message.id ? [...formerBoardIds, boardId] : formerBoardIds;
      const boardToken = isOutOfReach ? message.token : undefined;
      return { poster: pending, boardId: message.id, boardToken, formerBoardIds: former };
    });
  }

  /** Notes that nothing is left of the former boards and posts that `round` lists. */
  forgetFormer(round: ChannelRound): Promise<Round> {
    return this.#amend(round, 'annotate', ({ formerBoardIds, formerPosters }) => ({
      formerBoardIds: formerBoardIds?.filter((id) => !round.formerBoardIds?.includes(id)),
      formerPosters: formerPosters?.filter(({ id }) => !round.formerPosters?.some((done) => done.id === id)),
    }));
  }

  takeOwed(shards: Shards): Promise<Owed[]> {
    return this.database.run((sql) => takeOwed(sql, shards, this.slots.now()));
  }

  nextOwedAt(shards: Shards): Promise<number> {
    return this.database.run((sql) => nextOwedAt(sql, shards));
  }

  settle(boards: readonly Owed[]): Promise<void> {
    return this.database.run((sql) => settle(sql, boards));
  }

  /** Gives the round as amended, or as it was if the store no longer has it. */
  async #amend(round: Round, how: 'change' | 'annotate', fields: (stored: ChannelRound) => Partial<ChannelRound>) {
    for (const slot of new Set([round.slot, parkingSlot(round)])) {
      const outcome = await this.slots[how](slot, undefined, (stored) =>
        stored?.kind === 'channel' && stored.id === round.id
          ? Object.assign({}, stored, fields(stored))
          : { code: 'gameOver' },
      );
      if (!outcome.refusal) return outcome.round;
    }
    return round;
  }
}
