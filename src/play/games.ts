import { isAbandoned } from '../game/fair-play.ts';
import { type Entry, LIVES, newGame, type Setup } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import { afterRound, asTieBreak } from '../game/match.ts';
import { rulesOf } from '../game/modes.ts';
import { isRefusal } from '../game/refusal.ts';
import { promisedBy } from '../round/delivery.ts';
import { isForgotten } from '../round/forgetting.ts';
import { tiedIn } from '../round/ranking.ts';
import { isTieWaiting, rightsOf } from '../round/rights.ts';
import {
  awaitsNextRound,
  type ChannelRound,
  isInLaterRound,
  isRunning,
  type Round,
  type StartOptions,
} from '../round/round.ts';
import { loadChannel, prolongChannel, saveChannel } from '../store/channels.ts';
import type { Sql } from '../store/schema.ts';
import { loadSettings } from '../store/servers.ts';
import type { Message } from '../text/catalogue.ts';
import type { Blocks } from './blocks.ts';
import type { Categories } from './categories.ts';
import { drawRound, setupOf, sourceOf } from './draw-round.ts';
import type { Origin } from './origin.ts';
import type { Decision, Outcome, Slots, Unsaved } from './slots.ts';

/** What a new round takes over from the one before it. */
type Sequel = Pick<ChannelRound, 'match' | 'isLocked'> & Pick<Setup, 'company'>;

/** Those who played a round, or its match, unless they have surely left. */
function companyFrom(round: Round | undefined, now: number): string[] | undefined {
  if (!round || isAbandoned(round.game, now)) return undefined;
  const isSetter = (player: string) => rulesOf(round.game).hasSetter && player === round.game.starter;
  return Object.keys(round.names).filter((player) => !isSetter(player) && !isForgotten(round, player));
}

/** Starting a channel's game. */
export class Games {
  constructor(
    private readonly slots: Slots,
    private readonly categories: Categories,
    private readonly blocks: Blocks,
  ) {}

  /** What stands in the way of a new game, if anything. */
  async obstacle(origin: Origin): Promise<Outcome | undefined> {
    const isBusy = this.#whyBusy(await this.slots.read(origin.channelId), origin);
    // It is refused as a start is, since that redraws the board.
    return isBusy && this.#replace(origin, async () => ({ code: 'gameOver' }));
  }

  /** Starts a game or a match from a list. */
  start(origin: Origin, asked: Partial<StartOptions>): Promise<Outcome> {
    const match = asked.rounds ? { rounds: asked.rounds, starter: origin.player, earlier: [] } : undefined;
    return this.#replace(origin, (sql, company) => this.#draw(sql, origin, asked, { match, company }));
  }

  /** Starts the round that follows `roundId` in its match. If no answer is left for one, the match ends instead. */
  continueMatch(origin: Origin, roundId: string, step: 'nextRound' | 'tieBreak'): Promise<Outcome> {
    return this.slots.change(origin.channelId, origin.id, async (round, sql) => {
      const tied = round && step === 'tieBreak' ? tiedIn(round, this.blocks.in(round)) : undefined;
      const isOffered = step === 'tieBreak' ? tied : awaitsNextRound(round);
      if (round?.id !== roundId || round.kind !== 'channel' || !round.match || !isOffered) {
        return { code: isInLaterRound(round) ? 'roundBegun' : 'matchOver' };
      }
      const now = this.slots.now();
      if (!rightsOf(round, origin, now).mayContinue) return { code: 'hostOnly' };
      const after = afterRound(round.match, round.game, round.listName);
      const match = tied ? asTieBreak(after, tied) : after;
      const sequel = { match, isLocked: round.isLocked, company: companyFrom(round, now) };
      const next = await this.#draw(sql, origin, round.options ?? {}, sequel);
      if (!isRefusal(next)) return { ...next, names: { ...next.names, ...round.names } };
      return next.code === 'match.outOfWords' ? { ...round, match: { ...round.match, isFinal: true } } : next;
    });
  }

  challenge(origin: Origin, secret: Entry, language: Language): Promise<Outcome> {
    return this.#replace(origin, async (sql, company) => {
      const settings = await loadSettings(sql, origin.scope);
      const rules = { language, fallbackLanguage: settings.language ?? origin.language, company };
      const lives = settings.lives ?? LIVES.usual;
      return this.#begin(sql, origin, { mode: 'challenge', lives, candidates: [secret], ...rules });
    });
  }

  /** A game that is begun from a board, by Play again, has the last one's players for company. */
  #replace(origin: Origin, begin: (sql: Sql, company?: string[]) => Promise<Decision>): Promise<Outcome> {
    return this.slots.change(origin.channelId, origin.id, (round, sql) => {
      const company = origin.isFromMessage ? companyFrom(round, this.slots.now()) : undefined;
      return this.#whyBusy(round, origin) ?? begin(sql, company);
    });
  }

  #whyBusy(round: Round | undefined, origin: Origin): Message | undefined {
    if (round?.kind !== 'channel') return undefined;
    const now = this.slots.now();
    if (isTieWaiting(round, origin, this.blocks.in(round), now)) return { code: 'tieWaiting' };
    if (rightsOf(round, origin, now).mayReplace) return undefined;
    return { code: isRunning(round) ? 'gameRunning' : 'matchRunning' };
  }

  async #draw(
    sql: Sql,
    origin: Origin,
    asked: Partial<StartOptions>,
    sequel: Sequel,
  ): Promise<Unsaved<ChannelRound> | Message> {
    const choice = await this.categories.choose(sql, origin, asked);
    if (isRefusal(choice)) return choice;
    const isLocked = sequel.isLocked || Boolean(choice.upload?.is_locked);
    const channel = await loadChannel(sql, origin.channelId);
    const drawn = drawRound(choice.lists, asked, channel.recent, sequel.match, isLocked);
    if (isRefusal(drawn)) return drawn;
    const { recent, isUnranked, match } = drawn;
    const round = await this.#begin(sql, origin, { ...setupOf(choice, drawn), isUnranked, company: sequel.company });
    if (recent !== channel.recent) await saveChannel(sql, round, { ...channel, recent }, this.slots.now());
    return { ...sourceOf(choice, drawn), isLocked, match, ...round };
  }

  async #begin(sql: Sql, origin: Origin, setup: Setup): Promise<Unsaved<ChannelRound>> {
    const { id, player, name, scope, guildId, channelId, place, address } = origin;
    const game = newGame(setup, player, this.slots.now());
    const isGuest = place === 'guest';
    if (isGuest) await prolongChannel(sql, channelId, game.startedAt);
    const delivery = { boards: [promisedBy(address)], isOutOfReach: !address.canPost };
    return { kind: 'channel', id, scope, guildId, channelId, game, names: { [player]: name }, isGuest, delivery };
  }
}
