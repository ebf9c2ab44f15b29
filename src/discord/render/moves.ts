import type { Move } from '../../game/game.ts';
import { guessOf } from '../../text/describe.ts';
import type { Translator } from '../../text/translate.ts';
import { cutToWidth, PHONE_LINE, widthOf } from '../../text/width.ts';
import type { Scene } from './scene.ts';
import { signed, ZERO_WIDTH } from './text.ts';

const SHOWN_MOVES = 3;
/** A long wrong word leaves this much of the line to its author's name. */
const ROOM_FOR_NAME = 10;

/** Always three lines, none of which wraps on a phone, so that the buttons do not slide from under a finger. */
export function latestMoves(scene: Scene, t: Translator): string[] {
  const told = scene.view.moves.slice(-SHOWN_MOVES).map((move) => describeMove(move, scene, t));
  if (told.length === 0) told.push(t('noMovesYet'));
  return Array.from({ length: SHOWN_MOVES }, (_, line) => told[line] ?? ZERO_WIDTH);
}

function describeMove(move: Move, scene: Scene, t: Translator): string {
  const lineWith = (player: string, guess: string) => t(keyOf(move), { player, guess }) + pointsOf(move, scene, t);
  const room = PHONE_LINE - widthOf(lineWith('', ''));
  const nameWidth = Math.min(widthOf(scene.name(move.player)), ROOM_FOR_NAME);
  const guess = cutToWidth(guessOf(move, scene.view.language), room - nameWidth);
  return lineWith(scene.name(move.player, room - widthOf(guess)), `**${guess}**`);
}

function keyOf({ kind, letters, cells }: Move) {
  if (kind === 'hint') return letters ? 'move.hintLetter' : 'move.hintMeaning';
  return cells > 0 ? 'move.hit' : 'move.miss';
}

/** A miss costs a point only in a match. A hit earns nothing only if it is a further common letter in a phrase. */
function pointsOf({ kind, cells, points }: Move, { showsPoints, match }: Scene, t: Translator): string {
  const counts = showsPoints && kind !== 'hint' && (points >= 0 || match);
  if (!counts) return '';
  return points === 0 && cells > 0 ? ` +0 (${t('move.tooCommon')})` : ` ${signed(points)}`;
}
