import { messageLink } from 'discord.js';
import { isNewer, type Turns } from '../../play/turns.ts';
import type { Round } from '../../store/json.ts';
import { Queue } from '../../support/queue.ts';
import type { Tasks } from '../../support/tasks.ts';
import { within } from '../../support/waiting.ts';
import { renderBoard } from '../render/game.ts';
import { sceneOf } from '../render/scene.ts';
import { type Api, type Content, isTransient, persistently, RETRY_MS } from '../transport/api.ts';
import { BotMessage } from '../transport/bot-message.ts';
import type { Reply } from '../transport/reply.ts';

// A press can overtake the receipt for the write before it. Waiting this long for that receipt saves a request.
const LANDING_MS = 50;

const progressOf = ({ game }: Round): number => game.moves.length + (game.ending ? 1 : 0);

export interface BoardTools {
  api: Api;
  turns: Turns;
  tasks: Tasks;
}

/** Keeps one message showing one round. Writes never overlap, and each draws the newest scene. */
export class BoardWriter {
  readonly #writes = new Queue();
  #round: Round;
  #message: BotMessage | undefined;
  /** The message is stale while `#drawn` is behind `#wanted`. */
  #wanted = 1;
  #drawn = 0;
  #catchingUp: Promise<void> | undefined;
  #giveUpAt = 0;
  /** Presses that are about to draw the board themselves. */
  #waitingPresses = 0;
  /** The interaction that will post the board again if it cannot be edited. */
  #poster: Reply | undefined;

  constructor(
    private readonly tools: BoardTools,
    round: Round,
    message: BotMessage | undefined,
  ) {
    this.#round = round;
    this.#message = message;
  }

  get isBusy(): boolean {
    return Boolean(this.#catchingUp) || !this.#writes.isIdle;
  }

  /** The message, unless the game is over and there is no more to write to it. */
  get liveMessage(): BotMessage | undefined {
    return this.#round.game.ending ? undefined : this.#message;
  }

  get link(): string {
    const round = this.#round;
    if (round.kind === 'daily' || !this.#message) return '';
    return messageLink(round.channelId, this.#message.id, round.guildId ?? '@me');
  }

  /** Takes note of a round as stored. An older state than the one it has changes nothing. */
  offer(round: Round): void {
    const boardId = round.kind === 'channel' && round.boardId;
    if (boardId && isNewer(boardId, this.#message?.id)) this.#message = this.#postedAt(boardId);
    if (progressOf(round) <= progressOf(this.#round)) return;
    this.#round = round;
    this.#wanted++;
  }

  /** Answers a press: with the board itself if no write is under way, and otherwise at once, to be drawn in the next. */
  async press(reply: Reply, messageId: string): Promise<void> {
    const pressed = messageId === this.#message?.id ? this.#message : this.#postedAt(messageId);
    if (isNewer(messageId, this.#message?.id)) this.#adopt(pressed);
    this.#wanted++;
    if (!this.#writes.isIdle) await this.#waitForLanding();
    // Only now is this certain: the write that just landed may have moved the board.
    const isStray = pressed !== this.#message;
    if (!isStray && this.#writes.isIdle && reply.isUnanswered) await this.#write((content) => reply.update(content));
    await reply.acknowledge();
    pressed.handle = reply.pressedHandle ?? pressed.handle;
    if (isStray) this.#discard(pressed);
    void this.catchUp(reply);
  }

  /** Posts the board as a new message, in place of any other. */
  async post(reply: Reply): Promise<void> {
    await this.#write((content) => this.#postThrough(reply, content)).catch((error) => {
      if (!isTransient(error)) throw error;
    });
    void this.catchUp(reply);
  }

  /** Posts the board only if it has never shown, waiting first for a post that is under way. */
  async postIfMissing(reply: Reply): Promise<void> {
    if (!this.#message) await this.#write(async (content) => !this.#message && this.#postThrough(reply, content));
  }

  redraw(): Promise<void> {
    this.#wanted++;
    return this.catchUp();
  }

  /** Edits the message until it is current. If it is out of reach, `poster` posts it again. */
  async catchUp(poster?: Reply): Promise<void> {
    if (this.#drawn >= this.#wanted || this.#waitingPresses > 0) return;
    this.#poster = poster ?? this.#poster;
    this.#giveUpAt = Date.now() + RETRY_MS;
    this.#catchingUp ??= this.tools.tasks.run('draw a board', this.#drawUntilCurrent());
    return this.#catchingUp;
  }

  async #waitForLanding(): Promise<void> {
    this.#waitingPresses++;
    await within(LANDING_MS, this.#writes.drained());
    this.#waitingPresses--;
  }

  async #drawUntilCurrent(): Promise<void> {
    // Pauses fall between writes, so a press can still draw the board with its own answer.
    const draw = () => this.#write((content) => this.#editOrPost(content));
    try {
      while (this.#drawn < this.#wanted && (await persistently(draw, () => this.#giveUpAt)));
    } finally {
      this.#catchingUp = undefined;
      this.#poster = undefined;
    }
  }

  #write(send: (content: Content) => Promise<boolean>): Promise<boolean> {
    return this.#writes.run(async () => {
      const wanted = this.#wanted;
      const isDrawn = await send(renderBoard(sceneOf(this.#round)));
      if (isDrawn) this.#drawn = wanted;
      return isDrawn;
    });
  }

  async #editOrPost(content: Content): Promise<boolean> {
    if (this.#drawn >= this.#wanted || (await this.#message?.edit(content))) return true;
    const poster = this.#poster;
    if (!poster || this.#round.kind === 'daily') return false;
    const isPosted = await this.#postThrough(poster, content);
    if (this.#poster === poster) this.#poster = undefined;
    // A repeated post returns the first one that landed, which may show an older scene.
    this.#wanted++;
    return isPosted;
  }

  async #postThrough(reply: Reply, content: Content): Promise<boolean> {
    const posted = await reply.post(content);
    if (!posted) return false;
    // A press on the new message may have been quicker.
    if (posted.id === this.#message?.id) this.#message.handle ??= posted.handle;
    else this.#adopt(posted);
    return true;
  }

  #adopt(message: BotMessage): void {
    const former = this.#message;
    this.#message = message;
    if (former) this.#discard(former);
    if (this.#round.kind === 'daily') return;
    const recorded = this.tools.turns.recordBoard(this.#round, message.id).then((displaced) => {
      if (displaced && displaced !== former?.id) this.#discard(this.#postedAt(displaced));
    });
    void this.tools.tasks.run('record where a board is', recorded);
  }

  #discard(message: BotMessage): void {
    const deleted = persistently(() => message.delete());
    void this.tools.tasks.run('delete an old board', deleted);
  }

  #postedAt(messageId: string): BotMessage {
    return new BotMessage(
      this.tools.api,
      messageId,
      this.#round.kind === 'channel' ? this.#round.channelId : undefined,
    );
  }
}
