import { z } from 'zod';
import { ENDINGS, type Entry, type Game } from '../game/game.ts';
import { LANGUAGE_CODES } from '../game/languages.ts';
import type { Match } from '../game/match.ts';
import { MODE_NAMES } from '../game/modes.ts';
import { COST_OF_A_MISS, pointsForLetter } from '../game/points.ts';
import { DIFFICULTIES } from '../words/draw.ts';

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
  language: z.enum(LANGUAGE_CODES),
  lives: z.number(),
  difficulty: z.enum(DIFFICULTIES).optional(),
  minLength: z.number().optional(),
  maxLength: z.number().optional(),
  rounds: z.number().optional(),
  clue: z.boolean().optional(),
});

const returnAddress = z.object({
  id: z.string(),
  applicationId: z.string(),
  token: z.string(),
  receivedAt: z.number(),
  channelId: z.string(),
  canPost: z.boolean(),
});

const anyRound = z.object({
  slot: z.string(),
  id: z.string(),
  /** Grows with every write, and `revision` with each that a board shows. */
  version: z.number(),
  revision: z.number().default(0),
  scope: z.string(),
  game,
  /** The channel's or the player's winning streak, once the game has ended. */
  streak: z.number().optional(),
  brokenStreak: z.number().optional(),
  /** Each player's display name as last seen. Format 1 has none. */
  names: z.record(z.string(), z.string()).default({}),
  /** The latest interactions that reached this slot, so that none counts twice. */
  events: z.array(z.string()),
});

// Format 1 has no `kind`; there, a round with a channel is a channel's.
const channelRound = anyRound.extend({
  kind: z.literal('channel').default('channel'),
  guildId: z.string().optional(),
  channelId: z.string(),
  boardId: z.string().optional(),
  /** The interaction that is posting the board, until the message's id is known. */
  poster: returnAddress.optional(),
  /** Posts that another overtook, until they are looked for; and boards that lost their place, until they are deleted. */
  formerPosters: z.array(returnAddress).optional(),
  formerBoardIds: z.array(z.string()).optional(),
  /** Set where the bot may not post, so that only an interaction's token reaches the board. */
  isOutOfReach: z.boolean().optional(),
  boardToken: z.object({ route: z.templateLiteral(['/', z.string()]), expiresAt: z.number() }).optional(),
  boardMovedAt: z.number().optional(),
  /** What was asked for at the start, and the list that it came to. A challenge has neither. */
  order: startOptions.optional(),
  listName: z.string().optional(),
  match: match.optional(),
  isGuest: z.boolean().optional(),
  /** The players who have had the pause after a miss explained to them. */
  toldOfPause: z.array(z.string()).optional(),
});

const dailyRound = anyRound.extend({
  kind: z.literal('daily').default('daily'),
  /** The channels that its result was shared in. */
  sharedIn: z.array(z.string()).optional(),
});

export const roundSchema = z.union([channelRound, dailyRound]);

export const registrationSchema = z.object({ guildId: z.string().optional(), fingerprint: z.string() });

export type Registration = z.infer<typeof registrationSchema>;
export type ReturnAddress = z.infer<typeof returnAddress>;
export type StartOptions = z.infer<typeof startOptions>;
export type ChannelRound = z.infer<typeof channelRound>;

/** A game in its slot: a channel, or one player's day. A slot holds only its latest round. */
export type Round = z.infer<typeof roundSchema>;

export const parseJson = <T>(schema: z.ZodType<T>, text: string): T => schema.parse(JSON.parse(text));
