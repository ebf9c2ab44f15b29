import type { Game } from '../game/game.ts';
import type { TranslatedLanguage } from '../game/languages.ts';
import { isBetweenRounds, type Match } from '../game/match.ts';
import type { Difficulty } from '../words/draw.ts';
import type { Run } from '../words/run.ts';
import type { Delivery } from './delivery.ts';

export interface StartOptions {
  category: string;
  language: TranslatedLanguage;
  lives: number;
  difficulty?: Difficulty;
  minLength?: number;
  maxLength?: number;
  rounds?: number;
  clue?: boolean;
}

interface AnyRound {
  slot: string;
  id: string;
  /** Grows with every write. */
  version: number;
  /** Grows with every write that a board shows. */
  revision: number;
  scope: string;
  game: Game;
  /** The channel's or the player's winning streak, once the game has ended. */
  streak?: number;
  brokenStreak?: number;
  /** Each player's display name as last seen, or null from when they asked to be forgotten until they move again. */
  names: Record<string, string | null>;
  /** The latest interactions that reached this slot, so that none counts twice. */
  events: string[];
  /** What was asked for at the start, and the list that it came to. A challenge and a daily game have neither. */
  options?: StartOptions;
  listName?: string;
  /** A server's own list's name, as it was typed. */
  listLabel?: string;
  isOwnList?: boolean;
  isGuest?: boolean;
}

export interface ChannelRound extends AnyRound {
  kind: 'channel';
  guildId?: string;
  channelId: string;
  delivery: Delivery;
  match?: Match;
  /** Whether it, or its match, began on a locked list. It is then its host's: see rights.ts. */
  isLocked?: boolean;
  /** Why a tap was declined, which the board says until the next move. */
  pausedBy?: 'miss' | 'hint';
}

export interface DailyRound extends AnyRound {
  kind: 'daily';
  /** The channels that its result was shared in. */
  sharedIn?: string[];
}

export interface SoloRound extends AnyRound {
  kind: 'solo';
  run: Run;
}

/** Only its player sees its board, which is drawn in answer to their presses and so is never owed. */
export type PrivateRound = DailyRound | SoloRound;

/** A game in its slot: a channel, a player's day, or their solo run. A slot holds only its latest round. */
export type Round = ChannelRound | PrivateRound;

export const isRunning = (round: Round | undefined): boolean => round !== undefined && !round.game.ending;

export function awaitsNextRound(round: Round | undefined): round is ChannelRound & { match: Match } {
  return round?.kind === 'channel' && round.match !== undefined && isBetweenRounds(round.match, round.game);
}

/** Whether its game, or its match, has yet to end. */
export const holdsSlot = (round: Round | undefined): round is Round => isRunning(round) || awaitsNextRound(round);

export const isOver = (round: Round): boolean => !holdsSlot(round);

/** Whether its match is still going on, and had another word before this one. */
export function isInLaterRound(round: Round | undefined): boolean {
  const match = holdsSlot(round) && round.kind === 'channel' ? round.match : undefined;
  return Boolean(match?.earlier.length || match?.skipped?.length);
}
