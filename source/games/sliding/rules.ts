import type { Action } from '../../engine/action';
import { type Board, boardOf, type Direction, opposite, type Shape } from '../../engine/board';
import type { Standing } from '../../engine/game';
import { type MoveStack, noMoves, peek, pop, push } from '../../engine/move-stack';
import type { Random, Roll } from '../../engine/random';
import type { LayerScores } from './layers';
import { isSolvable, isSolved, movableTiles, slideAll, slideTile, solvedBoard } from './tiles';

/** One puzzle being worked on. */
export type Attempt = {
  readonly dealt: Board;
  readonly board: Board;
  readonly moves: number;
  readonly lastMove?: Direction;
  /** The moves that have not been taken back. */
  readonly trail: MoveStack;
  readonly splits: LayerScores;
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
  return { dealt: board, board, moves: 0, trail: noMoves, splits: { fringes: [], rows: [] } };
}

/** The clock starts with the first move, so a board that one move solves takes no time. */
export function isTrivial(board: Board): boolean {
  return movableTiles(board).some(({ direction }) => isSolved(slideAll(board, [direction])));
}

/** Undo is one more slide, the other way. Returns nothing when the action slides no tile. */
export function advance(attempt: Attempt, action: Action): Attempt | undefined {
  const undone = action.type === 'undo' ? peek(attempt.trail) : undefined;
  const direction = action.type === 'move' ? action.direction : undone && opposite[undone];
  const board = direction && !isSolved(attempt.board) && slideTile(attempt.board, direction);
  if (!board) return undefined;
  const trail = undone ? pop(attempt.trail) : push(attempt.trail, direction);
  // A spread here would slow the replay of a long game by a fifth.
  const { dealt, moves, splits } = attempt;
  return { dealt, board, trail, splits, moves: moves + 1, lastMove: direction };
}

export function tilesHome({ board }: Attempt, hidden: readonly number[] = []): number {
  return board.cells.filter((tile, cell) => tile === cell + 1 && !hidden.includes(tile)).length;
}

/**
 * Boards that are dealt one after another from one stream. A solved board stays until `continue` deals the next, so
 * that every move begins and ends on the same board. `Result` is what a game keeps of each solved board.
 */
export type Run<Result> = {
  readonly random: Random;
  /** It includes the present board, once that is solved. */
  readonly cleared: readonly (Result & { readonly tiles: number })[];
  /** Over the whole run. */
  readonly moves: number;
};

type RunStanding = Pick<Standing, 'board' | 'moves' | 'lastMove' | 'stage'>;

export function standingIn(run: Run<unknown>, { board, lastMove }: Attempt): RunStanding {
  return { board, moves: run.moves, lastMove, stage: run.cleared.length - Number(isSolved(board)) };
}

/** The tiles brought home over the whole run. */
export function progressIn({ cleared }: Run<unknown>, attempt: Attempt, hidden?: readonly number[]): number {
  const earlier = cleared.reduce((sum, { tiles }) => sum + tiles, 0);
  return isSolved(attempt.board) ? earlier : earlier + tilesHome(attempt, hidden);
}
