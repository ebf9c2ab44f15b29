// The widest line that a phone does not wrap.
const COLUMNS = 28;
const CELLS_A_LINE = COLUMNS / 2;
const WORD_GAP = '   ';

function piecesOf(cells: string[]): string[] {
  if (cells.length <= CELLS_A_LINE) return [cells.join(' ')];
  return [[...cells.slice(0, CELLS_A_LINE - 1), '…'].join(' '), ...piecesOf(cells.slice(CELLS_A_LINE - 1))];
}

/** Spaces the cells out, breaking between words where it can. A blank line sets the rows apart, except within a word. */
export function drawMask(mask: string): string[] {
  const lines: string[] = [];
  let isContinued = false;
  for (const piece of mask
    .split(' ')
    .filter(Boolean)
    .flatMap((word) => piecesOf([...word]))) {
    const joined = `${lines.at(-1)}${WORD_GAP}${piece}`;
    if (lines.length > 0 && joined.length <= COLUMNS) lines[lines.length - 1] = joined;
    else if (lines.length === 0 || isContinued) lines.push(piece);
    else lines.push('', piece);
    isContinued = piece.length === COLUMNS - 1 && piece.endsWith('…');
  }
  return lines;
}
