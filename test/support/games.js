import { newGame } from '../../src/game/game.ts';
import { act } from '../../src/game/moves.ts';

/** Each answer may carry a meaning after a tab. */
export function gameOf(answers, setup = {}) {
  const candidates = [answers].flat().map((row) => {
    const [answer, meaning] = row.split('\t');
    return { answer, meaning };
  });
  return newGame({ mode: 'classic', language: 'en', lives: 7, candidates, ...setup }, 'ann', 0);
}

export const HINT = { kind: 'hint' };

export function move(game, guess, player = 'ann', now = 0) {
  return act(game, player, typeof guess === 'string' ? { kind: 'guess', text: guess } : guess, now);
}

/** Plays moves that must all be accepted. */
export function played(game, guesses, player = 'ann', now = 0) {
  return [...guesses].reduce((before, guess) => {
    const after = move(before, guess, player, now);
    if (after.code) throw new Error(`${JSON.stringify(guess)} was refused: ${after.code}`);
    return after;
  }, game);
}
