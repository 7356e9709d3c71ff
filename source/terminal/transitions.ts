import { hashText } from '../engine/random';
import { blank, type Cell, cellAt, type Grid, type Size } from './grid';

export type Transition = 'slide-in' | 'slide-back' | 'scatter';

/** The picture part of the way from one scene to the next; `progress` runs from 0 to 1. */
export function blend(
  from: Grid,
  to: Grid,
  transition: Transition,
  progress: number,
  { columns, rows }: Size,
): Grid {
  const shift = Math.round(columns * (1 - (1 - progress) ** 3));
  const cellOf: Record<Transition, (x: number, y: number) => Cell> = {
    'slide-in': (x, y) =>
      x + shift < columns ? cellAt(from, x + shift, y) : cellAt(to, x + shift - columns, y),
    'slide-back': (x, y) => (x >= shift ? cellAt(from, x - shift, y) : cellAt(to, x - shift + columns, y)),
    // Square patches leave and arrive in an order that looks random, with a moment of nothing between.
    scatter(x, y) {
      const turn = (hashText(`${x >> 1},${y}`) / 2 ** 32) * 0.7;
      if (progress < turn) return cellAt(from, x, y);
      return progress < turn + 0.3 ? blank : cellAt(to, x, y);
    },
  };
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => cellOf[transition](x, y)),
  );
}
