import { randomInt } from 'node:crypto';
import { DAY_MS, dateOf, dayOf } from '../game/calendar.ts';
import { type Entry, LIVES, livesLost, newGame } from '../game/game.ts';
import type { TranslatedLanguage } from '../game/languages.ts';
import { hasTimedOut } from '../game/moves.ts';
import { isRefusal } from '../game/refusal.ts';
import type { Round } from '../round/round.ts';
import { loadDailyWords, offerDailyWord } from '../store/daily.ts';
import { DAILY_WORD_DAYS } from '../store/erase.ts';
import type { Sql } from '../store/schema.ts';
import { type Share, saveShare } from '../store/shares.ts';
import { draw, remember } from '../words/draw.ts';
import type { Library } from '../words/library.ts';
import { GENERAL } from '../words/list.ts';
import type { Origin } from './origin.ts';
import { DAILY_PREFIX, slotOf } from './private-boards.ts';
import type { Decision, Outcome, Slots } from './slots.ts';

const unguessable = () => randomInt(2 ** 32) / 2 ** 32;

async function wordOfTheDay(sql: Sql, library: Library, language: TranslatedLanguage, day: number): Promise<Entry> {
  const [today] = await loadDailyWords(sql, language, day, day);
  if (today) return today;
  const earlier = await loadDailyWords(sql, language, day - DAILY_WORD_DAYS, day);
  const recent = earlier.reduce<string[]>(remember, []);
  const drawn = draw(await library.find(GENERAL, language), {}, recent, unguessable);
  if (isRefusal(drawn)) throw new Error(`There is no general list for ${language}`);
  await offerDailyWord(sql, language, day, drawn.candidates[0]);
  return wordOfTheDay(sql, library, language, day);
}

function shareOf({ game, streak = 0 }: Round, { id, at, scope, player, name }: Origin): Share {
  const result = { is_won: Number(game.ending === 'won'), misses: livesLost(game), streak };
  return {
    scope,
    day: dayOf(game.startedAt),
    language: game.language,
    player,
    name,
    ...result,
    share_id: id,
    shared_at: at,
  };
}

export class Daily {
  constructor(
    private readonly slots: Slots,
    private readonly library: Library,
  ) {}

  /** Yesterday's round, while it can still be finished, or else today's. Gives nothing for a duplicate event. */
  async open(origin: Origin, language: TranslatedLanguage): Promise<Round | undefined> {
    const now = this.slots.now();
    const idAt = (time: number) => `${DAILY_PREFIX}${dateOf(time)}-${language}`;
    const earlier = await this.#unfinished(slotOf(origin, idAt(now - DAY_MS)));
    if (earlier) return earlier;
    const id = idAt(now);
    const { result, round } = await this.slots.change(slotOf(origin, id), origin.id, async (current, sql) => {
      if (current) return { code: 'gameRunning' };
      const candidates = [await wordOfTheDay(sql, this.library, language, dayOf(now))] as const;
      const game = newGame({ mode: 'daily', language, lives: LIVES.usual, candidates }, origin.player, now);
      return { kind: 'daily', id, scope: origin.player, game, names: { [origin.player]: origin.name } };
    });
    return result === 'duplicate' ? undefined : round;
  }

  /** One that has run out of time is ended here, so that it breaks the streak before today's game can extend it. */
  async #unfinished(slot: string): Promise<Round | undefined> {
    const { round } = await this.slots.change(slot, undefined, (round) =>
      round && !round.game.ending && hasTimedOut(round.game, Infinity, this.slots.now())
        ? { ...round, game: { ...round.game, ending: 'timedOut' } }
        : { code: 'noGame' },
    );
    return round?.game.ending ? undefined : round;
  }

  /** Claims the one share that a finished round has in each channel, and puts its player in that day's table. */
  share(origin: Origin, roundId: string): Promise<Outcome> {
    const claim = (round: Round | undefined): Decision => {
      if (round?.kind !== 'daily' || !round.game.ending) return { code: 'privateOver' };
      const { sharedIn = [] } = round;
      return sharedIn.includes(origin.channelId)
        ? { code: 'alreadyShared' }
        : { ...round, sharedIn: [...sharedIn, origin.channelId] };
    };
    return this.slots.annotate(slotOf(origin, roundId), origin.id, claim, (sql, round) =>
      saveShare(sql, shareOf(round, origin)),
    );
  }
}
