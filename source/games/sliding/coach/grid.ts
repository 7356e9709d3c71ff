import { directions } from '../../../engine/board';
import { movingCell, solvedBoard } from '../tiles';

const neighboursBySide: (Int8Array | undefined)[] = [];

/**
 * The rules as a table. Searches call a direction's place in `directions` a move; entry `4 * gap + move` is the
 * cell whose tile makes that move, and so where the gap goes, or -1 at an edge.
 */
export function neighboursFor(side: number): Int8Array {
  const cells = solvedBoard(side).map((_, cell) => cell);
  return (neighboursBySide[side] ??= Int8Array.from(
    cells.flatMap((gap) => {
      const board = cells.map((cell) => Number(cell !== gap));
      return directions.map((direction) => movingCell(board, direction) ?? -1);
    }),
  ));
}

/** The cell that swapping rows with columns turns this one into. */
export function mirrorCell(cell: number, side: number): number {
  return (cell % side) * side + Math.floor(cell / side);
}
