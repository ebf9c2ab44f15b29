// Rounds with every field set. A field that the types gain does not compile here until it is added.
import fc, { type Arbitrary } from 'fast-check';
import { ENDING_NAMES } from '../../src/game/endings.ts';
import type { Entry, Game, Move } from '../../src/game/game.ts';
import { LANGUAGE_CODES, TRANSLATED_CODES } from '../../src/game/languages.ts';
import type { Match, Played } from '../../src/game/match.ts';
import { MODE_NAMES } from '../../src/game/modes.ts';
import {
  type BoardMessage,
  type Delivery,
  oldestFirst,
  promisedBy,
  type ReturnAddress,
} from '../../src/round/delivery.ts';
import type { ChannelRound, Round, StartOptions } from '../../src/round/round.ts';
import { DIFFICULTIES } from '../../src/words/draw.ts';

type Fields<T> = { [Field in keyof Required<T>]: Arbitrary<T[Field]> };

const full = <T>(fields: Fields<T>) => fc.record(fields, { noNullPrototype: true }) as Arbitrary<T>;
const some = <T>(item: Arbitrary<T>) => fc.array(item, { minLength: 1, maxLength: 3 });
const id = fc.bigInt(10n ** 17n, 10n ** 18n).map(String);
const byPlayer = <T>(value: Arbitrary<T>) => fc.dictionary(id, value, { minKeys: 1, noNullPrototype: true });
const [text, count, flag] = [fc.string({ unit: 'binary' }), fc.nat(1000), fc.boolean()];
const time = fc.integer({ min: 0, max: 2 ** 42 });
const language = fc.constantFrom(...LANGUAGE_CODES);
const translated = fc.constantFrom(...TRANSLATED_CODES);
const entry = full<Entry>({ answer: text, meaning: text });

const move = full<Move>({
  kind: fc.constantFrom('letter', 'word', 'hint'),
  player: id,
  at: time,
  letters: text,
  cells: count,
  points: count,
  echo: text,
});

const game = full<Game>({
  mode: fc.constantFrom(...MODE_NAMES),
  language,
  fallbackLanguage: translated,
  lives: count,
  candidates: fc.tuple(entry, entry),
  starter: id,
  startedAt: time,
  moves: some(move),
  hasFreeClue: flag,
  isUnranked: flag,
  ending: fc.constantFrom(...ENDING_NAMES),
  stoppedAt: time,
  company: some(id),
});

const match = full<Match>({
  rounds: count,
  starter: id,
  earlier: some(
    full<Played>({
      answer: text,
      isSolved: flag,
      finisher: id,
      points: byPlayer(count),
      livesLost: count,
      listName: text,
    }),
  ),
  ending: fc.constantFrom('stopped', 'timedOut'),
  skipped: some(text),
  isFinal: flag,
});

const options = full<StartOptions>({
  category: text,
  language: translated,
  lives: count,
  difficulty: fc.constantFrom(...DIFFICULTIES),
  minLength: count,
  maxLength: count,
  rounds: count,
  clue: flag,
});

const address = full<ReturnAddress>({
  id,
  applicationId: id,
  token: text,
  receivedAt: time,
  channelId: id,
  canPost: flag,
});

const message = full<BoardMessage>({
  state: fc.constantFrom('posted', 'lost'),
  id,
  token: full({ route: id.map((part) => `/${part}` as const), expiresAt: time }),
});

const delivery = full<Delivery>({
  boards: fc
    .uniqueArray(fc.oneof(message, address.map(promisedBy)), { selector: (board) => board.id })
    .map(oldestFirst),
  isOutOfReach: flag,
  movedAt: time,
});

const anyRound = {
  slot: id,
  id,
  version: count,
  revision: count,
  scope: id,
  game,
  streak: count,
  brokenStreak: count,
  names: byPlayer(fc.option(text)),
  events: some(id),
};

const channelRound = full<ChannelRound>({
  ...anyRound,
  kind: fc.constant('channel'),
  guildId: id,
  channelId: id,
  delivery,
  options,
  listName: text,
  listLabel: text,
  match,
  isOwnList: flag,
  isLocked: flag,
  isGuest: flag,
  pausedBy: fc.constantFrom('miss', 'hint'),
});

const dailyRound = full<Exclude<Round, ChannelRound>>({ ...anyRound, kind: fc.constant('daily'), sharedIn: some(id) });

export const fullRound: Arbitrary<Round> = fc.oneof(channelRound, dailyRound);
