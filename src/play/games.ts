import { type Entry, LIVES, newGame, type Setup } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { loadChannel, saveChannel } from '../store/channels.ts';
import type { ChannelRound, Round, StartOptions } from '../store/json.ts';
import { isRunning } from '../store/rounds.ts';
import { loadSettings } from '../store/servers.ts';
import { categoryMeant } from '../text/categories.ts';
import { isObscene } from '../words/blocklist.ts';
import { draw, modeOf } from '../words/draw.ts';
import { type Flaw, flawOf, MEANING_CHARACTERS, printable, tidy } from '../words/entry.ts';
import { type Categories, orGeneral, unknownCategory } from './categories.ts';
import type { Origin } from './origin.ts';
import type { Draft, Outcome, Slots } from './slots.ts';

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

  async running({ channelId }: Origin): Promise<Round | undefined> {
    const round = await this.slots.read(channelId);
    return isRunning(round) ? round : undefined;
  }

  /** Starts a game from a list. What `asked` leaves out comes from the server's settings. */
  start(origin: Origin, asked: Partial<StartOptions>): Promise<Outcome> {
    const { channelId, scope } = origin;
    return this.slots.change(channelId, origin.id, async (current, sql) => {
      if (isRunning(current)) return { code: 'gameRunning' };
      const settings = await loadSettings(sql, scope);
      const language = asked.language ?? settings.language ?? origin.language;
      const { names, listsIn } = await this.categories.open(sql, scope, language);
      const category = asked.category ? categoryMeant(asked.category, names) : orGeneral(settings.category, names);
      const lists = category ? await listsIn(category) : [];
      if (!category || lists.length === 0) return unknownCategory(names);
      const channel = await loadChannel(sql, channelId);
      const drawn = draw(lists, asked, channel.recent);
      if (isRefusal(drawn)) return drawn;
      const { list, candidates, recent } = drawn;
      if (recent !== channel.recent) await saveChannel(sql, channelId, scope, { ...channel, recent });
      const rules = { language: list.language, lives: asked.lives ?? settings.lives ?? LIVES.usual };
      const draft = this.#draft(origin, { mode: modeOf(asked), candidates, ...rules });
      return { listName: list.name, order: { ...asked, ...rules, category }, ...draft };
    });
  }

  challenge(origin: Origin, secret: Entry, language: Language): Promise<Outcome> {
    return this.slots.change(origin.channelId, origin.id, async (current, sql) => {
      if (isRunning(current)) return { code: 'gameRunning' };
      const lives = (await loadSettings(sql, origin.scope)).lives ?? LIVES.usual;
      return this.#draft(origin, { mode: 'challenge', language, lives, candidates: [secret] });
    });
  }

  #draft({ id, player, scope, guildId, channelId, address }: Origin, setup: Setup): Draft<ChannelRound> {
    const game = newGame(setup, player, this.slots.now());
    return { kind: 'channel', id, scope, guildId, channelId, game, poster: address, isOutOfReach: !address.canPost };
  }
}
