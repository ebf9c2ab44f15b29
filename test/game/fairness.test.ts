// A seeded model of matches on the real rules. One player taps E A R I O T without looking, and the others read the board.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { missHolding } from '../../src/game/fair-play.ts';
import { hiddenLetters, knownLetters } from '../../src/game/game.ts';
import { LANGUAGES } from '../../src/game/languages.ts';
import { afterRound, viewOfMatch } from '../../src/game/match.ts';
import { gameOf, move } from '../support/games.ts';

const [MATCHES, ROUNDS, PAUSE_MS] = [60, 10, 1500];
const TAPPER = 'tapper';
const ANSWERS = readFileSync('words/en/general.txt', 'utf8').match(/^[a-z]+(?=\t)/gm);

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** The more of the word shows, the likelier a reader is to see it whole, or to see which letter is missing. */
function readersGuess(game, random) {
  const [{ answer }] = game.candidates;
  const hidden = hiddenLetters(game);
  const shown = 1 - hidden.length / answer.length;
  if (random() < shown ** 3) return answer;
  if (random() < shown) return hidden[Math.floor(random() * hidden.length)];
  const untried = LANGUAGES.en.commonestFirst.filter((letter) => !knownLetters(game).has(letter));
  return untried[Math.floor(random() * 6)];
}

const tappersGuess = (game) => [...'eariot'].find((letter) => !knownLetters(game).has(letter));

function playRound(size, random) {
  const delayOf = (name) => (name === TAPPER ? 400 : 3000 + 9000 * random());
  const names = [TAPPER, ...Array.from({ length: size - 1 }, (_, i) => `reader ${i}`)];
  const players = names.map((name) => ({ name, at: delayOf(name) }));
  let game = gameOf(ANSWERS[Math.floor(random() * ANSWERS.length)]);
  while (!game.ending) {
    const player = players.reduce((first, other) => (other.at < first.at ? other : first));
    const guess = player.name === TAPPER ? tappersGuess(game) : readersGuess(game, random);
    const next = guess && move(game, guess, player.name, player.at);
    if (next?.moves && !missHolding(game, next.moves.at(-1), player.at, PAUSE_MS)) game = next;
    player.at += guess ? delayOf(player.name) : Infinity;
  }
  return game;
}

function tappersShareOfWins(size, rescore = (game) => game) {
  const random = seeded(20_261_225);
  const matches = Array.from({ length: MATCHES }, () => {
    const [last, ...earlier] = Array.from({ length: ROUNDS }, () => rescore(playRound(size, random)));
    const match = earlier.reduce((sofar, game) => afterRound(sofar, game), { rounds: ROUNDS, earlier: [] });
    return viewOfMatch(match, last).result.winners;
  });
  return matches.filter((winners) => winners.includes(TAPPER)).length / MATCHES;
}

test.each([
  [8, 0.05],
  [20, 0.15],
])('among %i players, tapping without looking wins at most %d of matches', (size, share) => {
  expect(tappersShareOfWins(size)).toBeLessThanOrEqual(share);
});

test('the model tells rules apart: at a point a cell, tapping wins nearly every match', () => {
  const perCell = (game) => ({ ...game, moves: game.moves.map((made) => ({ ...made, points: made.cells })) });
  expect(tappersShareOfWins(8, perCell)).toBeGreaterThan(0.9);
});
