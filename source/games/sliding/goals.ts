import type { Board, Direction, Shape } from '../../engine/board';
import { directionsIn, fillBoard, placeOf, rowsOf } from '../../engine/board';
import { isSolvable, slideAll, solvedBoard } from './tiles';

export const goalNames = ['last', 'first', 'snail'] as const;
export type GoalName = (typeof goalNames)[number];

export function namedGoal(name: GoalName, shape: Shape): Board {
  if (name === 'snail') return snail(shape);
  return name === 'first' ? fillBoard(shape, (cell) => cell) : solvedBoard(shape);
}

/** The boards of a shape fall into two halves, and slides lead anywhere within a half. */
export function canReach(board: Board, goal: Board): boolean {
  return isSolvable(board) === isSolvable(goal);
}

export function reachableGoals(board: Board): GoalName[] {
  return goalNames.filter((name) => canReach(board, namedGoal(name, board)));
}

/** Clockwise inwards from the top left, with the gap at the end. */
function snail(shape: Shape): Board {
  const order: number[] = [];
  let rest = rowsOf(namedGoal('first', shape));
  while (rest.length > 0) {
    const [top, ...below] = rest;
    order.push(...top);
    // Turning the rest a quarter to the left brings the next side to the top.
    rest = (below.at(0) ?? []).map((_, column) => below.map((row) => row[column])).reverse();
  }
  return fillBoard(shape, (cell) => (order.indexOf(cell) + 1) % order.length);
}

/** The moves that take the gap to the last cell. */
export function wayToCorner(board: Board): Direction[] {
  const { column, row } = placeOf(board.cells.indexOf(0), board);
  return directionsIn('L'.repeat(board.columns - 1 - column) + 'U'.repeat(board.rows - 1 - row));
}

/**
 * The same puzzle, mirrored to bring the goal's gap near the last cell, and renumbered so that `wayToCorner` takes
 * the goal to the solved board. Any goal with its gap in a corner becomes the solved board itself. A solution
 * carries over with its `mirrored` moves turned round.
 */
export function restate(board: Board, goal: Board): { board: Board; goal: Board; mirrored: Direction[] } {
  const { columns, rows } = goal;
  const gap = placeOf(goal.cells.indexOf(0), goal);
  const [isAcross, isDown] = [2 * gap.column < columns - 1, 2 * gap.row < rows - 1];
  const mirror = ({ cells }: Board): Board =>
    fillBoard(goal, (cell) => {
      const { column, row } = placeOf(cell, goal);
      return cells[(isDown ? rows - 1 - row : row) * columns + (isAcross ? columns - 1 - column : column)];
    });
  const order = slideAll(mirror(goal), wayToCorner(mirror(goal))).cells;
  const renumber = ({ cells }: Board): Board =>
    fillBoard(goal, (cell) => (order.indexOf(cells[cell]) + 1) % order.length);
  const mirrored = directionsIn((isAcross ? 'LR' : '') + (isDown ? 'UD' : ''));
  return { board: renumber(mirror(board)), goal: renumber(mirror(goal)), mirrored };
}

export function hasCornerGap(goal: Board): boolean {
  const { column, row } = placeOf(goal.cells.indexOf(0), goal);
  return column % (goal.columns - 1) === 0 && row % (goal.rows - 1) === 0;
}
