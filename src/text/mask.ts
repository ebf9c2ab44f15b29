// The widest line that a phone does not wrap.
const COLUMNS = 28;
const CELLS_A_LINE = COLUMNS / 2;
const WORD_GAP = '   ';

function piecesOf(cells: string[]): string[] {
  if (cells.length <= CELLS_A_LINE) return [cells.join(' ')];
  return [[...cells.slice(0, CELLS_A_LINE - 1), '…'].join(' '), ...piecesOf(cells.slice(CELLS_A_LINE - 1))];
}

/** Spaces the cells out, breaking between words where it can. */
export function drawMask(mask: string): string[] {
  const lines: string[] = [];
  for (const piece of mask.split(' ').flatMap((word) => piecesOf([...word]))) {
    const joined = `${lines.at(-1)}${WORD_GAP}${piece}`;
    if (lines.length > 0 && joined.length <= COLUMNS) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return lines;
}
