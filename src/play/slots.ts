import { LRUCache } from 'lru-cache';
import { isMiss } from '../game/game.ts';
import { isRefusal } from '../game/refusal.ts';
import { type Database, PATIENCE_MS } from '../store/database.ts';
import type { Round } from '../store/json.ts';
import { OWED_AFTER_MS } from '../store/owed.ts';
import { annotateRound, loadRound, UnreadableRound } from '../store/rounds.ts';
import type { Sql } from '../store/schema.ts';
import { isNewer } from '../support/ids.ts';
import type { Log } from '../support/log.ts';
import type { Meter } from '../support/meter.ts';
import { Queues } from '../support/queue.ts';
import type { Message } from '../text/catalogue.ts';
import { commit, justEnded } from './commit.ts';

const REMEMBERED_EVENTS = 32;
// In answers. A round itself weighs about as much as ten.
const CACHE_SIZE = 40_000;

export type Draft<R = Round> = R extends Round ? Omit<R, 'slot' | 'version' | 'revision' | 'events'> : never;
export type Outcome = { round: Round; refusal?: undefined } | { round: Round | undefined; refusal: Message };

const outcomeOf = (round: Round, refusal: Message | undefined): Outcome => (refusal ? { round, refusal } : { round });

/** Says what a slot should hold next. It may be asked more than once. */
type Decide = (current: Round | undefined, sql: Sql) => Draft | Message | Promise<Draft | Message>;

/** The event has reached its slot already: Discord repeated it, or another process took it first. */
export class AlreadyHandled extends Error {
  constructor(readonly round: Round) {
    super('The event was handled already');
  }
}

interface Change {
  slot: string;
  eventId?: string;
  decide: Decide;
  /** Set when no board shows the change. */
  isUnseen?: boolean;
  /** What a write that reported failure would have come to, in case it landed after all. */
  inDoubt?: { refusal?: Message };
}

/** An event older than all that a full memory holds has been crowded out of it. */
function hasMet({ events }: Round, eventId: string): boolean {
  return events.includes(eventId) || (events.length >= REMEMBERED_EVENTS && events.every((id) => isNewer(id, eventId)));
}

/** The only way that a round changes: one change at a time for each slot, each stored before it is returned. */
export class Slots {
  readonly #queues = new Queues();
  readonly #latest = new LRUCache<string, Round>({
    maxSize: CACHE_SIZE,
    sizeCalculation: (round) => 10 + round.game.candidates.length,
  });

  constructor(
    private readonly database: Database,
    private readonly meter: Meter,
    private readonly log: Log,
    readonly now: () => number,
  ) {}

  read(slot: string): Promise<Round | undefined> {
    return this.database.run((sql) => this.#load(sql, slot));
  }

  /** Even a refused event is remembered, so that it cannot count if it is delivered again. */
  change(slot: string, eventId: string | undefined, decide: Decide): Promise<Outcome> {
    return this.#run({ slot, eventId, decide });
  }

  /** Makes a change that no board shows. */
  annotate(slot: string, eventId: string | undefined, decide: Decide): Promise<Outcome> {
    return this.#run({ slot, eventId, decide, isUnseen: true });
  }

  #run(change: Change): Promise<Outcome> {
    const deadline = Date.now() + PATIENCE_MS;
    return this.#queues.run(change.slot, async () => {
      const outcome = await this.database.run((sql) => this.#settle(sql, change), deadline);
      this.#latest.set(change.slot, outcome.round);
      return outcome;
    });
  }

  /** Another process may have outdated the cache. A write checks for that, so only an outcome without one reads afresh. */
  async #settle(sql: Sql, change: Change): Promise<Outcome> {
    const cached = this.#latest.get(change.slot);
    let outcome = cached && (await this.#attempt(sql, change, cached));
    if (outcome?.round === cached) outcome = undefined;
    while (!outcome) outcome = await this.#attempt(sql, change, await this.#load(sql, change.slot));
    return outcome;
  }

  /** Gives nothing if the slot no longer holds `current`. */
  async #attempt(sql: Sql, change: Change, current: Round | undefined): Promise<Outcome | undefined> {
    const { eventId, inDoubt } = change;
    if (eventId && current && hasMet(current, eventId)) {
      if (inDoubt) return outcomeOf(current, inDoubt.refusal);
      throw new AlreadyHandled(current);
    }
    const decided = await change.decide(current, sql);
    if (isRefusal(decided) && !(current && eventId)) return { round: current, refusal: decided };
    const [draft, refusal] = isRefusal(decided) ? [current as Round, decided] : [decided];
    try {
      const round = await this.#store(sql, change, current, draft);
      return round && outcomeOf(round, refusal);
    } catch (error) {
      if (this.database.mayHaveLanded(error)) change.inDoubt = { refusal };
      throw error;
    }
  }

  async #store(sql: Sql, { slot, eventId, isUnseen }: Change, current: Round | undefined, draft: Draft) {
    const isSeen = !isUnseen && draft !== current;
    const events = [...(current?.events ?? []), ...(eventId ? [eventId] : [])].slice(-REMEMBERED_EVENTS);
    const [version, revision] = [(current?.version ?? 0) + 1, (current?.revision ?? 0) + (isSeen ? 1 : 0)];
    // Node 20 gives each object made by spreading and then extending another a hidden class of its own.
    const next: Round = Object.assign({}, draft, { slot, events, version, revision });
    if (current && !isSeen) return (await annotateRound(sql, current, next)) ? next : undefined;
    // With no interaction to draw it, a change is owed at once. A private board can be drawn by nothing else.
    const owedAt = next.kind === 'daily' ? null : this.now() + (eventId ? OWED_AFTER_MS : 0);
    const round = await commit(sql, current, next, this.now(), owedAt);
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
    if (previous?.id !== round.id) this.meter.gameStarted(mode);
    if (move) this.meter.moved(move.kind, isMiss(move));
    if (ending && justEnded(previous, round)) this.meter.gameEnded(ending);
  }
}
