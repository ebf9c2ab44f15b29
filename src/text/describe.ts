import type { Move } from '../game/game.ts';
import type { View } from '../game/view.ts';
import { ANSWER, printable } from '../words/entry.ts';
import { drawGallows } from './gallows.ts';
import { drawMask } from './mask.ts';
import type { Translator } from './translate.ts';

const UNPRINTABLE_WORD = '•••';

export const drawScene = (view: View): string[] => [...drawGallows(view), '', ...drawMask(view.mask)];
export const spaced = (letters: readonly string[]): string => letters.join(' ').toUpperCase();

/** The letter or the wrong word of a move, as it may be shown. */
export function guessOf({ kind, letters, echo = UNPRINTABLE_WORD }: Move): string {
  return (kind === 'word' ? printable(echo, ANSWER.mostCharacters) : letters).toUpperCase();
}

export function describeStatus({ lengths, livesLeft }: View, t: Translator): string {
  const letters = t('letters', { count: lengths.reduce((sum, length) => sum + length, 0) });
  return `${letters}${lengths.length > 1 ? ` (${lengths.join(', ')})` : ''} · ${t('livesLeft', { count: livesLeft })}`;
}

/** Wrong words are only counted: anonymous and lasting, they would be graffiti. */
export function describeMisses(view: View, t: Translator): string {
  const count = view.moves.filter((move) => move.kind === 'word' && move.cells === 0).length;
  const misses = [spaced(view.missed), count > 0 && t('wrongWords', { count })].filter(Boolean).join(' · ');
  return t('missed', { letters: misses || '–' });
}

export function describeGuesses(view: View, t: Translator): string[] {
  return [t('found', { letters: spaced(view.found) || '–' }), describeMisses(view, t)];
}

/** What a move did, told to the player who made it. */
export function describeOutcome(move: Move, t: Translator): string {
  const letter = move.letters.toUpperCase();
  if (move.kind === 'hint') return letter ? t('outcome.hintLetter', { letter }) : t('outcome.hintMeaning');
  if (move.kind === 'word') return t(move.cells > 0 ? 'outcome.solved' : 'outcome.wrongWord');
  return move.cells > 0 ? t('outcome.hit', { letter }) : t('outcome.miss', { letter });
}
