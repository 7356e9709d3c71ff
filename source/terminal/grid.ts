import { type Pen, plainPen, restyle } from './pen';

export type Size = { readonly columns: number; readonly rows: number };

export type Cell = { readonly character: string; readonly pen: Pen };

/** The window's cells, row by row. A row may stop short; the rest of it is blank. */
export type Grid = readonly (readonly Cell[])[];

export const blank: Cell = { character: ' ', pen: plainPen };

export function cellAt(grid: Grid, x: number, y: number): Cell {
  return grid.at(y)?.at(x) ?? blank;
}

/** Reads one line of a frame from Ink. Every character that we draw is one cell wide. */
export function parseLine(line: string): Cell[] {
  const cells: Cell[] = [];
  let pen = plainPen;
  for (const [index, piece] of line.split('\x1b[').entries()) {
    const textStart = index === 0 ? 0 : piece.indexOf('m') + 1;
    if (textStart > 0) pen = restyle(pen, piece.slice(0, textStart - 1));
    for (const character of piece.slice(textStart)) cells.push({ character, pen });
  }
  return cells;
}
