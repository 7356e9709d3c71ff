import { type Board, fillBoard, type Shape } from '../../../../source/engine/board';
import { draw, seedFrom } from '../../../../source/engine/random';

export function boardFromRows(rows: number[][]): Board {
  return { columns: rows[0].length, rows: rows.length, cells: rows.flat() };
}

export function boardFrom(text: string): Board {
  return boardFromRows(text.split('/').map((row) => row.split(' ').map(Number)));
}

export const shapes = ['2x2', '3x2', '2x8', '3x3', '3x4', '4x3', '4x4', '5x5', '8x3', '6x7', '8x8'].map(
  (name) => {
    const [columns, rows] = name.split('x').map(Number);
    return { columns, rows };
  },
);

/** Boards from full to half empty. Each keeps to a few neighbouring exponents, so that merges are common. */
export function randomBoards(count: number, shape: Shape, highestExponent: number): Board[] {
  const side = shape.columns;
  return draw(seedFrom(`boards ${side}`), (roll) =>
    Array.from({ length: count }, () => {
      const lowest = 1 + roll(highestExponent - 5);
      const gaps = roll(side * 2);
      return fillBoard(shape, () => (roll(side * 4) < gaps ? 0 : 2 ** (lowest + roll(6))));
    }),
  )[0];
}
