import { type Game, isMiss, lastActiveAt, livesLeft } from './game.ts';
import { rulesOf } from './modes.ts';
import type { Refusal } from './refusal.ts';

const PLAYING_MS = 60_000;
const ABANDONED_MS = 5 * 60_000;

function othersArePlaying(game: Game, player: string, now: number): boolean {
  const start = rulesOf(game).hasSetter ? [] : [{ player: game.starter, at: game.startedAt }];
  return [...start, ...game.moves].some((turn) => turn.player !== player && now - turn.at < PLAYING_MS);
}

/** Keeps one player from losing the game for everybody. */
export function reasonToWait(game: Game, player: string, now: number): Refusal | undefined {
  const misses = game.moves.filter((move) => move.player === player && isMiss(move));
  if (misses.length < Math.ceil(game.lives / 2) || !othersArePlaying(game, player, now)) return undefined;
  if (livesLeft(game) === 1) return { code: 'lastLifeIsShared' };
  return game.moves.at(-1) === misses.at(-1) ? { code: 'waitForOthers' } : undefined;
}

export function mayStop(game: Game, player: string, now: number): boolean {
  if (now - lastActiveAt(game) >= ABANDONED_MS) return true;
  if (player !== game.starter) return false;
  return rulesOf(game).hasSetter || game.moves.every((move) => move.player === player);
}
