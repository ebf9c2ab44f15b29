import { LRUCache } from 'lru-cache';
import { isMiss } from '../game/game.ts';
import { isRefusal } from '../game/refusal.ts';
import { type Database, PATIENCE_MS } from '../store/database.ts';
import type { Round } from '../store/json.ts';
import { isRunning, loadRound } from '../store/rounds.ts';
import type { Sql } from '../store/schema.ts';
import type { Meter } from '../support/meter.ts';
import { Queues } from '../support/queue.ts';
import type { Message } from '../text/catalogue.ts';
import { commit, justEnded } from './commit.ts';

const REMEMBERED_EVENTS = 24;
// In answers. A round itself weighs about as much as ten.
const CACHE_SIZE = 40_000;

export type Draft<R = Round> = R extends Round ? Omit<R, 'slot' | 'version' | 'events'> : never;
export type Outcome = { round: Round; refusal?: undefined } | { round: Round | undefined; refusal: Message };

/** Says what a slot should hold next. It may be asked more than once. */
export type Decide = (current: Round | undefined, sql: Sql) => Draft | Message | Promise<Draft | Message>;

/** The event has changed its slot already: Discord repeated it, or another process took it first. */
export class AlreadyHandled extends Error {
  constructor(readonly round: Round) {
    super('The event was handled already');
  }
}

interface Change {
  slot: string;
  eventId: string | undefined;
  decide: Decide;
  /** Set once a write has been sent, in case it lands but reports failure. */
  mayHaveLanded?: boolean;
}

/** The only way that a game changes: one change at a time for each slot, each stored before it is returned. */
export class Slots {
  readonly #queues = new Queues();
  readonly #running = new LRUCache<string, Round>({
    maxSize: CACHE_SIZE,
    sizeCalculation: (round) => 10 + round.game.candidates.length,
  });

  constructor(
    private readonly database: Database,
    private readonly meter: Meter,
    readonly now: () => number,
  ) {}

  read(slot: string): Promise<Round | undefined> {
    return this.database.run((sql) => loadRound(sql, slot));
  }

  change(slot: string, eventId: string | undefined, decide: Decide): Promise<Outcome> {
    const deadline = Date.now() + PATIENCE_MS;
    const change: Change = { slot, eventId, decide };
    return this.#queues.run(slot, () => this.database.run((sql) => this.#settle(sql, change), deadline));
  }

  /** Another process may have outdated the cache. A write checks for that; a refusal cannot, so it reads afresh. */
  async #settle(sql: Sql, change: Change): Promise<Outcome> {
    const cached = this.#running.get(change.slot);
    let outcome = cached && (await this.#attempt(sql, change, cached));
    if (outcome?.refusal) outcome = undefined;
    while (!outcome) outcome = await this.#attempt(sql, change, await loadRound(sql, change.slot));
    if (isRunning(outcome.round)) this.#running.set(change.slot, outcome.round);
    else this.#running.delete(change.slot);
    return outcome;
  }

  /** Gives nothing if the slot no longer holds `current`. */
  async #attempt(sql: Sql, change: Change, current: Round | undefined): Promise<Outcome | undefined> {
    const { slot, eventId, decide, mayHaveLanded } = change;
    if (eventId && current?.events.includes(eventId)) {
      if (mayHaveLanded) return { round: current };
      throw new AlreadyHandled(current);
    }
    const draft = await decide(current, sql);
    if (isRefusal(draft)) return { round: current, refusal: draft };
    const events = [...(current?.events ?? []), ...(eventId ? [eventId] : [])].slice(-REMEMBERED_EVENTS);
    // Node 20 gives each object made by spreading and then extending another a hidden class of its own.
    const next = Object.assign({}, draft, { slot, events, version: (current?.version ?? 0) + 1 });
    change.mayHaveLanded = true;
    const round = await commit(sql, current, next, this.now());
    change.mayHaveLanded = mayHaveLanded;
    if (round) this.#count(current, round);
    return round && { round };
  }

  #count(previous: Round | undefined, round: Round): void {
    const { mode, moves, ending } = round.game;
    const move = previous && moves[previous.game.moves.length];
    if (previous?.id !== round.id) this.meter.gameStarted(mode);
    if (move) this.meter.moved(move.kind, isMiss(move));
    if (ending && justEnded(previous, round)) this.meter.gameEnded(ending);
  }
}
