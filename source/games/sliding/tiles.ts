import { type Board, type Direction, directions, type Slide, sideOf } from '../../engine/board';

export const puzzleSizes = { min: 3, max: 6 };

export function solvedBoard(side: number): Board {
  return Array.from({ length: side * side }, (_, cell) => (cell + 1) % (side * side));
}

export function isSolved(board: Board): boolean {
  return board.every((tile, cell) => tile === (cell + 1) % board.length);
}

/** The cell whose tile would move that way into the gap. */
export function movingCell(board: Board, direction: Direction): number | undefined {
  const side = sideOf(board);
  const gap = board.indexOf(0);
  switch (direction) {
    case 'L':
      return gap % side < side - 1 ? gap + 1 : undefined;
    case 'R':
      return gap % side > 0 ? gap - 1 : undefined;
    case 'U':
      return gap + side < board.length ? gap + side : undefined;
    case 'D':
      return gap >= side ? gap - side : undefined;
  }
}

export function slideTile(board: Board, direction: Direction): Board | undefined {
  const cell = movingCell(board, direction);
  return cell === undefined ? undefined : board.with(board.indexOf(0), board[cell]).with(cell, 0);
}

/** The tiles beside the gap, each with the way it would go. */
export function movableTiles(board: Board): { tile: number; direction: Direction }[] {
  return directions.flatMap((direction) => {
    const cell = movingCell(board, direction);
    return cell === undefined ? [] : [{ tile: board[cell], direction }];
  });
}

/** The moves that push a cell's tile, and all between, towards the gap. None unless they share a line. */
export function lineSlide(board: Board, cell: number): Direction[] {
  const side = sideOf(board);
  const gap = board.indexOf(0);
  const across = (cell % side) - (gap % side);
  const down = Math.floor(cell / side) - Math.floor(gap / side);
  if (down === 0) return new Array<Direction>(Math.abs(across)).fill(across > 0 ? 'L' : 'R');
  return across === 0 ? new Array<Direction>(Math.abs(down)).fill(down > 0 ? 'U' : 'D') : [];
}

/** Which tile went where between two boards. */
export function slidesBetween(before: Board, after: Board): Slide[] {
  return after.flatMap((value, to) =>
    value === 0 || before[to] === value ? [] : [{ from: before.indexOf(value), to, value }],
  );
}

/**
 * A slide swaps the gap with a tile, and takes the gap one step nearer to or further from home. So the parity
 * of the permutation and that of the gap's distance flip together, and boards where they differ are out of reach.
 */
export function isSolvable(board: Board): boolean {
  const side = sideOf(board);
  const order = board.map((tile) => tile || board.length);
  const inversions = order.reduce(
    (sum, tile, cell) => sum + order.slice(cell).filter((later) => later < tile).length,
    0,
  );
  const gap = board.indexOf(0);
  const distance = 2 * (side - 1) - (gap % side) - Math.floor(gap / side);
  return inversions % 2 === distance % 2;
}

/** Which row-and-column L of the goal a tile belongs to, from the outside in. */
export function fringeOf(tile: number, side: number): number {
  return Math.min((tile - 1) % side, Math.floor((tile - 1) / side));
}
