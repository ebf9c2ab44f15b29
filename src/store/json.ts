import { z } from 'zod';
import { ENDINGS, type Entry, type Game } from '../game/game.ts';
import { LANGUAGE_CODES, TRANSLATED_CODES } from '../game/languages.ts';
import type { Match } from '../game/match.ts';
import { MODE_NAMES } from '../game/modes.ts';
import { COST_OF_A_MISS, pointsForLetter } from '../game/points.ts';
import type { Round } from '../round/round.ts';
import { DIFFICULTIES } from '../words/draw.ts';
import { deliveryFields, deliveryFrom, fieldsOf } from './delivery-json.ts';

// Stored JSON becomes a typed value here. Released field names never change, and a new field is optional.

export const entrySchema = z.object({ answer: z.string(), meaning: z.string().optional() }) satisfies z.ZodType<Entry>;

const move = z.object({
  kind: z.enum(['letter', 'word', 'hint']),
  player: z.string(),
  at: z.number(),
  letters: z.string(),
  cells: z.number(),
  points: z.number().optional(),
  echo: z.string().optional(),
});

const storedGame = z.object({
  mode: z.enum(MODE_NAMES),
  language: z.enum(LANGUAGE_CODES),
  fallbackLanguage: z.enum(TRANSLATED_CODES).optional(),
  lives: z.number(),
  candidates: z.tuple([entrySchema], entrySchema),
  starter: z.string(),
  startedAt: z.number(),
  moves: z.array(move),
  hasFreeClue: z.boolean().optional(),
  isUnranked: z.boolean().optional(),
  ending: z.enum(ENDINGS).optional(),
  isWiped: z.boolean().optional(),
});

/** Formats 1 and 2 stored no points. A game that ended under them showed a point a cell; a running one showed none. */
function formerPoints(
  { kind, letters, cells }: z.infer<typeof move>,
  { ending, language }: z.infer<typeof storedGame>,
) {
  if (kind === 'hint') return 0;
  if (ending) return cells;
  return cells > 0 ? pointsForLetter(letters, language) : -COST_OF_A_MISS;
}

const game = storedGame.transform(
  (stored): Game => ({
    ...stored,
    moves: stored.moves.map((move) => ({ ...move, points: move.points ?? formerPoints(move, stored) })),
  }),
);

const match: z.ZodType<Match> = z.object({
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
  ending: z.enum(['stopped', 'timedOut']).optional(),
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

const anyRound = z.object({
  slot: z.string(),
  id: z.string(),
  version: z.number(),
  revision: z.number().default(0),
  scope: z.string(),
  game,
  streak: z.number().optional(),
  brokenStreak: z.number().optional(),
  names: z.record(z.string(), z.string()).default({}),
  events: z.array(z.string()),
});

const channelRound = anyRound.extend({
  kind: z.literal('channel').default('channel'),
  guildId: z.string().optional(),
  channelId: z.string(),
  order: startOptions.optional(),
  listName: z.string().optional(),
  listLabel: z.string().optional(),
  match: match.optional(),
  isGuest: z.boolean().optional(),
  pausedBy: z.enum(['miss', 'hint']).optional(),
});

const dailyRound = anyRound.extend({
  kind: z.literal('daily').default('daily'),
  sharedIn: z.array(z.string()).optional(),
});

// Format 1 has no `kind`; there, a round with a channel is a channel's.
const storedRound = z.union([channelRound, dailyRound]);

export function parseRound(text: string): Round {
  const stored = JSON.parse(text);
  const round = storedRound.parse(stored);
  if (round.kind === 'daily') return round;
  const { order: options, ...rest } = round;
  return { ...rest, options, delivery: deliveryFrom(deliveryFields.parse(stored)) };
}

export function stringifyRound(round: Round): string {
  if (round.kind === 'daily') return JSON.stringify(round);
  const { options, delivery } = round;
  return JSON.stringify({ order: options, ...fieldsOf(delivery), ...round, options: undefined, delivery: undefined });
}

export const registrationSchema = z.object({ guildId: z.string().optional(), fingerprint: z.string() });

export type Registration = z.infer<typeof registrationSchema>;

export const parseJson = <T>(schema: z.ZodType<T>, text: string): T => schema.parse(JSON.parse(text));
