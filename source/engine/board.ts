export type Shape = { readonly columns: number; readonly rows: number };

/** The cells run row by row; 0 is empty. */
export type Board = Shape & { readonly cells: readonly number[] };

/** The way the tiles move. Replay codes store a direction as its place in this list. */
export const directions = ['L', 'R', 'U', 'D'] as const;
export type Direction = (typeof directions)[number];

export const opposite: Record<Direction, Direction> = { L: 'R', R: 'L', U: 'D', D: 'U' };

export const directionNames: Record<Direction, string> = { L: 'left', R: 'right', U: 'up', D: 'down' };

/** A tile's journey between two cells. */
export type Slide = { readonly from: number; readonly to: number; readonly value: number };

export function square(side: number): Shape {
  return { columns: side, rows: side };
}

export function boardOf({ columns, rows }: Shape, cells: readonly number[]): Board {
  return { columns, rows, cells };
}

export function fillBoard(shape: Shape, valueAt: (cell: number) => number): Board {
  const cells = Array.from({ length: shape.columns * shape.rows }, (_, cell) => valueAt(cell));
  return boardOf(shape, cells);
}

export function rowsOf({ columns, rows, cells }: Board): number[][] {
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

/** Both count from 0. */
export function placeOf(cell: number, { columns }: Shape): { column: number; row: number } {
  return { column: cell % columns, row: Math.floor(cell / columns) };
}

export function isSameShape(a: Shape, b: Shape): boolean {
  return a.columns === b.columns && a.rows === b.rows;
}

export function isSameBoard(a: Board, b: Board): boolean {
  return isSameShape(a, b) && a.cells.every((value, cell) => value === b.cells[cell]);
}

/** As COLUMNSxROWS. Screens pass `×`. */
export function formatShape({ columns, rows }: Shape, by = 'x'): string {
  return `${columns}${by}${rows}`;
}

export function isDirection(letter: string): letter is Direction {
  return letter in opposite;
}

export function directionsIn(letters: string): Direction[] {
  return letters.split('').filter(isDirection);
}
