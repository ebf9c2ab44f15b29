import type { Round } from '../store/rounds.ts';
import { Board, type BoardTools } from './board.ts';
import { TOKEN_MS } from './posted.ts';

// Long enough for the presses that were already on their way.
const AFTER_ENDING_MS = 5000;

/** The boards in use. One that is dropped loses only its token: the store knows the rest. */
export class Boards {
  readonly #boards = new Map<string, { board: Board; expiresAt: number }>();

  constructor(private readonly tools: BoardTools) {}

  /** A round's board, told of that round. A daily round has one for each private message that shows it. */
  of(round: Round, pressedId = ''): Board {
    const key = round.channelId ? round.id : pressedId;
    const board = this.#boards.get(key)?.board ?? new Board(this.tools, round);
    board.offer(round);
    this.#boards.set(key, { board, expiresAt: Date.now() + (round.game.ending ? AFTER_ENDING_MS : TOKEN_MS) });
    return board;
  }

  find(roundId: string): Board | undefined {
    return this.#boards.get(roundId)?.board;
  }

  dropUnused(): void {
    const now = Date.now();
    for (const [key, { board, expiresAt }] of this.#boards) {
      if (expiresAt <= now && !board.isBusy) this.#boards.delete(key);
    }
  }
}
