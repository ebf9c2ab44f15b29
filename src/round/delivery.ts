import { isNewer } from '../support/ids.ts';

/** All that it takes to write back to an interaction, even from another process. */
export interface ReturnAddress {
  id: string;
  applicationId: string;
  token: string;
  receivedAt: number;
  channelId: string;
  /** Whether the bot may also post there under its own name. */
  canPost: boolean;
}

/** An interaction is to answer with the board. Stored first, so that any process can look for the message. */
export interface PromisedBoard {
  state: 'promised';
  /** The interaction's id. */
  id: string;
  address: ReturnAddress;
}

/** `lost`: Discord has refused to edit it, as it was deleted or is out of reach. */
export interface BoardMessage {
  state: 'posted' | 'lost';
  /** The message's id. */
  id: string;
  token?: { route: `/${string}`; expiresAt: number };
}

export type Board = PromisedBoard | BoardMessage;

/** Where a channel's round is shown. "How boards stay true" in docs/design.md draws the states. */
export interface Delivery {
  /** Oldest first. The newest that is not lost is the current board, and the others are to be deleted. */
  boards: readonly Board[];
  /** Set where the bot may not post, so that only an interaction's token reaches a board. */
  isOutOfReach?: boolean;
  movedAt?: number;
}

export const promisedBy = (address: ReturnAddress): PromisedBoard => ({ state: 'promised', id: address.id, address });

export const oldestFirst = (boards: readonly Board[]) => boards.toSorted((a, b) => (isNewer(a.id, b.id) ? 1 : -1));

export const currentBoard = ({ boards }: Delivery) => boards.findLast(({ state }) => state !== 'lost');

export function withoutBoard(delivery: Delivery, { id }: Board): Delivery {
  return { ...delivery, boards: delivery.boards.filter((board) => board.id !== id) };
}

/** Adds a board, or replaces the one with its id. */
export function withBoard(delivery: Delivery, board: Board): Delivery {
  return { ...delivery, boards: oldestFirst([...withoutBoard(delivery, board).boards, board]) };
}
