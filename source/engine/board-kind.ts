import { type Board, formatShape, type Shape } from './board';
import { InputError } from './input-error';
import type { Range } from './options';

/** Where a puzzle's tiles must end: a board, or the name of one. */
export type Goal = Board | string;

/** What the flags, and the JSON around a board, say about its text. */
export type ReadOptions = Readonly<{ size?: Shape; exponents?: boolean; gapMoves?: boolean; goal?: Goal }>;

/** A line without its comment, quotes and label, or else a JSON object. */
export type Written = { readonly text: string; readonly label?: string; readonly json?: object };

/** A way to write a board that belongs to one game. */
export type Form = {
  /** Whether the text is meant as this form, even if it is damaged. */
  matches(written: Written, options: ReadOptions): boolean;
  /** Throws an `InputError` if it is damaged. */
  read(written: Written, options: ReadOptions): Board;
  /** The percent of new tiles that are twos in the game that writes this form. */
  readonly twos?: number;
  /** Said once to the user, where only they can tell that this form was meant. */
  readonly warning?: string;
};

/** A board, with what its text says about it. */
export type Given = Pick<Form, 'twos' | 'warning'> & { readonly board: Board; readonly goal?: Goal };

/** The boards that a game can be played on, and how they are written. */
export type BoardKind = {
  readonly sides: Range;
  readonly example: string;
  readonly forms: readonly Form[];
  /** The heading, in lower case, of a table's column that holds a board in each row. */
  readonly heading?: string;
  /** Matches the tiles that may be written with marks between their thousands, where that has no other reading. */
  readonly groupedTile?: RegExp;
  /** The flags that bear on reading, beside `--size`. */
  readonly flags: readonly ('exponents' | 'scramble' | 'gap-moves')[];
  /** The board that these numbers stand for. */
  readonly fromNumbers: (numbers: Board, options: ReadOptions) => Board;
  /** Present if a board has each tile once and one gap, so that its tiles tell where it ends. */
  readonly hasAllTiles?: (cells: readonly number[]) => boolean;
  /** Present if `flags` has it. */
  readonly scramble?: (moves: string, options: ReadOptions) => Board;
  /** Throws an `InputError` that says what is wrong with the tiles. */
  readonly check: (board: Board, goal?: Goal) => void;
};

export function checkSides(shape: Shape, { sides: { min, max } }: BoardKind): void {
  if (Math.min(shape.columns, shape.rows) < min || Math.max(shape.columns, shape.rows) > max)
    throw new InputError(`the board is ${formatShape(shape)}; sides run from ${min} to ${max}`);
}

/** Returns the board if it can be played, or throws what is wrong with it. */
export function checkBoard(board: Board, kind: BoardKind, goal?: Goal): Board {
  checkSides(board, kind);
  kind.check(board, goal);
  return board;
}
