import { isAbandoned } from '../game/fair-play.ts';
import { type Entry, LIVES, newGame, type Setup } from '../game/game.ts';
import { type Language, languageOf } from '../game/languages.ts';
import { afterRound, type Match } from '../game/match.ts';
import { isRefusal } from '../game/refusal.ts';
import { promisedBy } from '../round/delivery.ts';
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
import { isObscene } from '../words/blocklist.ts';
import { draw, modeOf } from '../words/draw.ts';
import { type Flaw, flawOf, MEANING_CHARACTERS, printable, tidy } from '../words/entry.ts';
import type { Categories } from './categories.ts';
import type { Origin } from './origin.ts';
import type { Outcome, Slots, Unsaved } from './slots.ts';

/** A setter's text as an entry, or what is wrong with it. */
export function secretOf(typed: string, clue: string, language: Language): Entry | Flaw {
  const answer = tidy(typed);
  const meaning = printable(clue, MEANING_CHARACTERS);
  if (isObscene(answer, language) || isObscene(meaning, language)) return 'obscene';
  return flawOf(answer, language) ?? { answer, meaning: meaning || undefined };
}

/** Starting a channel's game. */
export class Games {
  constructor(
    private readonly slots: Slots,
    private readonly categories: Categories,
  ) {}

  /** What stands in the way of a new game, if anything. */
  async obstacle(origin: Origin): Promise<Outcome | undefined> {
    const isBusy = this.#whyBusy(await this.slots.read(origin.channelId));
    // It is refused as a start is, since that redraws the board.
    return isBusy && this.#replace(origin, async () => ({ code: 'gameOver' }));
  }

  /** Starts a game or a match from a list. What `asked` leaves out comes from the server's settings. */
  start(origin: Origin, asked: Partial<StartOptions>): Promise<Outcome> {
    const match = asked.rounds ? { rounds: asked.rounds, starter: origin.player, earlier: [] } : undefined;
    return this.#replace(origin, (sql) => this.#draw(sql, origin, asked, match));
  }

  /** Starts the round that follows `roundId` in its match. */
  nextRound(origin: Origin, roundId: string): Promise<Outcome> {
    return this.slots.change(origin.channelId, origin.id, async (round, sql) => {
      if (round?.id !== roundId || !awaitsNextRound(round)) {
        return { code: isInLaterRound(round) ? 'roundBegun' : 'matchOver' };
      }
      const match = afterRound(round.match, round.game, round.listName);
      const next = await this.#draw(sql, origin, round.options ?? {}, match);
      return isRefusal(next) ? next : { ...next, names: { ...next.names, ...round.names } };
    });
  }

  challenge(origin: Origin, secret: Entry, language: Language): Promise<Outcome> {
    return this.#replace(origin, async (sql) => {
      const settings = await loadSettings(sql, origin.scope);
      const rules = { language, fallbackLanguage: settings.language ?? origin.language };
      const lives = settings.lives ?? LIVES.usual;
      return this.#begin(sql, origin, { mode: 'challenge', lives, candidates: [secret], ...rules });
    });
  }

  #replace({ channelId, id }: Origin, begin: (sql: Sql) => Promise<Unsaved | Message>): Promise<Outcome> {
    return this.slots.change(channelId, id, (round, sql) => this.#whyBusy(round) ?? begin(sql));
  }

  #whyBusy(round: Round | undefined): Message | undefined {
    if (awaitsNextRound(round)) return isAbandoned(round.game, this.slots.now()) ? undefined : { code: 'matchRunning' };
    return isRunning(round) ? { code: 'gameRunning' } : undefined;
  }

  async #draw(
    sql: Sql,
    origin: Origin,
    asked: Partial<StartOptions>,
    match?: Match,
  ): Promise<Unsaved<ChannelRound> | Message> {
    const settings = await loadSettings(sql, origin.scope);
    const language = asked.language ?? settings.language ?? origin.language;
    const chosen = await this.categories.choose(sql, origin, language, asked.category, settings.category);
    if (isRefusal(chosen)) return chosen;
    const { category, lists } = chosen;
    const channel = await loadChannel(sql, origin.channelId);
    const drawn = draw(lists, { earlier: match?.earlier, ...asked }, channel.recent);
    if (isRefusal(drawn)) return drawn;
    const { list, candidates, recent, isUnranked } = drawn;
    const lives = asked.lives ?? settings.lives ?? LIVES.usual;
    const rules = { mode: modeOf(asked), lives, hasFreeClue: asked.clue, isUnranked };
    const round = await this.#begin(sql, origin, {
      language: list.language,
      fallbackLanguage: language,
      candidates,
      ...rules,
    });
    if (recent !== channel.recent) await saveChannel(sql, round, { ...channel, recent }, this.slots.now());
    const options = { ...asked, language: languageOf(list.language, language), lives, category: category.name };
    return { listName: list.name, listLabel: category.label ?? undefined, options, match, ...round };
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
