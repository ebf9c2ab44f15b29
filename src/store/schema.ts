import type { Generated, Kysely } from 'kysely';
import type { Span } from '../game/calendar.ts';
import type { Language, TranslatedLanguage } from '../game/languages.ts';

/**
 * Times are milliseconds since 1970. A `scope` owns its rows: it is a server's id, a player's for their direct
 * messages and daily games, or a channel's where the bot is a guest. A `shard_key` modulo the shard count is the shard that a row belongs to.
 */
export interface Schema {
  rounds: {
    slot: string;
    id: string;
    version: number;
    revision: number;
    scope: string;
    shard_key: number;
    /** An `ended` round is kept for 2 days, a `solo` run for 30, and a `leaving` one only until its board is drawn. */
    status: 'running' | 'daily' | 'solo' | 'ended' | 'leaving' | 'unreadable';
    active_at: number;
    /** owed.ts explains these three. */
    owed_at: number | null;
    owed_by: string | null;
    redraw_at: number | null;
    /** The `Round`, as JSON. */
    contents: string;
  };
  channels: { id: string; scope: string; streak: number; recent: string; expires_at: number | null };
  scores: {
    ends_at: number;
    period: Span;
    scope: string;
    player: string;
    name: string | null;
    points: number;
    games: number;
    wins: number;
    hits: number;
    guesses: number;
    run: number;
    best_run: number;
  };
  servers: {
    scope: string;
    shard_key: number;
    left_at: number | null;
    /** The latest interaction, in a server that has the commands but no bot member. */
    used_at: number | null;
    language: TranslatedLanguage | null;
    lives: number | null;
    category: string | null;
    /** 0 when the server has switched the gallows off. */
    gallows: number | null;
  };
  lists: {
    scope: string;
    /** In small letters. `label` is the name as it was typed, if that is known. */
    name: string;
    label: string | null;
    language: Language;
    upload_id: string;
    size: number;
    /** 1 when only moderators may start a game on it. */
    is_locked: Generated<number>;
    entries: string;
  };
  daily_words: { day: number; language: Language; entry: string };
  daily_streaks: { scope: string; language: Language; day: number; streak: number };
  daily_shares: {
    scope: string;
    day: number;
    language: Language;
    player: string;
    name: string;
    is_won: number;
    misses: number;
    streak: number;
    /** The interaction's id, which tells who shared first. */
    share_id: string;
    shared_at: number;
  };
  /** `answer` is in small letters. */
  list_results: { scope: string; list: string; answer: string; played: number; solved: number; misses: number };
  blocks: { scope: string; player: string; name: string | null };
  /** The bot's own metadata. */
  notes: { name: string; value: string };
}

export type Sql = Kysely<Schema>;

export const PRIMARY_KEYS = {
  rounds: ['slot'],
  channels: ['id'],
  scores: ['ends_at', 'period', 'scope', 'player'],
  servers: ['scope'],
  lists: ['scope', 'name'],
  daily_words: ['day', 'language'],
  daily_streaks: ['scope', 'language'],
  daily_shares: ['scope', 'day', 'language', 'player'],
  list_results: ['scope', 'list', 'answer'],
  blocks: ['scope', 'player'],
  notes: ['name'],
} as const satisfies { [Table in keyof Schema]: (keyof Schema[Table])[] };

export const TABLES = Object.keys(PRIMARY_KEYS) as (keyof Schema)[];
