// Reads the boards in a text, in one pass, as the text arrives. A bad board gets an error, and the rest go on.
//
//   [...new BoardReader(puzzles).readAll('Monday\n1 2 3/4 5 6/7 0 8\n1 2 3\n4 5\n7 8 0')]
//   // [{ line: 2, board }, { line: 3, error: 'row 2 has 2 cells, not 3' }]
//
// 1. JSON goes to the JSON parser, and a table with the game's heading to the CSV parser.
// 2. Comments, rulings and side numbers are skipped, and so are lines of words above the first board.
// 3. One of the game's forms, a line with `/`, or a list of nine cells or more is a board. A label may come first.
// 4. Any other line is a row. A blank line ends a grid, and so does an empty row between whole boards.
// 5. A grid is a square, or several; or has the shape of `--size`; or is a puzzle that has each tile once.
// 6. Where empty cells are left blank, an empty row is a row, and an empty edge needs `--size` on any board but 4x4.
//
// What these rules do not settle is refused, with what to add.

import { type Board, formatShape, isSameShape } from '../engine/board';
import { type BoardKind, checkBoard, type Given, type ReadOptions } from '../engine/board-kind';
import { InputError, quote, refuse } from '../engine/input-error';
import { cutGrid, type Dialect, isFilled, isLong, type Row } from './grid';
import * as lines from './line';
import { plainText } from './text';

export type BoardReading = { readonly line: number } & (Given | { readonly error: InputError });

/** A grid that is this long is answered without waiting for its end. */
const longestGrid = 10_000;

export class BoardReader {
  readonly #dialect: Dialect;
  #line = 0;
  #unended = '';
  #returns = '';
  #emptyLines = 0;
  /** The limits count from the last good board, so the input as a whole has none. */
  #since = { characters: 0, lines: 0, misses: 0 };
  #hasAnswered = false;
  /** The first title, which is the error if no board follows. */
  #title?: { readonly line: number; readonly text: string };
  #table?: { readonly delimiter: string; readonly headings: number; readonly column: number };
  #inBrackets?: { readonly line: number; readonly texts: string[]; depth: number };
  #grid: Row[] = [];
  /** The line under a board that was answered before its grid ended. An empty row there is a space. */
  #lineUnderBoard = 0;

  constructor(kind: BoardKind, options: ReadOptions = {}) {
    this.#dialect = { ...options, kind };
  }

  /** Takes more text. Throws an `InputError` when too much has gone by without a board. */
  *read(piece: string): Generator<BoardReading, void> {
    this.#since.characters += piece.length;
    const text = this.#returns + piece.replace(/\0+/g, '');
    // The \n of a line end may be in the next piece. Python on Windows writes \r\r\n.
    this.#returns = text.slice(-2).replace(/^[^]*[^\r]/, '');
    const ended = text.slice(0, text.length - this.#returns.length);
    const texts = ended.replace(/\r{1,2}\n|\r/g, '\n').split('\n');
    texts[0] = this.#unended + texts[0];
    this.#unended = texts.pop() ?? '';
    for (const line of texts) {
      this.#line++;
      // A spreadsheet may end in a million empty rows, which say no more than twenty.
      this.#emptyLines = line === '' || /^[\s,;|]*$/.test(line) ? this.#emptyLines + 1 : 0;
      if (this.#emptyLines <= 20) yield* this.#join(line);
    }
    if (this.#since.characters > 16 * 2 ** 20) refuse('16 MB of input have gone by without a board');
  }

  /** The writer is silent, and may be waiting for its answer, unless it stopped in the middle of a line. */
  *pause(): Generator<BoardReading, void> {
    if (this.#unended === '') yield* this.#endWholeGrid();
  }

  *#endWholeGrid(): Generator<BoardReading, void> {
    const last = cutGrid(this.#grid, this.#dialect).at(-1);
    if (!last?.isWhole) return;
    this.#lineUnderBoard = last.rows[last.rows.length - 1].line + 1;
    yield* this.#endGrid(this.#grid.filter(({ line }) => line > this.#lineUnderBoard));
  }

  *end(): Generator<BoardReading, void> {
    yield* this.read('\n');
    yield* this.#closeBrackets();
    yield* this.#endGrid();
    const title = this.#hasAnswered ? undefined : this.#title;
    if (title) yield* this.#answer(title.line, () => lines.noBoard(title.text, this.#dialect));
  }

  *readAll(text: string): Generator<BoardReading, void> {
    yield* this.read(text);
    yield* this.end();
  }

  /** Makes one text of the lines in a pair of brackets. */
  *#join(written: string): Generator<BoardReading, void> {
    const plain = plainText(written).replace(/[│┃║]/g, '|').replace(/ {2,}/g, ' ');
    const text = this.#table && !plain.startsWith('#') ? plain : lines.withoutComment(plain);
    if (!this.#inBrackets && ++this.#since.lines > 50_000) refuse('50,000 lines have held no board');
    if (text === undefined) return;
    if (this.#inBrackets && !continues(this.#inBrackets.texts[0], text)) yield* this.#closeBrackets();
    if (!this.#inBrackets && !/^\s*(array\()?[[{]/.test(text)) return yield* this.#take(text, this.#line);
    const open = (this.#inBrackets ??= { line: this.#line, texts: [], depth: 0 });
    const brackets = text.replace(/\\./g, '').replace(/"[^"]*"|[^"[\]{}]+/g, '');
    open.depth += brackets.replace(/[^[{]/g, '').length - brackets.replace(/[^\]}]/g, '').length;
    open.texts.push(text);
    // One line with several rows, or with an object, is all that its writer meant to send.
    const isCutShort = open.texts.length === 1 && /^ ?\{|\][^\]]*\]/.test(text) && !/[,[{] ?$/.test(text);
    if (open.depth <= 0 || isCutShort) yield* this.#closeBrackets();
  }

  *#closeBrackets(): Generator<BoardReading, void> {
    if (!this.#inBrackets) return;
    const { line, texts, depth } = this.#inBrackets;
    this.#inBrackets = undefined;
    if (depth === 0) return yield* this.#take(texts.join('\n'), line);
    yield* this.#endGrid();
    yield* this.#answer(line, () => refuse(`the brackets of ${quote(texts[0])} do not match`));
  }

  *#take(text: string, line: number): Generator<BoardReading, void> {
    const dialect = this.#dialect;
    if (lines.isSkipped(text, dialect)) return;
    const inTable = this.#boardsInTable(text);
    const boards = inTable ?? lines.boardsIn(text, dialect);
    if (inTable || boards.length > 0 || /^ ?$/.test(text)) {
      yield* this.#endGrid();
      for (const read of boards) yield* this.#answer(line, read);
      return;
    }
    const cells = lines.rowIn(text, dialect);
    const row = { line, cells: cells ?? [text], hasBars: /^ ?\|.*\| ?$/.test(text) };
    if (!cells) return yield* this.#takeWords(row);
    if (isLong(cells, dialect) !== isLong(this.#grid.at(0)?.cells ?? cells, dialect)) yield* this.#endGrid();
    if (line !== this.#lineUnderBoard || isFilled(row)) this.#grid.push(row);
    // A board ends within a dozen rows, if any does.
    const excess = this.#grid.length - longestGrid;
    if (excess >= 0 && excess < 12) yield* this.#endWholeGrid();
  }

  /** Words in the middle of a board are a damaged row, so that the rows under them keep their places. */
  *#takeWords(row: Row): Generator<BoardReading, void> {
    // A grid that has such a row is not cut again for each further one.
    if (this.#grid.every(({ cells }) => cells.length > 1)) yield* this.#endWholeGrid();
    const [text] = row.cells;
    if (this.#grid.some(isFilled)) this.#grid.push(row);
    else if (this.#hasAnswered)
      return yield* this.#answer(row.line, () => lines.noBoard(text, this.#dialect));
    else [this.#grid, this.#title] = [[], this.#title ?? { line: row.line, text }];
    this.#countMiss(row.line);
  }

  /** Under a heading that names the column of boards, every row has one. Nothing for a line of no table. */
  #boardsInTable(text: string): lines.Read[] | undefined {
    const { heading = '' } = this.#dialect.kind;
    const headings = heading && text.toLowerCase().includes(heading) ? lines.splitFields(text) : [];
    const column = headings.findIndex((field) => field.trim().toLowerCase() === heading);
    if (column >= 0 && headings.filter(Boolean).length > 1) {
      this.#table = { delimiter: lines.delimiterOf(text), headings: headings.length, column };
      return [];
    }
    if (!this.#table || !text.includes(this.#table.delimiter)) return undefined;
    const fields = lines.splitFields(text, this.#table.delimiter);
    const field = fields.at(this.#table.column) ?? '';
    if (fields.slice(this.#table.headings).some(Boolean)) return [() => refuse('a field has no heading')];
    return fields.some(Boolean) ? [() => lines.readField(field, this.#dialect)] : [];
  }

  *#endGrid(rest: Row[] = []): Generator<BoardReading, void> {
    const parts = cutGrid(this.#grid, this.#dialect);
    this.#grid = rest;
    for (const { rows, read } of parts) yield* this.#answer(rows[0].line, () => ({ board: read() }));
  }

  *#answer(line: number, read: lines.Read): Generator<BoardReading, void> {
    const { kind, size } = this.#dialect;
    this.#hasAnswered = true;
    try {
      const given = read();
      if (size && !isSameShape(given.board, size))
        refuse(`the board is ${formatShape(given.board)}, but --size is ${formatShape(size)}`);
      checkBoard(given.board, kind, given.goal);
      this.#since = { characters: 0, lines: 0, misses: 0 };
      yield { line, ...given };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { line, error };
      this.#countMiss(line);
    }
  }

  #countMiss(line: number): void {
    if (++this.#since.misses >= 1000) refuse(`stopped at line ${line}, after 1000 lines with no good board`);
  }
}

/** A bracket with cells after it goes on only in indented lines or its own rows, so a lost `]` loses one board. */
function continues(first: string, text: string): boolean {
  const isOwnRow = /^ ?\[\[/.test(first) && /^\[[^[]/.test(text);
  return /[[{] ?$/.test(first.slice(-2)) || isOwnRow || /^([\s\]}]|$)/.test(text);
}

/** The one board of a text. Throws an `InputError` for anything else. */
export function readBoard(text: string, kind: BoardKind, options?: ReadOptions): Given {
  const boards = Array.from(new BoardReader(kind, options).readAll(text), (reading) => {
    if ('error' in reading) throw reading.error;
    return reading;
  });
  if (boards.length === 1) return boards[0];
  return refuse(boards.length === 0 ? 'the board is empty' : `that is ${boards.length} boards, not one`);
}

export function parseBoard(text: string, kind: BoardKind, options?: ReadOptions): Board {
  return readBoard(text, kind, options).board;
}
