import type { View } from '../game/view.ts';

// Android drops the spaces that open a code block, so the first line has none.
const FRAME = ['+------+', '|/', '|', '|', '|', '|', '=============='];
const SET_FREE = ['+------+', '|/', '|', '|         \\O/', '|          |', '|         / \\', '=============='];

/** In drawing order. A stroke takes a miss of its own with `lives` or more, and otherwise comes with the one before. */
const STROKES = [
  { row: 1, column: 7, mark: '|', lives: 3 },
  { row: 2, column: 7, mark: 'O', lives: 7 },
  { row: 3, column: 7, mark: '|', lives: 4 },
  { row: 4, column: 7, mark: '|', lives: 8 },
  { row: 3, column: 6, mark: '/', lives: 3 },
  { row: 4, column: 5, mark: "'", lives: 9 },
  { row: 3, column: 8, mark: '\\', lives: 6 },
  { row: 4, column: 9, mark: "'", lives: 10 },
  { row: 5, column: 6, mark: '/', lives: 3 },
  { row: 5, column: 8, mark: '\\', lives: 5 },
];

export function drawGallows({ lives, livesLeft, ending }: Pick<View, 'lives' | 'livesLeft' | 'ending'>): string[] {
  if (ending === 'won') return SET_FREE;
  const rows = [...FRAME];
  let missesToDraw = lives - livesLeft;
  for (const { row, column, mark, ...stroke } of STROKES) {
    if (lives >= stroke.lives && missesToDraw-- === 0) break;
    const line = (rows[row] ?? '').padEnd(column);
    rows[row] = line.slice(0, column) + mark + line.slice(column + 1);
  }
  return rows;
}
