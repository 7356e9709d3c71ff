import type { Size } from '../../terminal/grid';
import type { TileStyle } from './look';

/** A board's measures in cells. A cell is about twice as tall as wide, so square tiles are twice as many columns. */
export type Geometry = Size & {
  readonly side: number;
  /** Rows from one tile to the next, the gutter included. */
  readonly pitch: number;
  readonly tileWidth: number;
  /** Columns between tiles. */
  readonly gutter: number;
};

const largestPitch = 12;

export const smallestWindow: Size = { columns: 40, rows: 12 };

export function fits(needs: Size, room: Size): boolean {
  return needs.columns <= room.columns && needs.rows <= room.rows;
}

export function geometryOf(side: number, pitch: number, style: TileStyle): Geometry {
  const gutter = style === 'flat' && pitch > 2 ? 2 : 1;
  // The flattest tiles are wider than square, to hold four digits.
  const tileWidth = pitch > 2 ? 2 * pitch - gutter : 5 + Number(side <= 5);
  const rows = side * pitch + 1;
  return { side, pitch, tileWidth, gutter, rows, columns: side * (tileWidth + gutter) + gutter };
}

/** The largest board that fits, if any does. */
export function fitBoard(side: number, room: Size, style: TileStyle): Geometry | undefined {
  for (let pitch = largestPitch; pitch >= 2; pitch--) {
    // Without block characters a gutter is a whole row, and only an even pitch leaves a middle row for the number.
    if (style === 'flat' && pitch % 2 === 1) continue;
    const geometry = geometryOf(side, pitch, style);
    if (fits(geometry, room)) return geometry;
  }
  return undefined;
}
