import { blank, type Cell, parseLine } from './grid';
import { plainPen } from './pen';

type Transformer = (line: string, index: number) => string;

/** Tiles draw the same few lines frame after frame. */
const parsed = new Map<string, Cell[]>();
const mostParsed = 2000;

function cellsOf(line: string): Cell[] {
  let cells = parsed.get(line);
  if (!cells) {
    if (parsed.size >= mostParsed) parsed.clear();
    parsed.set(line, (cells = parseLine(line)));
  }
  return cells;
}

/**
 * The build puts this in place of Ink's `Output`, which lays text over text to make a frame. Ink's works out
 * graphemes and style lists for every cell, and that is most of the cost of a key. This one relies on what is true
 * of our scenes: characters are one cell wide, and no box hides its overflow.
 */
export default class Compositor {
  readonly #rows: Cell[][];

  constructor({ width, height }: { width: number; height: number }) {
    this.#rows = Array.from({ length: height }, () => new Array<Cell>(width).fill(blank));
  }

  write(x: number, y: number, text: string, { transformers }: { transformers: Transformer[] }): void {
    for (const [index, line] of text.split('\n').entries()) {
      if (y + index < 0 || y + index >= this.#rows.length) continue;
      const row = this.#rows[y + index];
      const cells = cellsOf(transformers.reduce((styled, transform) => transform(styled, index), line));
      const end = Math.min(cells.length, row.length - x);
      for (let offset = Math.max(0, -x); offset < end; offset++) row[x + offset] = cells[offset];
    }
  }

  get(): { output: string; height: number } {
    return { output: this.#rows.map(formatRow).join('\n'), height: this.#rows.length };
  }
}

function formatRow(row: readonly Cell[]): string {
  let line = '';
  let current = plainPen;
  for (const { character, pen } of row.slice(0, row.findLastIndex((cell) => cell !== blank) + 1)) {
    line += pen === current ? character : pen.sequence + character;
    current = pen;
  }
  return line;
}
