import { type Entry, newGame } from '../game/game.ts';
import { isRefusal } from '../game/refusal.ts';
import type { StartOptions } from '../round/round.ts';
import type { Sql } from '../store/schema.ts';
import { afterWord, drawInRun, NEW_RUN, type Run } from '../words/run.ts';
import type { Categories, ListChoice } from './categories.ts';
import { setupOf, sourceOf } from './draw-round.ts';
import type { Origin } from './origin.ts';
import { SOLO_PREFIX, soloSlotOf } from './private-boards.ts';
import type { Decision, Outcome, Slots } from './slots.ts';

const OPTION_NAMES = ['category', 'difficulty', 'language', 'lives', 'clue'] as const;

export type SoloOptions = Partial<Pick<StartOptions, (typeof OPTION_NAMES)[number]>>;

/** A player's own run through a list. Where the run is only to be shown as it stands, the refusal is `gameRunning`. */
export class Solo {
  constructor(
    private readonly slots: Slots,
    private readonly categories: Categories,
  ) {}

  /** Begins a new run, unless the player has one and asks for nothing else. */
  open(origin: Origin, asked: SoloOptions): Promise<Outcome> {
    return this.slots.change(soloSlotOf(origin), origin.id, async (round, sql) => {
      if (round && OPTION_NAMES.every((name) => asked[name] === undefined)) return { code: 'gameRunning' };
      const choice = await this.#choose(sql, origin, asked);
      if (isRefusal(choice)) return choice;
      const isSame = OPTION_NAMES.every((name) => choice.options[name] === round?.options?.[name]);
      return isSame ? { code: 'gameRunning' } : this.#begin(origin, choice, NEW_RUN);
    });
  }

  nextWord(origin: Origin, roundId: string): Promise<Outcome> {
    return this.slots.change(soloSlotOf(origin), origin.id, async (round, sql) => {
      if (round?.kind !== 'solo') return { code: 'privateOver' };
      const { game, run, options = {} } = round;
      if (round.id !== roundId || !game.ending) return { code: 'gameRunning' };
      const choice = await this.#choose(sql, origin, options);
      if (isRefusal(choice)) return choice;
      const [last] = game.candidates;
      return this.#begin(origin, choice, afterWord(run, last, game.ending === 'won'), last);
    });
  }

  /** On a server's own list, the clue shows unless the player says otherwise. */
  async #choose(sql: Sql, origin: Origin, asked: SoloOptions) {
    const choice = await this.categories.choose(sql, origin, asked);
    if (isRefusal(choice)) return choice;
    const clue = asked.difficulty !== 'evil' && (asked.clue ?? Boolean(choice.upload));
    return { ...choice, options: { ...choice.options, clue } };
  }

  #begin({ id, player, name, scope, place }: Origin, choice: ListChoice, before: Run, last?: Entry): Decision {
    const drawn = drawInRun(choice.lists, choice.options.difficulty, before, last);
    if (isRefusal(drawn)) return drawn;
    const game = newGame(setupOf(choice, drawn), player, this.slots.now());
    const where = { id: SOLO_PREFIX + id, scope, isGuest: place === 'guest' };
    return { kind: 'solo', ...where, ...sourceOf(choice, drawn), game, run: drawn.run, names: { [player]: name } };
  }
}
