import type { Board, Direction, Shape, Slide } from '../../engine/board';
import { boardOf, directions, fillBoard, opposite, placeOf } from '../../engine/board';

// A sliding puzzle's board. Tile n belongs in cell n - 1, its home, and a direction names the way that a tile moves.

export function solvedBoard(shape: Shape): Board {
  return fillBoard(shape, (cell) => (cell + 1) % (shape.columns * shape.rows));
}

export function isSolved({ cells }: Board): boolean {
  return cells.every((tile, cell) => tile === (cell + 1) % cells.length);
}

/** The cell whose tile would move that way into the gap. */
export function movingCell(board: Board, direction: Direction): number | undefined {
  const gap = board.cells.indexOf(0);
  const { column, row } = placeOf(gap, board);
  if (direction === 'L') return column < board.columns - 1 ? gap + 1 : undefined;
  if (direction === 'R') return column > 0 ? gap - 1 : undefined;
  if (direction === 'U') return row < board.rows - 1 ? gap + board.columns : undefined;
  return row > 0 ? gap - board.columns : undefined;
}

export function slideTile(board: Board, direction: Direction): Board | undefined {
  const { cells } = board;
  const cell = movingCell(board, direction);
  if (cell === undefined) return undefined;
  return boardOf(board, cells.with(cells.indexOf(0), cells[cell]).with(cell, 0));
}

/** Plays moves in turn, skipping those that are blocked. */
export function slideAll(board: Board, moves: readonly Direction[]): Board {
  return moves.reduce((before, direction) => slideTile(before, direction) ?? before, board);
}

/** The tiles beside the gap, each with the way it would go. */
export function movableTiles(board: Board): { tile: number; direction: Direction }[] {
  return directions.flatMap((direction) => {
    const cell = movingCell(board, direction);
    return cell === undefined ? [] : [{ tile: board.cells[cell], direction }];
  });
}

/** The moves that push a cell's tile, and all between, towards the gap. None unless they share a line. */
export function lineSlide(board: Board, cell: number): Direction[] {
  const [tile, gap] = [placeOf(cell, board), placeOf(board.cells.indexOf(0), board)];
  const across = tile.column - gap.column;
  const down = tile.row - gap.row;
  if (down === 0) return new Array<Direction>(Math.abs(across)).fill(across > 0 ? 'L' : 'R');
  return across === 0 ? new Array<Direction>(Math.abs(down)).fill(down > 0 ? 'U' : 'D') : [];
}

/** Which tile went where between two boards. */
export function slidesBetween({ cells: before }: Board, { cells: after }: Board): Slide[] {
  return after.flatMap((value, to) =>
    value === 0 || before[to] === value ? [] : [{ from: before.indexOf(value), to, value }],
  );
}

/** The way back along some moves, without the pairs that cancel. */
export function reversed(moves: readonly Direction[]): Direction[] {
  const back: Direction[] = [];
  for (const direction of moves.toReversed()) {
    if (back.at(-1) === direction) back.pop();
    else back.push(opposite[direction]);
  }
  return back;
}

/**
 * A slide swaps the gap with a tile, and takes the gap one step nearer to or further from home. So the parity
 * of the permutation and that of the gap's distance flip together, and boards where they differ are out of reach.
 */
export function isSolvable(board: Board): boolean {
  const { cells } = board;
  const order = cells.map((tile) => tile || cells.length);
  const inversions = order.flatMap((tile, cell) => order.slice(cell).filter((later) => later < tile)).length;
  return inversions % 2 === distance(cells.indexOf(0), cells.length - 1, board) % 2;
}

/** How many steps across and down lie between two cells. */
export function distance(from: number, to: number, shape: Shape): number {
  const [a, b] = [placeOf(from, shape), placeOf(to, shape)];
  return Math.abs(a.column - b.column) + Math.abs(a.row - b.row);
}
