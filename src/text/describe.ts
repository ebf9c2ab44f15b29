import type { Move } from '../game/game.ts';
import type { Language } from '../game/languages.ts';
import { capitalOf } from '../game/spelling.ts';
import type { View } from '../game/view.ts';
import { ANSWER, printable } from '../words/entry.ts';
import { drawGallows } from './gallows.ts';
import { drawMask } from './mask.ts';
import type { Translator } from './translate.ts';

const UNPRINTABLE_WORD = '•••';

export function drawScene(view: View, hasGallows = true): string[] {
  return hasGallows ? [...drawGallows(view), '', ...drawMask(view.mask)] : drawMask(view.mask);
}

export const spaced = (letters: readonly string[], language: Language): string =>
  capitalOf(letters.join(' '), language);

/** The letter or the wrong word of a move, as it may be shown. */
export function guessOf({ kind, letters, echo = UNPRINTABLE_WORD }: Move, language: Language): string {
  return capitalOf(kind === 'word' ? printable(echo, ANSWER.mostCharacters) : letters, language);
}

const letterCountOf = ({ lengths }: View) => lengths.reduce((sum, length) => sum + length, 0);

export function describeStatus(view: View, t: Translator): string {
  const { lengths, livesLeft } = view;
  const letters = t('letters', { count: letterCountOf(view) });
  return `${letters}${lengths.length > 1 ? ` (${lengths.join(', ')})` : ''} · ${t('livesLeft', { count: livesLeft })}`;
}

/** Wrong words are only counted: anonymous and lasting, they would be graffiti. */
export function describeMisses(view: View, t: Translator): string | undefined {
  const count = view.moves.filter((move) => move.kind === 'word' && move.cells === 0).length;
  const misses = [spaced(view.missed, view.language), count > 0 && t('wrongWords', { count })].filter(Boolean);
  return misses.length > 0 ? t('missed', { letters: misses.join(' · ') }) : undefined;
}

/** A running game keeps both lines while they are empty, so that its board keeps its height. */
export function describeGuesses(view: View, t: Translator): string[] {
  const found = t('found', { letters: spaced(view.found, view.language) || '–' });
  const missed = describeMisses(view, t) ?? (view.ending ? [] : t('missed', { letters: '–' }));
  return [found].concat(missed);
}

/** What the last move did, told to the player who made it. */
export function describeOutcome(view: View, t: Translator): string | undefined {
  const move = view.moves.at(-1);
  if (!move) return undefined;
  if (move.kind === 'word') return t(move.cells > 0 ? 'outcome.solved' : 'outcome.wrongWord');
  const letter = guessOf(move, view.language);
  if (move.cells === 0) return move.kind === 'hint' ? t('outcome.hintMeaning') : t('outcome.miss', { letter });
  const places = { count: move.cells, places: t.list(view.lastPlaces.map(String)), total: letterCountOf(view) };
  return `${t(move.kind === 'hint' ? 'outcome.hintLetter' : 'outcome.hit', { letter })} ${t('outcome.places', places)}`;
}
