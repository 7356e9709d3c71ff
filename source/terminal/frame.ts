import { plainStyle, restyle, spaceStyleOf, type Style, styles } from './style';

export type Size = { readonly columns: number; readonly rows: number };

/** A character in the low 16 bits and a style's id above, so that cells are copied and compared as plain memory. */
export type Cell = number;

export const blank: Cell = 0x20;

export const characterOf = (cell: Cell): string => String.fromCharCode(cell & 0xffff);
export const styleOf = (cell: Cell): Style => styles[cell >>> 16];
export const isSpace = (cell: Cell): boolean => (cell & 0xffff) === blank;

/** Controls, combining marks, East Asian scripts and emoji. Only outside text, such as a file's name, has them. */
const notOneCellWide =
  // eslint-disable-next-line no-control-regex -- all but the escape character, which starts a style
  /[\u0300-\u036f\0-\x1a\x1c-\x1f\x7f-\x9f\u1100-\u11ff\u200b-\u200f\u2028-\u202e\u2e80-\udfff\uf900-\uffff]/g;

/** Turns a line of styled text from Ink into cells. */
export function parseLine(line: string): Uint32Array {
  const cells: Cell[] = [];
  const text = line.replace(notOneCellWide, '?');
  let style = plainStyle;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const end = code === 0x1b ? text.indexOf('m', index) : -1;
    if (end < 0) {
      cells.push(((code === blank ? spaceStyleOf(style) : style).id << 16) | code);
    } else {
      style = restyle(style, text.slice(index + 2, end));
      index = end;
    }
  }
  return new Uint32Array(cells);
}

/** A picture made of cells, row by row. */
export class Frame {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Uint32Array;

  constructor({ columns, rows }: Size) {
    this.columns = columns;
    this.rows = rows;
    this.cells = new Uint32Array(columns * rows).fill(blank);
  }

  row(y: number): Uint32Array {
    return this.cells.subarray(y * this.columns, (y + 1) * this.columns);
  }

  /** Lays cells along a row. What falls outside the frame is left out. */
  put(x: number, y: number, cells: Uint32Array): void {
    if (y < 0 || y >= this.rows || x >= this.columns) return;
    const fits = x >= 0 && x + cells.length <= this.columns;
    const visible = fits ? cells : cells.subarray(Math.max(0, -x), this.columns - x);
    this.cells.set(visible, y * this.columns + Math.max(0, x));
  }

  /** Cut or padded to a size. */
  fittedTo(size: Size): Frame {
    if (size.columns === this.columns && size.rows === this.rows) return this;
    const fitted = new Frame(size);
    for (let y = 0; y < this.rows; y++) fitted.put(0, y, this.row(y));
    return fitted;
  }

  toString(): string {
    const lineAt = (y: number): string => Array.from(this.row(y), characterOf).join('').trimEnd();
    return Array.from({ length: this.rows }, (_, y) => lineAt(y)).join('\n');
  }
}
