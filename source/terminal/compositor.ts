// The build puts this in place of Ink's `Output`, which lays text over text to make a frame. Ink's parses every line
// of every frame and joins the cells into a string, which is most of the cost of a key. This one remembers the lines
// that it has parsed, and hands over the cells. Both must draw the same, and the tests compare them.

import { parseLine } from './cells';
import { Frame } from './frame';

type Transformer = (line: string, index: number) => string;

/** The inside of a box that hides its overflow. An axis on which it does not has no bounds. */
type Clip = { readonly x1?: number; readonly x2?: number; readonly y1?: number; readonly y2?: number };

/** Tiles draw the same few lines frame after frame. */
const parsedLines = new Map<string, Uint32Array>();
const mostParsedLines = 2000;

/** A `<Text>` keeps its transformer until it renders again, and until then the same text gives the same cells. */
const lastDrawn = new WeakMap<Transformer, { readonly text: string; readonly lines: Uint32Array[] }>();

function cellsOf(line: string): Uint32Array {
  let cells = parsedLines.get(line);
  if (!cells) {
    if (parsedLines.size >= mostParsedLines) parsedLines.clear();
    parsedLines.set(line, (cells = parseLine(line)));
  }
  return cells;
}

function linesOf(text: string, transformers: readonly Transformer[]): Uint32Array[] {
  const key = transformers.length === 1 ? transformers[0] : undefined;
  const last = key && lastDrawn.get(key);
  if (last?.text === text) return last.lines;
  const styled = (line: string, index: number): string =>
    transformers.reduce((from, style) => style(from, index), line);
  const lines = text.split('\n').map(styled).map(cellsOf);
  if (key) lastDrawn.set(key, { text, lines });
  return lines;
}

export default class Compositor {
  readonly #frame: Frame;
  readonly #clips: Clip[] = [];

  constructor({ width, height }: { width: number; height: number }) {
    this.#frame = new Frame({ columns: width, rows: height });
  }

  write(x: number, y: number, text: string, { transformers }: { transformers: Transformer[] }): void {
    // As in Ink 6, only the innermost clip counts.
    const { x1, x2, y1 = 0, y2 = Infinity } = this.#clips.at(-1) ?? {};
    const lines = linesOf(text, transformers);
    for (let row = Math.max(y, y1); row < Math.min(y + lines.length, y2); row++)
      this.#frame.put(x, row, lines[row - y], x1, x2);
  }

  clip(clip: Clip): void {
    this.#clips.push(clip);
  }

  unclip(): void {
    this.#clips.pop();
  }

  get(): { output: Frame; height: number } {
    return { output: this.#frame, height: this.#frame.rows };
  }
}
