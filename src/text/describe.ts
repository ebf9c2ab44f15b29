import type { Move } from '../game/game.ts';
import type { View } from '../game/view.ts';
import { ANSWER, printable } from '../words/entry.ts';
import { drawGallows } from './gallows.ts';
import { drawMask } from './mask.ts';
import type { Translator } from './translate.ts';

const UNPRINTABLE_WORD = '•••';

export const drawScene = (view: View): string[] => [...drawGallows(view), '', ...drawMask(view.mask)];
export const spaced = (letters: readonly string[]): string => letters.join(' ').toUpperCase();
export const echoOf = (move: Move): string =>
  printable(move.echo ?? UNPRINTABLE_WORD, ANSWER.mostCharacters).toUpperCase();

export function describeStatus(view: View, t: Translator): string {
  return `${t('letters', { count: view.letterCount })} · ${t('livesLeft', { count: view.livesLeft })}`;
}

export function describeGuesses(view: View, t: Translator): string[] {
  const wrongWords = view.moves.filter((move) => move.kind === 'word' && move.cells === 0).map(echoOf);
  const misses = [spaced(view.missed), ...wrongWords].filter(Boolean).join(' · ');
  return [t('found', { letters: spaced(view.found) || '–' }), t('missed', { letters: misses || '–' })];
}

/** What a move did, told to the player who made it. */
export function describeOutcome(move: Move, t: Translator): string {
  const letter = move.letters.toUpperCase();
  if (move.kind === 'hint') return letter ? t('outcome.hintLetter', { letter }) : t('outcome.hintMeaning');
  if (move.kind === 'word') return t(move.cells > 0 ? 'outcome.solved' : 'outcome.wrongWord');
  return move.cells > 0 ? t('outcome.hit', { letter }) : t('outcome.miss', { letter });
}
