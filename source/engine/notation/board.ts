import { type Board, formatShape, rowsOf, type Shape } from '../board';
import { InputError, quote } from '../input-error';
import type { Range } from '../options';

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
  readonly flags: readonly ('exponents' | 'scramble')[];
  /** The board that these numbers stand for. */
  readonly fromNumbers: (numbers: Board, options: ReadOptions) => Board;
  /** Present if a board has each tile once and one gap, so that its tiles tell where it ends. */
  readonly hasAllTiles?: (cells: readonly number[]) => boolean;
  /** Present if `flags` has it. */
  readonly scramble?: (moves: string, options: ReadOptions) => Board;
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

/** The number in a cell, or nothing when it holds something else. */
export function cellValue(cell: string): number | undefined {
  if (/^\d{1,15}(\.0{1,9})?$/.test(cell)) return Number(cell);
  // As NumPy saves numbers.
  if (/^\d(\.\d+)?e\+0\d$/i.test(cell)) return Number.isInteger(Number(cell)) ? Number(cell) : undefined;
  return /^(?:([._x–—·\ufffd-])\1{0,9}|null|none|)$/i.test(cell) ? 0 : undefined;
}

/** The numbers in a board's rows, or in its one list of cells. */
export function cellValues(rows: readonly (readonly string[])[], kind: BoardKind): number[] {
  // A dash or dot of a Windows code page is decoded as U+FFFD, but so is any slip such as é. It is an empty cell only
  // where no other is, and where a second one or a puzzle's tiles bear that out.
  const isDoubtful = (): boolean => {
    const empty = rows.flat().filter((cell) => cellValue(cell) === 0);
    return empty.some((cell) => cell[0] !== '\ufffd') || (empty.length < 2 && !kind.hasAllTiles);
  };
  return rows.flatMap((cells, row) =>
    cells.map((cell) => {
      const value = cellValue(cell);
      const isUndecoded = cell.includes('\ufffd');
      if (value !== undefined && !(isUndecoded && isDoubtful())) return value;
      const fault = isUndecoded
        ? 'has a character that is not UTF-8; save the file as UTF-8, or write 0 for an empty cell'
        : 'is not a tile; an empty cell is 0';
      throw new InputError(`${quote(cell)}${rows.length > 1 ? ` in row ${row + 1}` : ''} ${fault}`);
    }),
  );
}

/** The shape of a list of cells: `--size`, or else a square. */
export function shapeOfList(count: number, size?: Shape): Shape | undefined {
  const { columns, rows } = size ?? { columns: Math.sqrt(count), rows: Math.floor(Math.sqrt(count)) };
  return columns * rows === count && Number.isInteger(columns) ? { columns, rows } : undefined;
}
