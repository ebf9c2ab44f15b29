import type { Round } from '../../store/json.ts';
import { within } from '../../support/waiting.ts';
import type { BotMessage } from '../transport/bot-message.ts';
import type { Reply } from '../transport/reply.ts';
import { type BoardTools, BoardWriter } from './writer.ts';

const IDLE_MS = 5000;
// A board that must be posted again gets a new link, but a failing edit should not hold the link back.
const LINK_WAIT_MS = 1000;

/** Shows rounds. Of an idle board only the message is kept, while it has a token; the store knows the rest. */
export class Boards {
  readonly #active = new Map<string, { writer: BoardWriter; usedAt: number }>();
  readonly #idle = new Map<string, BotMessage>();

  constructor(private readonly tools: BoardTools) {}

  /** Posts a round's board as a new message, in place of any other. */
  post(round: Round, reply: Reply): Promise<void> {
    return this.#writerOf(round).post(reply);
  }

  /** Answers a press on a round's board by drawing it. */
  press(round: Round, reply: Reply, messageId: string): Promise<void> {
    return this.#writerOf(round, messageId).press(reply, messageId);
  }

  /** Brings a round's board up to date, posting it again through `reply` if need be, and gives its link. */
  async show(round: Round, reply?: Reply): Promise<string> {
    const writer = this.#writerOf(round);
    await within(LINK_WAIT_MS, writer.catchUp(reply));
    return writer.link;
  }

  /** Gives a board's link at once, unless it has yet to be posted. */
  async linkTo(round: Round, reply: Reply): Promise<string> {
    const writer = this.#writerOf(round);
    await writer.postIfMissing(reply);
    void writer.catchUp(reply);
    return writer.link;
  }

  async redraw({ slot }: Round): Promise<void> {
    const round = await this.tools.turns.read(slot);
    if (round?.kind === 'channel') await this.#writerOf(round).redraw();
  }

  dropIdle(now: number): void {
    for (const [key, { writer, usedAt }] of this.#active) {
      if (now - usedAt < IDLE_MS || writer.isBusy) continue;
      this.#active.delete(key);
      if (writer.liveMessage) this.#idle.set(key, writer.liveMessage);
    }
    for (const [key, message] of this.#idle) if (!message.hasToken(now)) this.#idle.delete(key);
  }

  /** A daily round has a board for each private message that shows it. */
  #writerOf(round: Round, pressedId = ''): BoardWriter {
    const key = round.kind === 'channel' ? round.id : pressedId;
    const writer = this.#active.get(key)?.writer ?? new BoardWriter(this.tools, round, this.#idle.get(key));
    writer.offer(round);
    this.#idle.delete(key);
    this.#active.set(key, { writer, usedAt: Date.now() });
    return writer;
  }
}
