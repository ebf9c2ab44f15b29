import { ageOf } from '../support/clock.ts';
import { type Game, isMiss, lastActiveAt, livesLeft, type Move } from './game.ts';
import { rulesOf } from './modes.ts';
import type { Refusal } from './refusal.ts';

const PLAYING_MS = 60_000;
const ABANDONED_MS = 5 * 60_000;

type Turn = Pick<Move, 'player' | 'at'>;

/** No turn is later than the last move, whatever the clock said then. Setting the clock back sends no one away. */
const isRecentlyByOther = (turn: Turn, game: Game, player: string, now: number) =>
  turn.player !== player && now - Math.min(turn.at, lastActiveAt(game)) < PLAYING_MS;

function othersArePlaying(game: Game, player: string, now: number): boolean {
  const { starter, company = [], startedAt } = game;
  const atStart = [starter, ...company].filter((other) => other !== starter || !rulesOf(game).hasSetter);
  const turns = [...atStart.map((other) => ({ player: other, at: startedAt })), ...game.moves];
  return turns.some((turn) => isRecentlyByOther(turn, game, player, now));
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
  const hasCompany = game.moves.some((earlier) => isRecentlyByOther(earlier, game, move.player, sentAt));
  const miss = game.moves.findLast((earlier) => isMiss(earlier) && (hasCompany || earlier.player !== move.player));
  return miss && ageOf(miss.at, sentAt) < pauseMs ? miss : undefined;
}

/** Whether no one has touched it for so long that its players have surely left. */
export const isAbandoned = (game: Game, now: number): boolean => now - lastActiveAt(game) >= ABANDONED_MS;
