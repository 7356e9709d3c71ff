import { type Board, rowsOf, type Shape } from '../engine/board';
import type { BoardKind } from '../engine/board-kind';
import { InputError, quote } from '../engine/input-error';

/** The board is well formed, but has no solution. */
export class UnsolvableError extends InputError {}

export function formatBoard(board: Board): string {
  return rowsOf(board)
    .map((row) => row.join(' '))
    .join('/');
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
