import { type Board, fillBoard, rowsOf, type Shape } from '../../engine/board';
import { isSolvable, solvedBoard } from './tiles';

export const goalNames = ['last', 'first', 'snail'] as const;
export type GoalName = (typeof goalNames)[number];

const goals: Record<GoalName, (shape: Shape) => Board> = {
  last: solvedBoard,
  first: (shape) => fillBoard(shape, (cell) => cell),
  snail,
};

export function namedGoal(name: GoalName, shape: Shape): Board {
  return goals[name](shape);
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
