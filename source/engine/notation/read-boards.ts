import { type Board, boardOf, square } from '../board';
import { InputError, quote } from '../input-error';
import { type BoardKind, checkBoard } from './board';
import { findGrids } from './grids';
import { cellValue, type Rows } from './split-line';

export type BoardReading = { readonly line: number } & (
  { readonly board: Board } | { readonly error: InputError }
);

/** Reads every board in a text, in order. A bad one does not stop the rest. */
export function* readBoards(text: string, kind: BoardKind): Generator<BoardReading> {
  for (const { line, rows } of findGrids(text)) {
    try {
      yield { line, board: checkBoard(cellsOf(rows), kind) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { line, error };
    }
  }
}

export function parseBoard(text: string, kind: BoardKind): Board {
  const readings = [...readBoards(text, kind)];
  for (const reading of readings) if ('error' in reading) throw reading.error;
  const [first] = readings;
  if (readings.length === 1 && 'board' in first) return first.board;
  throw new InputError(
    readings.length === 0 ? 'the board is empty' : `that is ${readings.length} boards, not one`,
  );
}

function cellsOf(written: Rows): Board {
  const rows = withoutPadding(written);
  const cells = rows.flat().map((cell) => {
    const value = cellValue(cell);
    if (value === undefined) throw new InputError(`${quote(cell)} is not a number`);
    return value;
  });
  const odd = rows.findIndex((row) => row.length !== rows.length);
  if (rows.length === 1) {
    const side = Math.sqrt(cells.length);
    if (Number.isInteger(side)) return boardOf(square(side), cells);
    throw new InputError(`${cells.length} cells do not make a square board`);
  }
  if (rows.every((row) => row.length === rows[0].length))
    return boardOf({ columns: rows[0].length, rows: rows.length }, cells);
  throw new InputError(
    `row ${odd + 1} has ${rows[odd].length} cells, but a board of ${rows.length} rows needs ${rows.length}`,
  );
}

/** Drops empty cells past the edge of the square, as a trailing comma leaves them. */
function withoutPadding(rows: Rows): Rows {
  const width = rows.length === 1 ? Math.floor(Math.sqrt(rows[0].length)) ** 2 : rows.length;
  return rows.map((row) => (row.slice(width).every((cell) => cell === '') ? row.slice(0, width) : row));
}
