import type { BoardRecords } from '../../play/board-records.ts';
import type { ChannelRound, Round } from '../../store/json.ts';
import { isNewer } from '../../support/ids.ts';
import type { Api, Content } from '../transport/api.ts';
import { BotMessage, type TokenRoute } from '../transport/bot-message.ts';
import { DEADLINE_MS } from '../transport/callback.ts';
import { TransientError } from '../transport/failures.ts';
import type { ReturnAddress } from '../transport/interaction.ts';
import type { Reply } from '../transport/reply.ts';
import { Webhook } from '../transport/webhook.ts';

// Where only a token can reach a board, the store has one for a restart. It need not be the very latest.
const TOKEN_LAG_MS = 60_000;

/** Which message is a round's board: the newest, whoever posted it. Any other is deleted. */
export class Placement {
  /** Messages that have lost their place, with whatever token still reaches them. */
  readonly #strays = new Map<string, BotMessage>();
  /** The interactions whose posts are over, though the store may not know yet. */
  readonly #postedBy = new Set<string>();
  #round: Round;

  constructor(
    private readonly api: Api,
    private readonly records: BoardRecords,
    round: Round,
    public message?: BotMessage,
  ) {
    this.#round = round;
    this.follow(round);
  }

  /** The round as last stored. */
  get round(): Round {
    return this.#round;
  }

  /** The interaction whose post of the board is still to come, or still to be found. */
  get poster(): ReturnAddress | undefined {
    const poster = this.#round.kind === 'channel' ? this.#round.poster : undefined;
    return poster && this.#postedBy.has(poster.id) ? undefined : poster;
  }

  /** Whether the store knows where the board is, and no other message is left. */
  get isTidy(): boolean {
    const round = this.#round;
    if (round.kind === 'daily') return true;
    const leftOver = this.#strays.size + (round.formerBoardIds?.length ?? 0) + (round.formerPosters?.length ?? 0);
    return !this.#isAheadOf(round) && leftOver === 0;
  }

  /** Takes note of a round as stored. An older state than the one it has changes nothing. */
  follow(round: Round): void {
    if (round.version < this.#round.version) return;
    this.#round = round;
    if (round.kind === 'daily' || !round.boardId || !isNewer(round.boardId, this.message?.id)) return;
    this.#meet(new BotMessage(this.api, round.boardId, round.channelId, round.boardToken));
  }

  /** A message that was pressed, which may be a board that the store does not know of, or a stray. */
  pressed(messageId: string, token?: TokenRoute): BotMessage {
    const channelId = this.#round.kind === 'channel' ? this.#round.channelId : undefined;
    return this.#meet(new BotMessage(this.api, messageId, channelId, token));
  }

  /** Makes the post that the store expects of `poster`. Gives nothing if Discord refuses it. */
  async post(poster: ReturnAddress, reply: Reply | undefined, content: Content): Promise<BotMessage | undefined> {
    const posted = await (reply?.interaction.id === poster.id ? reply.post(content) : this.#takeOver(poster, content));
    this.#postedBy.add(poster.id);
    return posted && this.#meet(posted);
  }

  /** Brings the store and the channel into line with what is known here. */
  async tidy(): Promise<void> {
    if (this.#round.kind === 'channel' && this.#isAheadOf(this.#round)) {
      this.follow(await this.records.place(this.#round, this.message, this.#postedBy));
    }
    const round = this.#round;
    if (round.kind === 'daily') return;
    const { formerBoardIds = [], formerPosters = [] } = round;
    for (const poster of formerPosters.filter(({ id }) => !this.#postedBy.has(id))) {
      const found = await this.#webhookOf(poster).findEmbed();
      if (found) this.#meet(found);
    }
    for (const id of new Set([...this.#strays.keys(), ...formerBoardIds])) {
      await this.#delete(this.#strays.get(id) ?? new BotMessage(this.api, id, round.channelId));
    }
    if (formerBoardIds.length + formerPosters.length > 0) this.follow(await this.records.forgetFormer(round));
  }

  /** A press on the message meanwhile makes it a stray again, with a token that may do better. */
  async #delete(stray: BotMessage): Promise<void> {
    this.#strays.delete(stray.id);
    await stray.delete().catch((error) => {
      if (!this.#strays.has(stray.id)) this.#strays.set(stray.id, stray);
      throw error;
    });
  }

  #isAheadOf({ boardId, boardToken, poster, isOutOfReach }: ChannelRound): boolean {
    const tokenLagMs = (this.message?.token?.expiresAt ?? 0) - (boardToken?.expiresAt ?? 0);
    if (isOutOfReach && tokenLagMs > TOKEN_LAG_MS) return true;
    return this.message?.id !== boardId || (poster !== undefined && this.#postedBy.has(poster.id));
  }

  #meet(message: BotMessage): BotMessage {
    const known = message.id === this.message?.id ? this.message : this.#strays.get(message.id);
    if (known) return Object.assign(known, { token: message.token ?? known.token });
    const stray = isNewer(message.id, this.message?.id) ? this.message : message;
    if (stray !== message) this.message = message;
    if (stray) this.#strays.set(stray.id, stray);
    return message;
  }

  /** Finishes the post of a process that may have died at any point in it. */
  async #takeOver(poster: ReturnAddress, content: Content): Promise<BotMessage | undefined> {
    const webhook = this.#webhookOf(poster);
    return (await webhook.findEmbed()) ?? (webhook.hasExpired ? undefined : webhook.post(content));
  }

  #webhookOf(poster: ReturnAddress): Webhook {
    const waitMs = poster.receivedAt + DEADLINE_MS - Date.now();
    if (waitMs > 0) throw new TransientError('The board may still be on its way', Math.min(waitMs, 250));
    return new Webhook(this.api, poster, true);
  }
}
