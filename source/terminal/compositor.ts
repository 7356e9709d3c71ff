import { Frame, parseLine } from './frame';

type Transformer = (line: string, index: number) => string;

/** Tiles draw the same few lines frame after frame. */
const parsedLines = new Map<string, Uint32Array>();
const mostParsedLines = 2000;

/** A `<Text>` keeps its transformer until it renders again, and so long its text need not be styled again. */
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
  const lines = text
    .split('\n')
    .map((line, index) =>
      cellsOf(transformers.reduce((styled, transform) => transform(styled, index), line)),
    );
  if (key) lastDrawn.set(key, { text, lines });
  return lines;
}

/**
 * The build puts this in place of Ink's `Output`, which lays text over text to make a frame. Ink's works out
 * graphemes and style lists for every cell, and that is most of the cost of a key. This one relies on what is true
 * of our scenes: characters are one cell wide, and no box hides its overflow.
 */
export default class Compositor {
  readonly #frame: Frame;

  constructor({ width, height }: { width: number; height: number }) {
    this.#frame = new Frame({ columns: width, rows: height });
  }

  write(x: number, y: number, text: string, { transformers }: { transformers: Transformer[] }): void {
    const lines = linesOf(text, transformers);
    for (let index = 0; index < lines.length; index++) this.#frame.put(x, y + index, lines[index]);
  }

  get(): { output: Frame; height: number } {
    return { output: this.#frame, height: this.#frame.rows };
  }
}
