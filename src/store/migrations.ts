import type { Kysely } from 'kysely';
import { convertRounds } from './convert-rounds.ts';

type Step = string | ((db: Kysely<unknown>) => Promise<void>);

/** Both databases take these steps. A released migration is never edited; add another. */
export const MIGRATIONS: Record<string, Step[]> = {
  '001-first-release': [
    `create table rounds (
      slot text primary key, id text not null, version integer not null, scope text not null,
      shard_key bigint not null, status text not null, active_at bigint not null, state text not null)`,
    'create index rounds_by_age on rounds (status, active_at)',
    'create index rounds_by_scope on rounds (scope)',
    'create table channels (id text primary key, scope text not null, streak integer not null, recent text not null)',
    'create index channels_by_scope on channels (scope)',
    `create table scores (
      ends_at bigint not null, period text not null, scope text not null, player text not null,
      points integer not null, games integer not null, wins integer not null, hits integer not null,
      guesses integer not null, run integer not null, best_run integer not null,
      primary key (ends_at, period, scope, player))`,
    'create index scores_by_rank on scores (scope, period, ends_at, points desc, player)',
    'create index scores_by_player on scores (player)',
    `create table servers (
      scope text primary key, shard_key bigint not null, left_at bigint, language text, lives integer, category text)`,
    `create table lists (
      scope text not null, name text not null, language text not null, upload_id text not null,
      size integer not null, entries text not null, primary key (scope, name))`,
    `create table daily_words (
      day integer not null, language text not null, entry text not null, primary key (day, language))`,
    `create table daily_streaks (
      scope text not null, language text not null, day integer not null, streak integer not null,
      primary key (scope, language))`,
  ],
  '002-game-night': [
    'alter table rounds add column revision integer not null default 0',
    'alter table rounds add column owed_at bigint',
    'create index rounds_owed on rounds (owed_at) where owed_at is not null',
    'create table notes (name text primary key, value text not null)',
    'alter table scores add column name text',
    'create table blocks (scope text not null, player text not null, name text, primary key (scope, player))',
    'create index blocks_by_player on blocks (player)',
    'alter table channels add column expires_at bigint',
    'create index channels_by_expiry on channels (expires_at) where expires_at is not null',
    // Format 1 kept figures for servers that the bot was never in. Once listed, they go as a departed server's do.
    `insert into servers (scope, shard_key) select distinct scope, cast(scope as bigint) / 4194304 from scores
      where scope <> player and scope not in (select scope from servers)`,
  ],
  '003-gallows-setting': ['alter table servers add column gallows integer'],
  '004-servers-without-member': ['alter table servers add column used_at bigint'],
  '005-late-writes': [
    'alter table rounds add column owed_by text',
    'alter table rounds add column redraw_at bigint',
    "update rounds set owed_by = 'an earlier release' where owed_at is not null",
  ],
  '006-locked-lists': ['alter table lists add column is_locked integer not null default 0'],
  '007-list-labels': ['alter table lists add column label text'],
  '008-one-format': [convertRounds],
  '009-results': [
    `create table daily_shares (
      scope text not null, day integer not null, language text not null, player text not null, name text not null,
      is_won integer not null, misses integer not null, streak integer not null, share_id text not null,
      shared_at bigint not null, primary key (scope, day, language, player))`,
    'create index daily_shares_by_rank on daily_shares (scope, day, language, is_won desc, misses, share_id)',
    'create index daily_shares_by_player on daily_shares (player)',
    'create index daily_shares_by_age on daily_shares (shared_at)',
    `create table list_results (
      scope text not null, list text not null, answer text not null,
      played integer not null, solved integer not null, misses integer not null, primary key (scope, list, answer))`,
  ],
  // No table changes, but an older release must refuse the rounds of format 6, which it would set aside or strip.
  '010-solo': [],
};
