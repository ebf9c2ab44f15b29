import type { Round } from '../store/rounds.ts';
import { Board, type BoardTools } from './board.ts';
import type { Posted } from './posted.ts';

const IDLE_MS = 5000;

/** The boards in use. Of an idle one only the message is kept, while it has a token; the store knows the rest. */
export class Boards {
  readonly #active = new Map<string, { board: Board; usedAt: number }>();
  readonly #idle = new Map<string, Posted>();

  constructor(private readonly tools: BoardTools) {}

  /** A round's board, told of that round. A daily round has one for each private message that shows it. */
  of(round: Round, pressedId = ''): Board {
    const key = round.channelId ? round.id : pressedId;
    const board = this.find(key) ?? new Board(this.tools, round, this.#idle.get(key));
    board.offer(round);
    this.#idle.delete(key);
    this.#active.set(key, { board, usedAt: Date.now() });
    return board;
  }

  find(roundId: string): Board | undefined {
    return this.#active.get(roundId)?.board;
  }

  dropIdle(now: number): void {
    for (const [key, { board, usedAt }] of this.#active) {
      if (now - usedAt < IDLE_MS || board.isBusy) continue;
      this.#active.delete(key);
      if (board.liveMessage) this.#idle.set(key, board.liveMessage);
    }
    for (const [key, message] of this.#idle) if (!message.hasToken(now)) this.#idle.delete(key);
  }
}
