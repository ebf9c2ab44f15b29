import { setTimeout as sleep } from 'node:timers/promises';
import { messageLink } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { currentBoard } from '../../round/delivery.ts';
import type { ChannelRound, PrivateRound, Round } from '../../round/round.ts';
import type { RoundKey } from '../../store/owed.ts';
import { Queues } from '../../support/queue.ts';
import { fractionServed, type Shards } from '../../support/shards.ts';
import { within } from '../../support/waiting.ts';
import type { Context } from '../context.ts';
import { renderBoard } from '../render/game.ts';
import { sceneOf } from '../render/scene.ts';
import type { Content } from '../transport/api.ts';
import type { TokenRoute } from '../transport/bot-message.ts';
import { type BoardTools, BoardWriter } from './writer.ts';

/** Ten owed boards every half second is 20 requests a second, under half of Discord's global limit. */
export const SWEEP = { everyMs: 500, boards: 10 };
// How long an interaction keeps its response open, in case the board turns out to be lost.
const EDIT_WAIT_MS = 800;
const OVERLAP_SETTLES_MS = 1000;

type Asker = Pick<Context, 'reply' | 'origin' | 'explain'>;

/** Shows rounds. A round has a writer only while something is being done to its board. */
export class Boards {
  readonly #writers = new Map<string, { writer: BoardWriter; users: number }>();
  readonly #pressTokens = new LRUCache<string, TokenRoute>({ max: 10_000 });
  readonly #privateWrites = new Queues();
  /** Rounds whose boards are drawn, of which the store has yet to be told. */
  #drawn: ChannelRound[] = [];

  constructor(private readonly tools: BoardTools) {}

  /** Responds with a private board, or with the public one that the interaction has promised. */
  post(round: Round, asker: Asker): Promise<void> {
    if (round.kind !== 'channel') return asker.reply.privately(this.#renderPrivate(round, asker));
    return this.#use(round, (writer) => this.#post(writer, asker));
  }

  async press(round: Round, asker: Asker, messageId: string): Promise<void> {
    const { reply } = asker;
    if (round.kind !== 'channel') {
      return this.#privateWrites.run(messageId, () => reply.replace(this.#renderPrivate(round, asker)));
    }
    await this.#use(round, async (writer) => {
      await writer.press(reply, messageId);
      void this.#sync(writer.round, asker);
    });
  }

  /** Brings a round's board up to date and gives its link. If it is lost, the interaction responds with a new one. */
  async show(round: Round, asker: Asker): Promise<string> {
    if (round.kind !== 'channel') return '';
    return this.#use(round, async (writer) => {
      await within(EDIT_WAIT_MS, this.#sync(round, asker));
      if (!currentBoard(writer.round.delivery)) {
        writer.keepNewest(await this.tools.records.promiseBoard(writer.round, asker.origin.address));
        if (currentBoard(writer.round.delivery)?.id === asker.origin.id) await this.#post(writer, asker);
      }
      return linkTo(writer.round);
    });
  }

  /** For an event that another process took. Writes from two processes can land out of order, so this one draws too. */
  redrawSoon(round: Round): void {
    if (round.kind !== 'channel') return;
    const redraw = async () => {
      await sleep(OVERLAP_SETTLES_MS);
      await this.tools.records.claim(round);
      await this.#redraw(round);
    };
    void this.tools.tasks.run('redraw a board', redraw());
  }

  /** For rounds that were changed in the store itself. */
  redrawAll(keys: readonly RoundKey[]): void {
    for (const key of keys) void this.tools.tasks.run('redraw a board', this.#redraw(key));
  }

  /** Starts drawing some of the boards that are owed, and gives the time when the next one is. */
  async drawOwed(shards: Shards): Promise<number> {
    const { api, records, tasks } = this.tools;
    const count = Math.max(1, Math.floor(SWEEP.boards * fractionServed(shards)));
    const owed = api.allowsBackgroundWork ? await records.takeOwed(shards, count) : [];
    // One try is enough, as a board stays owed until it is drawn.
    for (const key of owed) void tasks.run('draw an owed board', this.#redraw(key, { deadline: 0 }));
    return records.nextOwedAt(shards);
  }

  /** Tells the store which boards are no longer owed. */
  async settle(): Promise<void> {
    const drawn = this.#drawn;
    this.#drawn = [];
    if (drawn.length > 0) await this.tools.records.settle(drawn);
  }

  #renderPrivate(round: PrivateRound, { origin }: Asker): Content {
    return renderBoard(sceneOf(round, this.tools.blocks), this.tools.settings.showsGallows(origin));
  }

  /** Draws a board as the store holds it now. */
  async #redraw(key: RoundKey, limits?: { deadline: number }): Promise<void> {
    const round = await this.tools.records.load(key);
    if (!round) return;
    this.#writers.get(round.id)?.writer.markStale();
    await this.#sync(round, undefined, limits);
  }

  async #post(writer: BoardWriter, asker: Asker): Promise<void> {
    await writer.post(asker.reply);
    void this.#sync(writer.round, asker);
  }

  #sync(round: ChannelRound, asker?: Asker, limits?: { deadline: number }): Promise<unknown> {
    const { tasks } = this.tools;
    const onAutoMod = (error: unknown) =>
      void tasks.run('draw a board', asker ? asker.explain({ code: 'autoModRefused' }) : Promise.reject(error));
    return tasks.run(
      'draw a board',
      this.#use(round, (writer) => writer.sync(onAutoMod, limits)),
    );
  }

  async #use<T>(round: ChannelRound, work: (writer: BoardWriter) => Promise<T>): Promise<T> {
    const entry = this.#writers.get(round.id) ?? {
      writer: new BoardWriter(this.tools, this.#pressTokens, round),
      users: 0,
    };
    this.#writers.set(round.id, entry);
    entry.writer.keepNewest(round);
    entry.users++;
    try {
      return await work(entry.writer);
    } finally {
      entry.users--;
      if (entry.users === 0) this.#writers.delete(round.id);
      if (entry.users === 0 && entry.writer.isDone) this.#drawn.push(entry.writer.round);
    }
  }
}

function linkTo({ delivery, channelId, guildId = '@me' }: ChannelRound): string {
  const board = delivery.boards.findLast(({ state }) => state === 'posted');
  return board ? messageLink(channelId, board.id, guildId) : '';
}
