import assert from 'node:assert/strict';
import { type Game, newGame, type Setup } from '../../src/game/game.ts';
import { type Action, act } from '../../src/game/moves.ts';

/** Each answer may carry a meaning after a tab. */
export function gameOf(answers: string | string[], setup: Partial<Setup> = {}): Game {
  const [first, ...rest] = [answers].flat().map((row) => {
    const [answer = '', meaning] = row.split('\t');
    return { answer, meaning };
  });
  const candidates = [first ?? assert.fail('A game needs an answer'), ...rest] as const;
  return newGame({ mode: 'classic', language: 'en', lives: 7, candidates, ...setup }, 'ann', 0);
}

export const HINT: Action = { kind: 'hint' };

export function move(game: Game, guess: string | Action, player = 'ann', now = 0) {
  return act(game, player, typeof guess === 'string' ? { kind: 'guess', text: guess } : guess, now);
}

/** Plays moves that must all be accepted. */
export function played(game: Game, guesses: Iterable<string | Action>, player = 'ann', now = 0) {
  return [...guesses].reduce<Game>((before, guess) => {
    const after = move(before, guess, player, now);
    if ('code' in after) throw new Error(`${JSON.stringify(guess)} was refused: ${after.code}`);
    return after;
  }, game);
}
