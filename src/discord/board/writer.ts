import { setImmediate } from 'node:timers/promises';
import type { LRUCache } from 'lru-cache';
import type { Blocks } from '../../play/blocks.ts';
import type { BoardRecords } from '../../play/board-records.ts';
import type { ServerSettings } from '../../play/settings.ts';
import { type Board, type BoardMessage, promisedBy, withBoard, withoutBoard } from '../../round/delivery.ts';
import type { ChannelRound } from '../../round/round.ts';
import { Queue } from '../../support/queue.ts';
import type { Tasks } from '../../support/tasks.ts';
import { type RetryPolicy, within } from '../../support/waiting.ts';
import { renderBoard } from '../render/game.ts';
import { sceneOf } from '../render/scene.ts';
import type { Api, Content } from '../transport/api.ts';
import { BotMessage, type TokenRoute } from '../transport/bot-message.ts';
import { isAutoModRejection, mayHaveLanded, retryTransient, unlessTransient } from '../transport/failures.ts';
import type { Reply } from '../transport/reply.ts';
import { Webhook } from '../transport/webhook.ts';
import { locate } from './locate.ts';
import { type Drawn, nextStep } from './next-step.ts';

// A press can overtake the receipt for the write before it. Waiting this long for that receipt saves a request.
const RECEIPT_WAIT_MS = 50;
// Where only a token can reach a board, the store has one for a restart. It need not be the very latest.
const TOKEN_LAG_MS = 60_000;

export interface BoardTools {
  api: Api;
  records: BoardRecords;
  tasks: Tasks;
  settings: ServerSettings;
  blocks: Blocks;
}

/** Brings one round's messages into line with the store. Its writes never overlap, and each draws the newest state. */
export class BoardWriter {
  readonly #writes = new Queue();
  #drawn: Drawn | undefined;
  #retries: AbortController | undefined;

  constructor(
    private readonly tools: BoardTools,
    /** The token of the latest press on each message, which outlasts the stored one. */
    private readonly pressTokens: LRUCache<string, TokenRoute>,
    public round: ChannelRound,
  ) {}

  get isDone(): boolean {
    return !nextStep(this.round, this.#drawn);
  }

  keepNewest(round: ChannelRound | undefined): void {
    if (round && round.version >= this.round.version) this.round = round;
  }

  /** Makes the next `sync` draw the board, even if the round has not changed. */
  markStale(): void {
    this.#drawn = undefined;
  }

  /** Responds with the board that the interaction promised. If no receipt comes, `sync` will look for it. */
  post(reply: Reply): Promise<void> {
    const { address } = reply.interaction;
    return this.#writes.run(async () => {
      const { revision } = this.round;
      const id = await unlessTransient(this.#send((content) => reply.respondWith(content)));
      if (!id) return;
      this.#drawn = { messageId: id, revision };
      const token = new Webhook(this.tools.api, address).original;
      await this.#replace(promisedBy(address), { state: 'posted', id, token });
    });
  }

  /** Responds to a press with the board if no write is under way. Otherwise it defers, and `sync` draws the board. */
  async press(reply: Reply, id: string): Promise<void> {
    // Even a press that changed nothing redraws: the board may be stale, and a menu keeps its choice until then.
    this.markStale();
    const mustWait = !this.#writes.isIdle;
    const update = async () => reply.isUnanswered && this.#draw(id, (content) => reply.update(content));
    const updated = unlessTransient(this.#writes.run(update));
    // A busy process runs its timers before it reads its sockets, where the receipt may be lying already.
    if (mustWait) await within(RECEIPT_WAIT_MS, updated).then(() => setImmediate());
    else await updated;
    await reply.defer();
    const { token } = reply;
    if (token) this.pressTokens.set(id, token);
    if (this.#isNews(id, token)) await this.#writes.run(() => this.#store({ state: 'posted', id, token }));
  }

  /** Takes steps until none is left, retrying for up to a minute. A later call takes over without waiting out a pause. */
  async sync(onAutoMod: (error: unknown) => void, limits?: Pick<RetryPolicy, 'deadline'>): Promise<void> {
    this.#retries?.abort();
    if (this.isDone && this.#writes.isIdle) return;
    this.#retries = new AbortController();
    const { signal } = this.#retries;
    // An edit that AutoMod refuses counts as made, so the steps after it are still taken.
    const passAutoMod = (error: unknown) => (isAutoModRejection(error) ? onAutoMod(error) : Promise.reject(error));
    const takeSteps = async (isRepeat: boolean) => {
      if (isRepeat) this.keepNewest(await this.tools.records.load(this.round));
      do {
        // A press that is waiting draws the board with a request that it has to make anyway.
        while (!this.#writes.isIdle) await this.#writes.drained();
        await this.#writes.run(() => this.#takeStep()).catch(passAutoMod);
      } while (!this.isDone && !signal.aborted);
    };
    await unlessTransient(retryTransient(takeSteps, { signal, ...limits }));
  }

  async #takeStep(): Promise<void> {
    const { round } = this;
    const step = nextStep(round, this.#drawn);
    if (step?.action === 'locate') {
      await this.#replace(step.board, await locate(this.tools.api, step.board.address, round.id, this.#render()));
    } else if (step?.action === 'edit') {
      const edit = (content: Content) => this.#messageOf(step.board).edit(content, !round.delivery.isOutOfReach);
      if (!(await this.#draw(step.board.id, edit))) await this.#store({ ...step.board, state: 'lost' });
    } else if (step?.action === 'delete') {
      await this.#messageOf(step.board).delete();
      await this.#replace(step.board, undefined);
    }
  }

  /** The board is counted as drawn from the start, so that a `markStale` during the write is not undone. */
  async #draw(messageId: string, send: (content: Content) => Promise<boolean>): Promise<boolean> {
    this.#drawn = { messageId, revision: this.round.revision };
    try {
      const isDrawn = await this.#send(send);
      if (!isDrawn) this.markStale();
      return isDrawn;
    } catch (error) {
      // Trying again would not change AutoMod's mind, so the board waits for the next interaction.
      if (!isAutoModRejection(error)) this.markStale();
      throw error;
    }
  }

  #send<T>(send: (content: Content) => Promise<T>): Promise<T> {
    const { tasks, records } = this.tools;
    return send(this.#render()).catch((error) => {
      if (mayHaveLanded(error)) void tasks.run('note a write that may land late', records.oweRedraw(this.round));
      throw error;
    });
  }

  #render(): Content {
    return renderBoard(sceneOf(this.round, this.tools.blocks), this.tools.settings.showsGallows(this.round));
  }

  #messageOf({ id, token }: BoardMessage): BotMessage {
    return new BotMessage(this.tools.api, this.round.channelId, id, this.pressTokens.get(id) ?? token);
  }

  /** Whether a press has shown a message that the store does not have as posted, or a token that it needs. */
  #isNews(id: string, token: TokenRoute | undefined): boolean {
    const { boards, isOutOfReach } = this.round.delivery;
    const known = boards.find((board) => board.id === id);
    if (known?.state !== 'posted') return true;
    return Boolean(isOutOfReach && token && token.expiresAt - (known.token?.expiresAt ?? 0) > TOKEN_LAG_MS);
  }

  #store(board: Board): Promise<void> {
    return this.#replace(board, board);
  }

  async #replace(board: Board, next: Board | undefined): Promise<void> {
    const amended = await this.tools.records.amend(this.round, (delivery) => {
      const rest = withoutBoard(delivery, board);
      return next ? withBoard(rest, next) : rest;
    });
    this.keepNewest(amended);
  }
}
