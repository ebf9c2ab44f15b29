import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { isMiss } from '../game/game.ts';
import { isRefusal } from '../game/refusal.ts';
import { holdsSlot, type Round } from '../round/round.ts';
import { type Database, PATIENCE_MS } from '../store/engine/database.ts';
import type { Stamp } from '../store/owed.ts';
import { loadRound, UnreadableRound } from '../store/rounds.ts';
import type { Sql } from '../store/schema.ts';
import { deadlineIn } from '../support/clock.ts';
import { isNewer } from '../support/ids.ts';
import type { Log } from '../support/log.ts';
import type { Meter } from '../support/meter.ts';
import { Queues } from '../support/queue.ts';
import type { Message } from '../text/catalogue.ts';
import { type Booking, commit, commitUnseen, justEnded } from './commit.ts';

const REMEMBERED_EVENTS = 32;
const CACHE_SIZE = 40_000;

/** In answers. A round itself weighs about as much as ten, and four of a run's keys as much as one. */
function sizeOf(round: Round): number {
  const keys = round.kind === 'solo' ? round.run.solved.length + round.run.lost.length : 0;
  return 10 + round.game.candidates.length + Math.ceil(keys / 4);
}

/** A round before its slot has numbered it. */
export type Unsaved<R = Round> = R extends Round ? Omit<R, 'slot' | 'version' | 'revision' | 'events'> : never;

/** What a slot should hold next, or why it does not change. */
export type Decision = Unsaved | Message;

export type Outcome =
  | { result: 'changed'; round: Round }
  | { result: 'refused'; round: Round | undefined; refusal: Message }
  /** The event has reached its slot already: Discord repeated it, or another process took it first and answers it. */
  | { result: 'duplicate'; round: Round };

/** It may be asked more than once. */
type Decide = (current: Round | undefined, sql: Sql) => Decision | Promise<Decision>;

interface Change {
  slot: string;
  eventId?: string;
  decide: Decide;
  isShownOnBoard: boolean;
  book?: Booking;
  /** The outcome of a write that reported failure, in case it landed after all. */
  unconfirmed?: Outcome;
}

/** `conflict`: the slot no longer holds the round that the attempt began with. */
type Attempt = { outcome: Outcome; isWritten: boolean } | 'conflict';

/** Only 32 ids are kept, so older ones are treated as duplicates. */
function isDuplicate(eventId: string, { events }: Round): boolean {
  return events.includes(eventId) || (events.length >= REMEMBERED_EVENTS && events.every((id) => isNewer(id, eventId)));
}

function nextVersion(current: Round | undefined, next: Unsaved, { slot, eventId }: Change, isShown: boolean): Round {
  const events = [...(current?.events ?? []), ...(eventId ? [eventId] : [])].slice(-REMEMBERED_EVENTS);
  const version = (current?.version ?? 0) + 1;
  const revision = (current?.revision ?? 0) + (isShown ? 1 : 0);
  return { ...next, slot, events, version, revision };
}

/** The only way that a round changes: one change at a time for each slot, each stored before it is returned. */
export class Slots {
  readonly #processId = randomUUID();
  readonly #queues = new Queues();
  readonly #cache = new LRUCache<string, Round>({
    maxSize: CACHE_SIZE,
    sizeCalculation: sizeOf,
  });

  constructor(
    private readonly database: Database,
    private readonly meter: Meter,
    private readonly log: Log,
    readonly now: () => number,
    /** Says that the store may hold something that will fall due. */
    readonly wake: () => void,
  ) {}

  get stamp(): Stamp {
    return { processId: this.#processId, now: this.now() };
  }

  /** It waits its turn, so that a slow read cannot give an older round than a change has given. */
  read(slot: string): Promise<Round | undefined> {
    const deadline = deadlineIn(PATIENCE_MS);
    return this.#queues.run(slot, () => this.database.run((sql) => this.#load(sql, slot), deadline));
  }

  /** Even a refused event is remembered, so that it cannot count if it is delivered again. */
  change(slot: string, eventId: string | undefined, decide: Decide): Promise<Outcome> {
    return this.#enqueue({ slot, eventId, decide, isShownOnBoard: true });
  }

  /** Makes a change that no board shows. Unless it is refused, `book` writes in the same transaction. */
  annotate(slot: string, eventId: string | undefined, decide: Decide, book?: Booking): Promise<Outcome> {
    return this.#enqueue({ slot, eventId, decide, book, isShownOnBoard: false });
  }

  #enqueue(change: Change): Promise<Outcome> {
    const deadline = deadlineIn(PATIENCE_MS);
    return this.#queues.run(change.slot, async () => {
      try {
        const outcome = await this.database.run((sql) => this.#apply(sql, change), deadline);
        this.#cache.set(change.slot, outcome.round);
        return outcome;
      } finally {
        this.wake();
      }
    });
  }

  /** Another process may have outdated the cache. Only a write checks for that, so any other result reads afresh. */
  async #apply(sql: Sql, change: Change): Promise<Outcome> {
    const cached = this.#cache.get(change.slot);
    const first = cached && (await this.#attempt(sql, change, cached));
    if (first && first !== 'conflict' && first.isWritten) return first.outcome;
    for (;;) {
      const attempt = await this.#attempt(sql, change, await this.#load(sql, change.slot));
      if (attempt !== 'conflict') return attempt.outcome;
    }
  }

  async #attempt(sql: Sql, change: Change, current: Round | undefined): Promise<Attempt> {
    const { eventId, unconfirmed } = change;
    if (eventId && current && isDuplicate(eventId, current)) {
      return { outcome: { ...(unconfirmed ?? { result: 'duplicate' }), round: current }, isWritten: false };
    }
    const decision = await change.decide(current, sql);
    if (!isRefusal(decision)) return this.#write(sql, change, current, decision);
    if (current && eventId) return this.#write(sql, change, current, current, decision);
    return { outcome: { result: 'refused', round: current, refusal: decision }, isWritten: false };
  }

  async #write(
    sql: Sql,
    change: Change,
    current: Round | undefined,
    decided: Unsaved,
    refusal?: Message,
  ): Promise<Attempt> {
    const outcomeWith = (round: Round): Outcome =>
      refusal ? { result: 'refused', round, refusal } : { result: 'changed', round };
    // A refused event redraws the board too, and a write that may be overtaken has to be marked as owed.
    const isShown = change.isShownOnBoard && (!refusal || holdsSlot(current));
    const next = nextVersion(current, decided, change, isShown);
    try {
      const round =
        current && !isShown
          ? await commitUnseen(sql, current, next, refusal ? undefined : change.book)
          : await this.#commit(sql, current, next);
      return round ? { outcome: outcomeWith(round), isWritten: true } : 'conflict';
    } catch (error) {
      if (this.database.mayHaveLanded(error)) change.unconfirmed = outcomeWith(next);
      throw error;
    }
  }

  async #commit(sql: Sql, current: Round | undefined, next: Round) {
    const round = await commit(sql, current, next, this.stamp);
    if (round) this.#count(current, round);
    return round;
  }

  #load(sql: Sql, slot: string): Promise<Round | undefined> {
    return loadRound(sql, slot).catch((error) => {
      if (!(error instanceof UnreadableRound)) throw error;
      return void this.log.error(error.message);
    });
  }

  #count(previous: Round | undefined, round: Round): void {
    const { mode, moves, ending } = round.game;
    const move = previous && moves[previous.game.moves.length];
    if (previous?.id !== round.id) this.meter.gameStarted(round.kind === 'solo' ? 'solo' : mode);
    if (move) this.meter.moved(move.kind, isMiss(move));
    if (ending && justEnded(previous, round)) this.meter.gameEnded(ending);
  }
}
