import { type Board, formatShape, rowsOf } from '../board';
import { InputError } from '../input-error';
import type { Range } from '../options';

/** The boards that a game can be played on. */
export type BoardKind = {
  readonly sides: Range;
  /** Throws an `InputError` that says what is wrong with the tiles. */
  readonly check: (board: Board) => void;
};

/** The board is well formed, but has no solution. */
export class UnsolvableError extends InputError {}

export function formatBoard(board: Board): string {
  return rowsOf(board)
    .map((row) => row.join(' '))
    .join('/');
}

/** Returns the board if it can be played, or throws what is wrong with it. */
export function checkBoard(board: Board, { sides: { min, max }, check }: BoardKind): Board {
  if (Math.min(board.columns, board.rows) < min || Math.max(board.columns, board.rows) > max)
    throw new InputError(`the board is ${formatShape(board)}; sides run from ${min} to ${max}`);
  check(board);
  return board;
}
