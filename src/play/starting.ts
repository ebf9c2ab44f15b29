import { type Entry, LIVES, newGame, type Setup } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import { isRefusal } from '../game/refusal.ts';
import { loadChannel, saveChannel } from '../store/channels.ts';
import { isRunning, type Order } from '../store/rounds.ts';
import { loadSettings } from '../store/servers.ts';
import { isObscene } from '../words/blocklist.ts';
import { draw, modeOf } from '../words/draw.ts';
import { type Flaw, flawOf, MEANING_CHARACTERS, printable, tidy } from '../words/entry.ts';
import { defaultLanguage, type Origin, scopeOf } from './origin.ts';
import type { Shelves } from './shelves.ts';
import type { Draft, Outcome, Slots } from './slots.ts';

function draftIn(origin: Origin, setup: Setup, now: number): Draft {
  const { id, player, guildId, channelId } = origin;
  return { id, scope: scopeOf(origin), guildId, channelId, game: newGame(setup, player, now) };
}

/** Starts a game from a list. What `asked` leaves out comes from the server's settings. */
export function startGame(slots: Slots, shelves: Shelves, origin: Origin, asked: Partial<Order>): Promise<Outcome> {
  return slots.change(origin.channelId, origin.id, async (current, sql) => {
    if (isRunning(current)) return { code: 'gameRunning' };
    const settings = await loadSettings(sql, origin.guildId);
    const shelf = await shelves.open(sql, origin.guildId, asked.language ?? defaultLanguage(origin, settings));
    const category = asked.category ?? shelf.orGeneral(settings.category);
    const lists = await shelf.find(category);
    if (lists.length === 0) return shelf.unknownCategory();
    const channel = await loadChannel(sql, origin.channelId);
    const drawn = draw(lists, asked, channel.recent);
    if (isRefusal(drawn)) return drawn;
    const { list, candidates, recent } = drawn;
    if (recent !== channel.recent) await saveChannel(sql, origin.channelId, scopeOf(origin), { ...channel, recent });
    const rules = { language: list.language, lives: asked.lives ?? settings.lives ?? LIVES.usual };
    const draft = draftIn(origin, { mode: modeOf(asked), candidates, ...rules }, slots.now());
    return { listName: list.name, order: { ...asked, ...rules, category }, ...draft };
  });
}

/** A setter's text as an entry, or what is wrong with it. */
export function secretOf(typed: string, clue: string, language: Language): Entry | Flaw {
  const answer = tidy(typed);
  const meaning = printable(clue, MEANING_CHARACTERS);
  if (isObscene(answer, language) || isObscene(meaning, language)) return 'obscene';
  return flawOf(answer, language) ?? { answer, meaning: meaning || undefined };
}

export function startChallenge(slots: Slots, origin: Origin, secret: Entry, language: Language): Promise<Outcome> {
  return slots.change(origin.channelId, origin.id, async (current, sql) => {
    if (isRunning(current)) return { code: 'gameRunning' };
    const lives = (await loadSettings(sql, origin.guildId)).lives ?? LIVES.usual;
    return draftIn(origin, { mode: 'challenge', language, lives, candidates: [secret] }, slots.now());
  });
}
