/** A square of cells, row by row; 0 is empty. */
export type Board = readonly number[];

/** The way the tiles move. Replay codes store a direction as its place in this list. */
export const directions = ['L', 'R', 'U', 'D'] as const;
export type Direction = (typeof directions)[number];

export const opposite: Record<Direction, Direction> = { L: 'R', R: 'L', U: 'D', D: 'U' };

export const directionNames: Record<Direction, string> = { L: 'left', R: 'right', U: 'up', D: 'down' };

/** A tile's journey between two cells. */
export type Slide = { readonly from: number; readonly to: number; readonly value: number };

export function sideOf(board: Board): number {
  return Math.sqrt(board.length);
}

export function rowsOf(board: Board): number[][] {
  const side = sideOf(board);
  return Array.from({ length: side }, (_, row) => board.slice(row * side, (row + 1) * side));
}

/** Reads a run of `LRUD` letters that the game itself wrote. */
export function directionsIn(letters: string): Direction[] {
  return letters.split('') as Direction[];
}
