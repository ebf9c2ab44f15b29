// A seeded model of matches on the real rules. One player taps common letters without looking, and the others read the board.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { missHolding } from '../../src/game/fair-play.ts';
import { hiddenLetters, knownLetters } from '../../src/game/game.ts';
import { LANGUAGES } from '../../src/game/languages.ts';
import { afterRound, viewOfMatch } from '../../src/game/match.ts';
import { pointsForLetter } from '../../src/game/points.ts';
import { gameOf, move } from '../support/games.ts';

const [MATCHES, ROUNDS, PAUSE_MS] = [60, 10, 1500];
const answersIn = (list) => readFileSync(`words/en/${list}.txt`, 'utf8').match(/^[a-z ]+(?=\t)/gm);
const [WORDS, IDIOMS] = [answersIn('general'), answersIn('idioms')];

const TAPPER = { taps: 'eariot', readsAfterwards: false };
const RUSHER = { taps: 'eariotnsl', readsAfterwards: true };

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
  const shown = 1 - hidden.length / answer.replaceAll(' ', '').length;
  if (random() < shown ** 3) return answer;
  if (random() < shown) return hidden[Math.floor(random() * hidden.length)];
  const untried = LANGUAGES.en.commonestFirst.filter((letter) => !knownLetters(game).has(letter));
  return untried[Math.floor(random() * 6)];
}

function playRound({ size, answers, blind }, random) {
  let game = gameOf(answers[Math.floor(random() * answers.length)]);
  const tapOf = (name) => name === 'blind' && [...blind.taps].find((letter) => !knownLetters(game).has(letter));
  const reads = (name) => name !== 'blind' || blind.readsAfterwards;
  const delayOf = (name) => (tapOf(name) ? 400 : reads(name) ? 3000 + 9000 * random() : Infinity);
  const names = ['blind', ...Array.from({ length: size - 1 }, (_, i) => `reader ${i}`)];
  const players = names.map((name) => ({ name, at: delayOf(name) }));
  while (!game.ending) {
    const player = players.reduce((first, other) => (other.at < first.at ? other : first));
    const guess = tapOf(player.name) || (reads(player.name) && readersGuess(game, random));
    const next = guess && move(game, guess, player.name, player.at);
    if (next.moves && !missHolding(game, next.moves.at(-1), player.at, PAUSE_MS)) game = next;
    player.at += delayOf(player.name);
  }
  return game;
}

/** The share of matches that the player who does not look wins. `pointsOf` rescores each move. */
function shareOfWins(crowd, pointsOf = (made) => made.points) {
  const random = seeded(20_261_225);
  const rescored = (game) => ({ ...game, moves: game.moves.map((made) => ({ ...made, points: pointsOf(made) })) });
  const matches = Array.from({ length: MATCHES }, () => {
    const [last, ...earlier] = Array.from({ length: ROUNDS }, () => rescored(playRound(crowd, random)));
    const match = earlier.reduce((sofar, game) => afterRound(sofar, game), { rounds: ROUNDS, earlier: [] });
    return viewOfMatch(match, last, () => true).result.winners;
  });
  return matches.filter((winners) => winners.includes('blind')).length / MATCHES;
}

test.each([
  [8, 0.05],
  [20, 0.15],
])('among %i players, tapping without looking wins at most %d of matches', (size, share) => {
  expect(shareOfWins({ size, answers: WORDS, blind: TAPPER })).toBeLessThanOrEqual(share);
});

test('the model tells rules apart: at a point a cell, tapping wins nearly every match', () => {
  expect(shareOfWins({ size: 8, answers: WORDS, blind: TAPPER }, (made) => made.cells)).toBeGreaterThan(0.9);
});

test('on idioms, rushing the common letters and then reading wins no more than a fair share', () => {
  expect(shareOfWins({ size: 8, answers: IDIOMS, blind: RUSHER })).toBeLessThanOrEqual(1 / 8);
});

test('the model tells rules apart: if every common letter of a phrase scored, rushing would win thrice its share', () => {
  const everyLetter = (made) => made.points || pointsForLetter(made.letters, 'en');
  expect(shareOfWins({ size: 8, answers: IDIOMS, blind: RUSHER }, everyLetter)).toBeGreaterThan(3 / 8);
});
