import { type Board, formatShape, type Shape } from './board';
import { InputError } from './input-error';
import type { Range } from './options';

/** What the flags say about the text. */
export type ReadOptions = {
  readonly size?: Shape;
  readonly exponents?: boolean;
  readonly gapMoves?: boolean;
};

/** One line, or one JSON value, as a game's forms see it. */
export type Entry = {
  readonly line: number;
  /** Without comment, quotes or empty columns. */
  readonly text: string;
  /** None unless the text is a single row. An empty spreadsheet cell is ''. */
  readonly cells: readonly string[];
  readonly json?: unknown;
};

/** A way to write a board that is particular to one game. */
export type Form = {
  /** Said once to the user, where the form leaves a doubt that only they can settle. */
  readonly note?: string;
  /** The percent of new tiles that are twos in the game that writes this form. */
  readonly twos?: number;
  claims(entry: Entry, options: ReadOptions): boolean;
  /** Whether a line above the first board of this form is a damaged one. Above other forms it is a title. */
  readonly resembles?: (entry: Entry) => boolean;
  /** Throws an `InputError` if the entry is damaged. */
  read(entry: Entry, options: ReadOptions): Board;
};

/** The boards that a game can be played on, and how they are written. */
export type BoardKind = {
  readonly sides: Range;
  readonly example: string;
  /** No two of them claim the same entry. */
  readonly forms: readonly Form[];
  /** The heading of a table's column that holds a board in each row. */
  readonly heading?: RegExp;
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
  readonly check: (board: Board) => void;
};

/** Returns the board if it can be played, or throws what is wrong with it. */
export function checkBoard(board: Board, { sides: { min, max }, check }: BoardKind): Board {
  if (Math.min(board.columns, board.rows) < min || Math.max(board.columns, board.rows) > max)
    throw new InputError(`the board is ${formatShape(board)}; sides run from ${min} to ${max}`);
  check(board);
  return board;
}
