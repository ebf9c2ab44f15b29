import { ageOf } from '../support/clock.ts';
import { type Game, isMiss, lastActiveAt, livesLeft, type Move } from './game.ts';
import { rulesOf } from './modes.ts';
import type { Refusal } from './refusal.ts';

const PLAYING_MS = 60_000;
const ABANDONED_MS = 5 * 60_000;

const isRecentlyByOther = (turn: Pick<Move, 'player' | 'at'>, player: string, now: number) =>
  turn.player !== player && ageOf(turn.at, now) < PLAYING_MS;

function othersArePlaying(game: Game, player: string, now: number): boolean {
  const start = rulesOf(game).hasSetter ? [] : [{ player: game.starter, at: game.startedAt }];
  return [...start, ...game.moves].some((turn) => isRecentlyByOther(turn, player, now));
}

/** Keeps one player from losing the game for everybody. */
export function reasonToWait(game: Game, player: string, now: number): Refusal | undefined {
  const misses = game.moves.filter((move) => move.player === player && isMiss(move));
  if (misses.length < Math.ceil(game.lives / 2) || !othersArePlaying(game, player, now)) return undefined;
  if (livesLeft(game) === 1) return { code: 'lastLifeIsShared' };
  return game.moves.at(-1) === misses.at(-1) ? { code: 'waitForOthers' } : undefined;
}

/**
 * The miss that holds `move` back, so that no life goes on a board that nobody has seen. In company a player's own miss
 * holds them too, or it would buy a head start. `sentAt` is when the move reached the bot, which may be long before its
 * turn in the queue.
 */
export function missHolding(game: Game, move: Move, sentAt: number, pauseMs: number): Move | undefined {
  if (pauseMs === 0 || move.kind === 'word') return undefined;
  const hasCompany = game.moves.some((earlier) => isRecentlyByOther(earlier, move.player, sentAt));
  const miss = game.moves.findLast((earlier) => isMiss(earlier) && (hasCompany || earlier.player !== move.player));
  return miss && ageOf(miss.at, sentAt) < pauseMs ? miss : undefined;
}

export const isAbandoned = (game: Game, now: number): boolean => ageOf(lastActiveAt(game), now) >= ABANDONED_MS;

/** Whether a player who is no moderator may. */
export function mayStop(game: Game, player: string, now: number): boolean {
  if (isAbandoned(game, now)) return true;
  return player === game.starter && (rulesOf(game).hasSetter || game.moves.every((move) => move.player === player));
}
