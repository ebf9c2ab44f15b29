import { setImmediate } from 'node:timers/promises';
import type { BoardRecords } from '../../play/board-records.ts';
import type { ServerSettings } from '../../play/settings.ts';
import type { Round } from '../../store/json.ts';
import { Queue } from '../../support/queue.ts';
import type { Tasks } from '../../support/tasks.ts';
import { type RetryPolicy, within } from '../../support/waiting.ts';
import { renderBoard } from '../render/game.ts';
import { sceneOf } from '../render/scene.ts';
import type { Api, Content } from '../transport/api.ts';
import type { BotMessage } from '../transport/bot-message.ts';
import { mayHaveLanded, retryTransient, unlessTransient } from '../transport/failures.ts';
import type { Reply } from '../transport/reply.ts';
import { Placement } from './placement.ts';

// A press can overtake the receipt for the write before it. Waiting this long for that receipt saves a request.
const LANDING_MS = 50;
export const DOUBT_MS = 30_000;

export interface BoardTools {
  api: Api;
  records: BoardRecords;
  tasks: Tasks;
  settings: ServerSettings;
}

/** Keeps one message showing one round as the store holds it. Writes never overlap, and each draws the newest state. */
export class BoardWriter {
  readonly placement: Placement;
  readonly #writes = new Queue();
  readonly #tidying = new Queue();
  /** The revision last drawn, and the message that it was drawn on. */
  #drawn: number | undefined;
  #drawnOn: BotMessage | undefined;
  #isRefused = false;
  #pressedIn = '';
  #unansweredPresses = 0;
  /** Presses that are about to draw the board themselves. */
  #waitingPresses = 0;
  /** The latest interaction, through which the board is posted again if it cannot be edited. */
  #reply: Reply | undefined;
  #retries: AbortController | undefined;

  constructor(
    private readonly tools: BoardTools,
    round: Round,
    message: BotMessage | undefined,
    /** Until then, a write whose fate is unknown may still land, on top of later ones. */
    private doubtUntil = 0,
  ) {
    this.placement = new Placement(tools.api, tools.records, round, message);
  }

  get round(): Round {
    return this.placement.round;
  }

  get isBusy(): boolean {
    return Boolean(this.#retries) || !this.#writes.isIdle || this.#unansweredPresses > 0;
  }

  get isInDoubt(): boolean {
    return Date.now() < this.doubtUntil;
  }

  /** Whether all is done that can be, for now. */
  get isDone(): boolean {
    return (this.#isCurrent || this.#isRefused) && this.placement.isTidy;
  }

  /** Whether nothing more is owed. After any doubt, that is for a later writer to say. */
  get isSettled(): boolean {
    return this.isDone && this.doubtUntil === 0;
  }

  get #isCurrent(): boolean {
    const { round, message, poster } = this.placement;
    return this.#drawn === round.revision && message !== undefined && this.#drawnOn === message && !poster;
  }

  /** Answers a press: with the board itself if no write is under way, and otherwise at once, to be drawn in the next. */
  async press(reply: Reply, messageId: string): Promise<void> {
    const pressed = this.placement.pressed(messageId);
    this.#pressedIn = reply.interaction.raw.guild_id ?? '';
    // Even a press that changed nothing redraws: the board may be stale, and a menu keeps its choice until then.
    this.#drawn = undefined;
    this.#unansweredPresses++;
    try {
      this.#waitingPresses++;
      if (!this.#writes.isIdle) await this.#waitForLanding();
      // Nothing may come between this and the write, or the press before would start an edit first.
      this.#waitingPresses--;
      const mayUpdate = pressed === this.placement.message && this.#writes.isIdle && reply.isUnanswered;
      const update = async (content: Content) => ((await reply.update(content)) ? pressed : undefined);
      if (mayUpdate) await unlessTransient(this.#writes.run(() => this.#draw(update)));
      await reply.acknowledge();
      this.placement.pressed(messageId, reply.pressedRoute);
    } finally {
      this.#unansweredPresses--;
      void this.catchUp(reply);
    }
  }

  /** Makes the post that the store expects of this interaction. Only a transient failure is left to later tries. */
  async post(reply: Reply): Promise<void> {
    const { address } = reply.interaction;
    const post = (content: Content) => this.placement.post(address, reply, content);
    const isPosted = await unlessTransient(this.#writes.run(() => this.#draw(post)));
    void this.catchUp(reply);
    if (isPosted === false) throw new Error('Discord refused to post a board');
  }

  redraw(): Promise<void> {
    this.#drawn = undefined;
    return this.catchUp();
  }

  /** Writes until the board is current, for up to a minute. A later call takes over, and does not wait out a pause. */
  async catchUp(reply?: Reply, limits?: Pick<RetryPolicy, 'deadline'>): Promise<void> {
    if (this.#waitingPresses > 0) return;
    this.#retries?.abort();
    if (this.#writes.isIdle && this.#tidying.isIdle && this.#isCurrent && this.placement.isTidy) return;
    const retries = new AbortController();
    [this.#retries, this.#reply] = [retries, reply ?? this.#reply];
    const policy = { signal: retries.signal, ...limits };
    const insist = (purpose: string, work: (isRepeat: boolean) => Promise<void>) =>
      this.tools.tasks.run(purpose, unlessTransient(retryTransient(work, policy)));
    const tidy = () => insist('record where a board is', () => this.#tidying.run(() => this.placement.tidy()));
    const draw = () => insist('draw a board', (isRepeat) => this.#drawUntilCurrent(isRepeat, retries.signal));
    await Promise.all([tidy(), draw()]);
    // A draw may have posted the board.
    if (!retries.signal.aborted && !this.placement.isTidy) await tidy();
    if (this.#retries === retries) [this.#retries, this.#reply] = [undefined, undefined];
  }

  async #waitForLanding(): Promise<void> {
    await within(LANDING_MS, this.#writes.drained());
    // A busy process runs its timers before it reads its sockets, where the receipt may be lying already.
    if (!this.#writes.isIdle) await setImmediate();
  }

  async #drawUntilCurrent(isRepeat: boolean, superseded: AbortSignal): Promise<void> {
    if (isRepeat) this.placement.follow(await this.tools.records.latest(this.round));
    const step = async () => {
      if (superseded.aborted || this.#isCurrent || this.#waitingPresses > 0) return false;
      this.#isRefused = false;
      const isDrawn = await (this.placement.poster ? this.#post() : this.#editOrAskForPost());
      this.#isRefused = !isDrawn;
      return isDrawn;
    };
    while (await this.#writes.run(step));
  }

  /** A repeated post returns the first one that landed, which may show an older state, so an edit always follows. */
  async #post(): Promise<boolean> {
    const { poster } = this.placement;
    const reply = this.#reply;
    if (poster) await this.#draw((content) => this.placement.post(poster, reply, content));
    if (reply?.interaction.id === poster?.id) this.#reply = undefined;
    this.#drawn = undefined;
    return true;
  }

  async #editOrAskForPost(): Promise<boolean> {
    const { round, message } = this.placement;
    const address = this.#reply?.interaction.address;
    const canPost = round.kind === 'channel' && (address?.canPost ?? !round.isOutOfReach);
    const edit = async (content: Content) => ((await message?.edit(content, canPost)) ? message : undefined);
    if (await this.#draw(edit)) return true;
    if (!address || round.kind === 'daily') return false;
    this.placement.follow(await this.tools.records.expectPost(round, address));
    return Boolean(this.placement.poster);
  }

  /** `send` gives the message that it drew on, if Discord took it. */
  async #draw(send: (content: Content) => Promise<BotMessage | undefined>): Promise<boolean> {
    const { round } = this;
    const hasGallows = this.tools.settings.showsGallows({
      scope: round.kind === 'daily' ? this.#pressedIn : round.scope,
    });
    // A redraw asked for while this write is under way must not be forgotten, so the claim comes first.
    this.#drawn = round.revision;
    this.#drawnOn = undefined;
    this.#drawnOn = await send(renderBoard(sceneOf(round), hasGallows)).catch((error) => {
      if (mayHaveLanded(error)) this.doubtUntil = Date.now() + DOUBT_MS;
      throw error;
    });
    return this.#drawnOn !== undefined;
  }
}
