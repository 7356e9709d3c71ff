import { type Board, rowsOf, type Shape, square } from '../engine/board';
import { quote, refuse } from '../engine/input-error';

/** Rows of cells as they were written. A blank cell is ''. */
export type Rows = readonly (readonly string[])[];

export function formatBoard(board: Board): string {
  return rowsOf(board)
    .map((row) => row.join(' '))
    .join('/');
}

/** The number in a cell, which NumPy may write as `2.` or `2.0e+00`. Nothing if it holds something else. */
export function cellValue(cell: string): number | undefined {
  if (/^(\d{1,15}(\.0*)?|\d(\.\d+)?e\+0\d)$/i.test(cell) && Number.isInteger(Number(cell)))
    return Number(cell);
  return /^(([._x–—·-])\2{0,9}|null|none|)$/i.test(cell) ? 0 : undefined;
}

export function cellValues(rows: Rows): number[] {
  return rows.flatMap((cells, row) =>
    cells.map((cell) => cellValue(cell) ?? noTile(cell, rows.length > 1 ? ` in row ${row + 1}` : '')),
  );
}

function noTile(cell: string, place: string): never {
  const advice = cell.includes('\ufffd') ? 'save the file as UTF-8' : 'an empty cell is 0';
  return refuse(`${quote(cell)}${place} is not a tile; ${advice}`);
}

/** The shape that so many cells fill: `size`, or without one a square. */
export function shapeOfList(count: number, size = square(Math.floor(Math.sqrt(count)))): Shape | undefined {
  return size.columns * size.rows === count ? size : undefined;
}
