import { z } from 'zod';
import { ENDING_NAMES } from '../game/endings.ts';
import { LANGUAGE_CODES, TRANSLATED_CODES } from '../game/languages.ts';
import { MODE_NAMES } from '../game/modes.ts';
import type { Round } from '../round/round.ts';
import { DIFFICULTIES } from '../words/draw.ts';

// Stored JSON becomes a typed value here. A new field is optional, or comes with a migration.

export const entrySchema = z.object({ answer: z.string(), meaning: z.string().optional() });

const move = z.object({
  kind: z.enum(['letter', 'word', 'hint']),
  player: z.string(),
  at: z.number(),
  letters: z.string(),
  cells: z.number(),
  points: z.number(),
  echo: z.string().optional(),
});

const game = z.object({
  mode: z.enum(MODE_NAMES),
  language: z.enum(LANGUAGE_CODES),
  fallbackLanguage: z.enum(TRANSLATED_CODES).optional(),
  lives: z.number(),
  candidates: z.tuple([entrySchema], entrySchema),
  starter: z.string(),
  startedAt: z.number(),
  company: z.array(z.string()).optional(),
  moves: z.array(move),
  hasFreeClue: z.boolean().optional(),
  isUnranked: z.boolean().optional(),
  ending: z.enum(ENDING_NAMES).optional(),
  stoppedAt: z.number().optional(),
});

const match = z.object({
  rounds: z.number(),
  starter: z.string(),
  earlier: z.array(
    z.object({
      answer: z.string(),
      isSolved: z.boolean(),
      finisher: z.string().optional(),
      points: z.record(z.string(), z.number()),
      livesLost: z.number().optional(),
      listName: z.string().optional(),
    }),
  ),
  skipped: z.array(z.string()).optional(),
  othersHaveMoved: z.boolean().optional(),
  tied: z.array(z.string()).optional(),
  ending: z.enum(['stopped', 'timedOut']).optional(),
  isFinal: z.boolean().optional(),
});

const startOptions = z.object({
  category: z.string(),
  language: z.enum(TRANSLATED_CODES),
  lives: z.number(),
  difficulty: z.enum(DIFFICULTIES).optional(),
  minLength: z.number().optional(),
  maxLength: z.number().optional(),
  rounds: z.number().optional(),
  clue: z.boolean().optional(),
});

const address = z.object({
  id: z.string(),
  applicationId: z.string(),
  token: z.string(),
  receivedAt: z.number(),
  channelId: z.string(),
  canPost: z.boolean(),
});

const token = z.object({ route: z.templateLiteral(['/', z.string()]), expiresAt: z.number() });

const board = z.discriminatedUnion('state', [
  z.object({ state: z.literal('promised'), id: z.string(), address }),
  z.object({ state: z.enum(['posted', 'lost']), id: z.string(), token: token.optional() }),
]);

const delivery = z.object({
  boards: z.array(board),
  isOutOfReach: z.boolean().optional(),
  movedAt: z.number().optional(),
});

const anyRound = z.object({
  slot: z.string(),
  id: z.string(),
  version: z.number(),
  revision: z.number(),
  scope: z.string(),
  game,
  streak: z.number().optional(),
  brokenStreak: z.number().optional(),
  names: z.record(z.string(), z.string().nullable()),
  events: z.array(z.string()),
  options: startOptions.optional(),
  listName: z.string().optional(),
  listLabel: z.string().optional(),
  isOwnList: z.boolean().optional(),
  isGuest: z.boolean().optional(),
});

const channelRound = anyRound.extend({
  kind: z.literal('channel'),
  guildId: z.string().optional(),
  channelId: z.string(),
  delivery,
  match: match.optional(),
  isLocked: z.boolean().optional(),
  pausedBy: z.enum(['miss', 'hint']).optional(),
});

const dailyRound = anyRound.extend({
  kind: z.literal('daily'),
  sharedIn: z.array(z.string()).optional(),
});

const soloRound = anyRound.extend({
  kind: z.literal('solo'),
  run: z.object({
    solved: z.array(z.string()),
    lost: z.array(z.string()),
    played: z.number(),
    size: z.number().optional(),
  }),
});

export const roundSchema = z.discriminatedUnion('kind', [channelRound, dailyRound, soloRound]);

/** `T` with every field required, at any depth. */
type Complete<T> = T extends object ? { readonly [Field in keyof T]-?: Complete<T[Field]> } : T;
type DeepReadonly<T> = T extends object ? { readonly [Field in keyof T]: DeepReadonly<T[Field]> } : T;
type Fits<Given extends Wanted, Wanted> = Given;
type Parsed = z.infer<typeof roundSchema>;

// zod strips a field that it does not know. So these compile only while it knows every field, and takes every value.
export type KeepsEveryField = Fits<Complete<Parsed>, Complete<Round>>;
export type TakesEveryValue = Fits<Round, DeepReadonly<Parsed>>;

export const registrationSchema = z.object({ guildId: z.string().optional(), fingerprint: z.string() });

export type Registration = z.infer<typeof registrationSchema>;

export const parseJson = <T>(schema: z.ZodType<T>, text: string): T => schema.parse(JSON.parse(text));

/** What a byte that is not UTF-8 is read as. No one can type it into the store. */
export const SPOILT_BYTE = '\ufffd';

/** Gives nothing for text that cannot be read. The parser's own message would quote it, and with it an answer. */
export function parseUnlessSpoilt<T>(schema: z.ZodType<T>, text: string): T | undefined {
  try {
    return text.includes(SPOILT_BYTE) ? undefined : parseJson(schema, text);
  } catch {
    return undefined;
  }
}
