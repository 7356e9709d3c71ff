import type { Action } from '../../engine/action';
import { type Board, boardOf, type Direction, opposite, type Shape } from '../../engine/board';
import type { Standing } from '../../engine/game';
import { type MoveStack, noMoves, peek, pop, push } from '../../engine/move-stack';
import { draw, type Random, type Roll } from '../../engine/random';
import { fringeCount, fringeOf, isSolvable, isSolved, slideTile, solvedBoard } from './tiles';

/** One puzzle being worked on. */
export type Attempt = {
  readonly dealt: Board;
  readonly board: Board;
  readonly moves: number;
  readonly lastMove?: Direction;
  /** The moves that have not been taken back. */
  readonly trail: MoveStack;
  /** The score at which each fringe was finished, from the outside in. */
  readonly splits: readonly number[];
};

/** Every solvable board but the solved one is equally likely. */
export function randomBoard(shape: Shape, roll: Roll): Board {
  const cells = [...solvedBoard(shape).cells];
  for (let cell = cells.length - 1; cell > 0; cell--) {
    const other = roll(cell + 1);
    [cells[cell], cells[other]] = [cells[other], cells[cell]];
  }
  const board = boardOf(shape, cells);
  return isSolvable(board) && !isSolved(board) ? board : randomBoard(shape, roll);
}

export function startAttempt(board: Board): Attempt {
  return { dealt: board, board, moves: 0, trail: noMoves, splits: [] };
}

export function dealAttempt(shape: Shape, seed: Random, board?: Board): Attempt {
  return startAttempt(board ?? draw(seed, (roll) => randomBoard(shape, roll))[0]);
}

/** Undo is one more slide, the other way. Returns nothing when the action slides no tile. */
export function advance(attempt: Attempt, action: Action): Attempt | undefined {
  const undone = action.type === 'undo' ? peek(attempt.trail) : undefined;
  const direction = action.type === 'move' ? action.direction : undone && opposite[undone];
  const board = direction && !isSolved(attempt.board) && slideTile(attempt.board, direction);
  if (!board) return undefined;
  const trail = undone ? pop(attempt.trail) : push(attempt.trail, direction);
  return { ...attempt, board, trail, moves: attempt.moves + 1, lastMove: direction };
}

/** Notes this score for each fringe that is newly finished. One that has been broken up loses its split. */
export function withSplits(attempt: Attempt, score: number): Attempt {
  const { board, splits } = attempt;
  const finished = board.cells.reduce(
    (least, tile, cell) => (tile > 0 && tile !== cell + 1 ? Math.min(least, fringeOf(tile, board)) : least),
    fringeCount(board),
  );
  if (finished === splits.length) return attempt;
  return { ...attempt, splits: Array.from({ length: finished }, (_, fringe) => splits.at(fringe) ?? score) };
}

/** The standing of a game that is one puzzle. */
export function standingAt({ board, moves, lastMove, splits }: Attempt, score: number): Standing {
  const isWinner = isSolved(board);
  const phase = isWinner ? 'over' : 'playing';
  const byFringe = Object.fromEntries(splits.map((split, fringe) => [fringe + 1, split]));
  return { board, score, moves, lastMove, isWinner, phase, reached: 0, splits: byFringe };
}

export function tilesHome({ board }: Attempt, hidden: readonly number[] = []): number {
  return board.cells.filter((tile, cell) => tile === cell + 1 && !hidden.includes(tile)).length;
}
