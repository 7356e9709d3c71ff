import type { Shape } from '../engine/board';
import type { Size } from '../terminal/frame';
import type { TileStyle } from './look';

/** A board's measures in cells. A cell is about twice as tall as wide, so square tiles are twice as many columns. */
export type Geometry = Size & {
  readonly shape: Shape;
  /** Rows from one tile to the next, the gutter included. At 1 the tiles touch, as in a thumbnail. */
  readonly pitch: number;
  readonly tileWidth: number;
  /** Columns between tiles, and half rows too. */
  readonly gutter: number;
  /** The longest label that every tile must be able to hold. */
  readonly digits: number;
  /** Only the tiles' colours are drawn, and the pitch may end in a half. */
  readonly isMosaic?: boolean;
};

/** What a board needs room for. */
export type BoardSpec = { readonly shape: Shape; readonly digits: number };

/** With `side`, a column of panels stands beside the board. Without, the figures go into the header. */
export type Layout = { readonly geometry: Geometry; readonly side?: Size };

export const smallestWindow: Size = { columns: 40, rows: 12 };

/** The header, the status line and the keys. */
export const frameRows = 3;
export const sideGap = 1;

const largestPitch = 12;
const leastSideRows = 19;
const widestSide = 38;

export function fits(needs: Size, room: Size): boolean {
  return needs.columns <= room.columns && needs.rows <= room.rows;
}

function geometryOf(spec: BoardSpec, pitch: number, tileWidth: number, gutter: number): Geometry {
  const { shape, digits } = spec;
  const columns = shape.columns * (tileWidth + gutter) + gutter;
  return { shape, digits, pitch, tileWidth, gutter, columns, rows: shape.rows * pitch + Math.sign(gutter) };
}

/** Every way to draw a board, largest first. Tiles are even in width where they can be, so that digits centre. */
function* geometriesOf(spec: BoardSpec, style: TileStyle): Generator<Geometry> {
  for (let pitch = largestPitch; pitch > 2; pitch--) {
    // Without half blocks a gutter is a whole row, and only an even pitch leaves a middle row for the number.
    if (style === 'flat' && pitch % 2 === 1) continue;
    const gutter = style === 'flat' || (style === 'solid' && pitch >= 8) ? 2 : 1;
    const square = 2 * pitch - gutter;
    // Four digits in the block font take nine columns.
    const widest = pitch === 4 && spec.digits > 2 && gutter === 1 ? 9 : square + gutter;
    for (let width = widest; width >= square; width--) yield geometryOf(spec, pitch, width, gutter);
  }
  for (let width = spec.digits + 2; width > spec.digits; width--) yield geometryOf(spec, 2, width, 1);
}

/** The largest board that fits, if any does. */
function fitBoard(spec: BoardSpec, room: Size, style: TileStyle): Geometry | undefined {
  for (const geometry of geometriesOf(spec, style)) if (fits(geometry, room)) return geometry;
  return undefined;
}

/** A board for a small space, where labels are shortened or left out. */
export function fitThumbnail(spec: BoardSpec, room: Size, style: TileStyle): Geometry {
  const small = [4, 3].map((width) => geometryOf(spec, 2, width, 1));
  const touching = [4, 3, 2].map((width) => geometryOf(spec, 1, width, 0));
  const found =
    fitBoard(spec, room, style) ??
    [...small, ...touching].find((geometry) => fits(geometry, room)) ??
    geometryOf(spec, 1, 1, 0);
  return { ...found, digits: Math.min(spec.digits, found.tileWidth - 2) };
}

/** A thumbnail that gives up its labels rather than its gutters. */
export function fitIcon(spec: BoardSpec, room: Size, style: TileStyle): Geometry {
  const thumbnail = fitThumbnail(spec, room, style);
  const mosaics = [2, 1].map((side) => {
    const geometry = geometryOf(spec, (side + 1) / 2, side, 1);
    return { ...geometry, rows: Math.floor(geometry.rows), isMosaic: true };
  });
  const isCramped = thumbnail.gutter === 0 && style === 'solid';
  return (isCramped ? mosaics.find((mosaic) => fits(mosaic, room)) : undefined) ?? thumbnail;
}

/** `side` is the least width of the panels. Gives nothing when the window is too small. */
export function layoutFor(spec: BoardSpec, window: Size, style: TileStyle, side = 26): Layout | undefined {
  const rows = window.rows - frameRows;
  const columns = window.columns - 2 - sideGap;
  const geometry = rows >= leastSideRows && fitBoard(spec, { columns: columns - side, rows }, style);
  if (geometry) {
    const sideColumns = Math.min(Math.max(widestSide, side), columns - geometry.columns);
    return { geometry, side: { columns: sideColumns, rows: Math.min(rows, Math.max(geometry.rows, 21)) } };
  }
  // The status line then says what the panels would, and needs a second row for that.
  const fitAbove = (textRows: number): Geometry | undefined =>
    fitBoard(spec, { ...window, rows: rows - textRows }, style);
  const alone = fits(smallestWindow, window) && (fitAbove(1) ?? fitAbove(0));
  return alone ? { geometry: alone } : undefined;
}

export function leastWindow(spec: BoardSpec): Size {
  const { columns, rows } = geometryOf(spec, 2, spec.digits + 1, 1);
  return {
    columns: Math.max(smallestWindow.columns, columns),
    rows: Math.max(smallestWindow.rows, rows + frameRows),
  };
}
