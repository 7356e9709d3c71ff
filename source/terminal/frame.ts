import { blank, charactersIn } from './cells';

export type Size = { readonly columns: number; readonly rows: number };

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

  /** Lays cells along a row. What falls outside the frame, or outside the columns `left` to `right`, is left out. */
  put(x: number, y: number, cells: Uint32Array, left = 0, right = this.columns): void {
    const start = Math.max(x, left, 0);
    const end = Math.min(x + cells.length, right, this.columns);
    if (y < 0 || y >= this.rows || start >= end) return;
    const visible = end - start === cells.length ? cells : cells.subarray(start - x, end - x);
    this.cells.set(visible, y * this.columns + start);
  }

  /** Cut or padded to a size. */
  fittedTo(size: Size): Frame {
    if (size.columns === this.columns && size.rows === this.rows) return this;
    const fitted = new Frame(size);
    for (let y = 0; y < this.rows; y++) fitted.put(0, y, this.row(y));
    return fitted;
  }

  /** The text without its styles. Ink writes this to any stream but a Screen's, such as ink-testing-library's. */
  toString(): string {
    const lineAt = (y: number): string => Array.from(charactersIn(this.row(y)), ({ text }) => text).join('');
    return Array.from({ length: this.rows }, (_, y) => lineAt(y).trimEnd()).join('\n');
  }
}
