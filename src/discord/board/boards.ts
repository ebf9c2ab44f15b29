import { messageLink, SnowflakeUtil } from 'discord.js';
import type { Round } from '../../store/json.ts';
import { isNewer } from '../../support/ids.ts';
import type { Shards } from '../../support/shards.ts';
import { within } from '../../support/waiting.ts';
import type { BotMessage } from '../transport/bot-message.ts';
import type { Reply } from '../transport/reply.ts';
import { type BoardTools, BoardWriter, DOUBT_MS } from './writer.ts';

// Shorter than the time after which the store counts a board as owed.
const IDLE_MS = 2500;
// A board that must be posted again gets a new link, but a failing edit should not hold the link back.
const LINK_WAIT_MS = 1000;
const ONE_TRY = { deadline: 0 };

/** Shows rounds. Of an idle board only the message is kept, while it has a token; the store knows the rest. */
export class Boards {
  readonly #active = new Map<string, { writer: BoardWriter; usedAt: number; isReported?: boolean }>();
  readonly #idle = new Map<string, BotMessage>();
  readonly #start = { at: Date.now(), id: String(SnowflakeUtil.generate()) };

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
  async show(round: Round, reply: Reply): Promise<string> {
    const writer = this.#writerOf(round);
    await within(LINK_WAIT_MS, writer.catchUp(reply));
    return linkOf(writer);
  }

  /** Like `show`, but it waits only for a board that has yet to be posted. */
  async linkTo(round: Round, reply: Reply): Promise<string> {
    const writer = this.#writerOf(round);
    const shown = this.show(round, reply);
    return writer.placement.message && !writer.placement.poster ? linkOf(writer) : shown;
  }

  /** A round that its channel has moved on from, while its ending is still owed. */
  earlier(channelId: string, roundId: string): Promise<Round | undefined> {
    return this.tools.records.load({ slot: channelId, id: roundId });
  }

  async redraw(round: Round): Promise<void> {
    if (round.kind === 'channel') await this.#writerOf(await this.tools.records.latest(round)).redraw();
  }

  /** Draws, at a pace that leaves room for players, each board that the store says is owed and that nobody is drawing. */
  async drawOwed(shards: Shards): Promise<number> {
    const { api, records, tasks } = this.tools;
    for (const owed of await records.takeOwed(shards)) {
      const writer = this.#active.get(owed.id)?.writer;
      if (writer?.isBusy || (writer?.isDone && writer.round.revision >= owed.revision)) continue;
      await api.backgroundTurn(tasks.signal);
      if (tasks.signal.aborted) break;
      const round = await records.load(owed);
      // One try is enough, as a board stays owed until it is drawn.
      if (round && !this.#active.get(round.id)?.writer.isBusy) void this.#writerOf(round).catchUp(undefined, ONE_TRY);
    }
    return records.nextOwedAt(shards);
  }

  /** Lets go of the boards that are idle, and tells the store which of them are no longer owed. */
  async release(idleMs = IDLE_MS): Promise<void> {
    const settled: Round[] = [];
    for (const [key, entry] of this.#active) {
      const { writer, usedAt, isReported } = entry;
      if (Date.now() - usedAt < idleMs || writer.isBusy || writer.isInDoubt) continue;
      const { round, message } = writer.placement;
      // A sweep may have found the board owed a moment ago, so its writer stays until next time to say otherwise.
      entry.isReported = !isReported && writer.isSettled && round.kind === 'channel';
      if (entry.isReported) {
        settled.push(round);
        continue;
      }
      this.#active.delete(key);
      if (message && !(writer.isSettled && round.game.ending)) this.#idle.set(key, message);
    }
    for (const [key, message] of this.#idle) if (!message.hasToken) this.#idle.delete(key);
    if (settled.length > 0) await this.tools.records.settle(settled);
  }

  /** A daily round has a board for each private message that shows it. */
  #writerOf(round: Round, pressedId = ''): BoardWriter {
    const key = round.kind === 'channel' ? round.id : pressedId;
    const writer =
      this.#active.get(key)?.writer ??
      new BoardWriter(this.tools, round, this.#idle.get(key), this.#inheritedDoubt(round));
    writer.placement.follow(round);
    this.#idle.delete(key);
    this.#active.set(key, { writer, usedAt: Date.now() });
    return writer;
  }

  /** The process before this one may have left a write to an older game's board on its way. */
  #inheritedDoubt({ id }: Round): number {
    const until = this.#start.at + DOUBT_MS;
    return Date.now() < until && isNewer(this.#start.id, id) ? until : 0;
  }
}

function linkOf({ placement: { round, message } }: BoardWriter): string {
  return round.kind === 'channel' && message ? messageLink(round.channelId, message.id, round.guildId ?? '@me') : '';
}
