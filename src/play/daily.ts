import { randomInt } from 'node:crypto';
import { dateOf, dayOf } from '../game/calendar.ts';
import { type Entry, LIVES, newGame } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { loadDailyWords, offerDailyWord } from '../store/daily.ts';
import { DAILY_WORD_DAYS } from '../store/erase.ts';
import type { Round } from '../store/json.ts';
import type { Sql } from '../store/schema.ts';
import { draw, remember } from '../words/draw.ts';
import type { Library } from '../words/library.ts';
import { GENERAL } from '../words/list.ts';
import type { Origin } from './origin.ts';
import type { Slots } from './slots.ts';

const PREFIX = 'day-';

export const isDailyId = (roundId: string): boolean => roundId.startsWith(PREFIX);

/** A daily round's id names its day and language, so with the player it names the slot. */
export function slotOf(origin: Origin, roundId: string | undefined): string {
  return roundId && isDailyId(roundId) ? `${origin.player}/${roundId}` : origin.channelId;
}

const unguessable = () => randomInt(2 ** 32) / 2 ** 32;

async function wordOfTheDay(sql: Sql, library: Library, language: Language, day: number): Promise<Entry> {
  const [today] = await loadDailyWords(sql, language, day, day);
  if (today) return today;
  const earlier = await loadDailyWords(sql, language, day - DAILY_WORD_DAYS, day);
  const recent = earlier.reduce<string[]>(remember, []);
  const drawn = draw(await library.find(GENERAL, language), {}, recent, unguessable);
  if (isRefusal(drawn)) throw new Error(`There is no general list for ${language}`);
  await offerDailyWord(sql, language, day, drawn.candidates[0]);
  return wordOfTheDay(sql, library, language, day);
}

export class Daily {
  constructor(
    private readonly slots: Slots,
    private readonly library: Library,
  ) {}

  /** Today's round for a player: a new one, or theirs as they left it. */
  async open(origin: Origin, language: Language): Promise<Round> {
    const now = this.slots.now();
    const id = `${PREFIX}${dateOf(now)}-${language}`;
    const { round } = await this.slots.change(slotOf(origin, id), origin.id, async (current, sql) => {
      if (current) return { code: 'gameRunning' };
      const candidates = [await wordOfTheDay(sql, this.library, language, dayOf(now))] as const;
      const game = newGame({ mode: 'daily', language, lives: LIVES.usual, candidates }, origin.player, now);
      return { kind: 'daily', id, scope: origin.player, game };
    });
    if (!round) throw new Error('A daily round was neither found nor started');
    return round;
  }

  async finished(origin: Origin, roundId: string): Promise<Round | undefined> {
    const round = await this.slots.read(slotOf(origin, roundId));
    return round?.game.ending && round;
  }
}
