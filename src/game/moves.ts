import { dayOf } from './calendar.ts';
import { clueOf, showsClue } from './clues.ts';
import { dodgeLetter, dodgeWord } from './evil.ts';
import { reasonToWait } from './fair-play.ts';
import { type Game, hiddenLetters, knownLetters, lastActiveAt, livesLeft, type Move } from './game.ts';
import { LANGUAGES } from './languages.ts';
import { rulesOf } from './modes.ts';
import { pointsFor } from './points.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { typedLetters, whyNotTry } from './solving.ts';
import { capitalOf, echoOf, isInAlphabet, lettersOf } from './spelling.ts';

export type Action = { kind: 'guess'; text: string; hidesText?: boolean } | { kind: 'hint' };

// So that a daily game begun just before midnight can be finished.
export const DAILY_GRACE_MS = 3_600_000;

/** A move before it has a player, a time and points, and the candidates that it leaves. */
type Step = Omit<Move, 'player' | 'at' | 'points'> & Pick<Game, 'candidates'>;

export function act(game: Game, player: string, action: Action, now: number): Game | Refusal {
  if (game.ending) return { code: 'gameOver' };
  if (rulesOf(game).hasSetter && player === game.starter) return { code: 'ownChallenge' };
  const step = action.kind === 'hint' ? hint(game) : guess(game, action.text, action.hidesText);
  if (isRefusal(step)) return step;
  const { candidates, ...made } = step;
  const move = { player, at: now, ...made };
  const moves = [...game.moves, { points: pointsFor(move, { ...game, candidates }), ...move }];
  return reasonToWait(game, player, now) ?? withEnding({ ...game, candidates, moves });
}

/** A moderator who stops someone else's challenge wipes it, since its answer or clue may be why. */
export function stop(game: Game, player: string, isModerator: boolean, now: number): Game {
  const isWiped = isModerator && rulesOf(game).hasSetter && player !== game.starter;
  if (isWiped) return { ...game, ending: 'wiped', stoppedAt: now, candidates: [{ answer: '' }], moves: [] };
  return { ...game, ending: 'stopped', stoppedAt: now };
}

export const skip = (game: Game, now: number): Game => ({ ...game, ending: 'skipped', stoppedAt: now });

/** A daily game lasts until an hour after UTC midnight; any other, until it has been idle for `idleMs`. */
export function hasTimedOut(game: Game, idleMs: number, now: number): boolean {
  if (rulesOf(game).endsAt === 'idle') return now - lastActiveAt(game) >= idleMs;
  return dayOf(now - DAILY_GRACE_MS) > dayOf(game.startedAt);
}

function withEnding(game: Game): Game {
  if (hiddenLetters(game).length === 0) return { ...game, ending: 'won' };
  return livesLeft(game) === 0 ? { ...game, ending: 'lost' } : game;
}

function guess(game: Game, text: string, hidesText = false): Step | Refusal {
  const { language } = game;
  const letters = lettersOf(text.trim().toLowerCase() === 'ß' ? 's' : text, language);
  if (!letters || !isInAlphabet(letters, language)) {
    const alphabet = capitalOf(LANGUAGES[language].letters.join(''), language);
    const range = { first: alphabet.slice(0, 1), last: alphabet.slice(-1) };
    return letters ? { code: 'otherAlphabet', language, ...range } : { code: 'notALetter', ...range };
  }
  if (letters.length === 1) return guessLetter(game, letters);
  const echo = hidesText ? undefined : echoOf(text, language);
  return guessWord(game, typedLetters(text, language), echo);
}

function guessLetter(game: Game, letter: string): Step | Refusal {
  if (knownLetters(game).has(letter)) return { code: 'letterTried', letter: capitalOf(letter, game.language) };
  const candidates = dodgeLetter(game, letter);
  return { kind: 'letter', letters: letter, cells: cellsHiding(letter, { ...game, candidates }), candidates };
}

function guessWord(game: Game, typed: string, echo: string | undefined): Step | Refusal {
  const refusal = whyNotTry(typed, game);
  if (refusal) return refusal;
  const others = dodgeWord(game, typed);
  if (others) return { kind: 'word', letters: typed, cells: 0, echo, candidates: others };
  const [solved] = game.candidates;
  const letters = lettersOf(solved.answer, game.language);
  return { kind: 'word', letters, cells: hiddenLetters(game).length, candidates: [solved] };
}

function hint(game: Game): Step | Refusal {
  const { candidates } = game;
  if (!rulesOf(game).hasHints) return { code: 'noHintInEvil' };
  if (livesLeft(game) === 1) return { code: 'noHintOnLastLife' };
  if (!showsClue(game) && clueOf(game)) return { kind: 'hint', letters: '', cells: 0, candidates };
  const hidden = new Set(hiddenLetters(game));
  // The rarest letter is the one that players are least likely to find by themselves.
  const letter = LANGUAGES[game.language].commonestFirst.findLast((candidate) => hidden.has(candidate));
  if (!letter || hidden.size === 1) return { code: 'noHintForLastLetter' };
  return { kind: 'hint', letters: letter, cells: cellsHiding(letter, game), candidates };
}

function cellsHiding(letter: string, game: Game): number {
  return hiddenLetters(game).filter((hidden) => hidden === letter).length;
}
