import { type Board, formatShape, isSameShape } from '../engine/board';
import { InputError } from '../engine/input-error';
import { type BoardKind, checkBoard, type Form, type ReadOptions } from '../engine/board-kind';
import { UnsolvableError } from './board';
import type { Flow } from './blocks';
import { type Context, describeText, type Draft, draftOfField, draftOfForm, refusal } from './forms';
import { claimAt } from './layouts';
import { delimiterOf, isPackedWord, type Line, readLine, splitFields } from './lines';

export type BoardReading = { readonly line: number } & (
  { readonly board: Board; readonly note?: string; readonly twos?: number } | { readonly error: InputError }
);

/** The limits count from the last board, so the input as a whole has none. */
const mostCharacters = 16 * 2 ** 20;
const mostLines = 50_000;
const mostMisses = 1000;

const noneMissed = (): Record<'characters' | 'lines' | 'misses', number> => ({
  characters: 0,
  lines: 0,
  misses: 0,
});

/** Reads the boards of a text that arrives in pieces, in order. A bad one does not stop the rest. */
export class BoardReader {
  readonly #context: Context;
  /** The lines that no form has claimed yet, and the start of the next. */
  #lines: Line[] = [];
  #claimed?: Line;
  #unended = '';
  #lineCount = 0;
  #endedWithReturn = false;
  #previous = { written: '\n', repeats: 0, isEmpty: false };

  #sinceBoard = noneMissed();
  #hasBoards = false;
  #last: Pick<Context, 'lastShape' | 'lastTopRow'> = {};
  #titles: Line[] = [];
  #table?: { readonly delimiter: string; readonly column: number };

  constructor(kind: BoardKind, options: ReadOptions = {}) {
    this.#context = { kind, options };
  }

  /** Takes more text. Throws an `InputError` when too much of it has gone by without a board. */
  *read(text: string): Generator<BoardReading> {
    if (text === '') return;
    const pieces = (this.#endedWithReturn ? text.replace(/^\0?\n/, '') : text)
      .replace(/\r(\0?\n)?/g, '\n')
      .split('\n');
    this.#endedWithReturn = /\r\0?$/.test(text.slice(-2));
    this.#sinceBoard.characters += text.length;
    pieces[0] = this.#unended + pieces[0];
    this.#unended = pieces.pop() ?? '';
    for (const piece of pieces) {
      const line = this.#addLine(piece);
      // A long piece is claimed as it is split, so that nonsense is refused early.
      if (line && !line.isBoardShaped && this.#lines.length % 1024 === 0) yield* this.#claim('coming');
    }
    yield* this.#claim('coming');
    if (this.#sinceBoard.characters > mostCharacters)
      throw new InputError('16 MB of input have gone by without a board');
    if (this.#sinceBoard.lines > mostLines) throw new InputError('50,000 lines have gone by without a board');
  }

  /** Whether `pause` could give anything. */
  get isHolding(): boolean {
    return this.#lines.length > 0;
  }

  /** The writer may be waiting: gives the boards that are whole, without looking at what follows them. */
  pause(): Generator<BoardReading> {
    return this.#claim('paused');
  }

  *end(): Generator<BoardReading> {
    this.#addLine(this.#unended);
    yield* this.#claim('ended');
    for (const form of this.#context.kind.forms) yield* this.#damagedTitles(form);
    // With nothing under it, it was no title but a board gone wrong.
    const title = this.#titles.at(0);
    if (title && !this.#hasBoards)
      yield this.#finish(refusal(title.line, describeText(title, this.#context)));
  }

  *readAll(text: string): Generator<BoardReading> {
    yield* this.read(text);
    yield* this.end();
  }

  #addLine(written: string): Line | undefined {
    this.#lineCount++;
    // More of the same comment or empty line say nothing new, and an endless run must reach the limit quickly.
    if (written !== this.#previous.written) this.#previous = { written, repeats: 0, isEmpty: false };
    else if (++this.#previous.repeats > 20 && this.#previous.isEmpty) return undefined;
    const line = readLine(written, this.#lineCount, this.#context.kind);
    if (line) this.#lines.push(line);
    this.#previous.isEmpty = !line || line.text === '' || line.rows.length === 0;
    this.#sinceBoard.lines++;
    return line;
  }

  *#claim(flow: Flow): Generator<BoardReading> {
    const scope = {
      ...this.#context,
      lines: this.#lines,
      above: this.#claimed,
      isFirst: !this.#hasBoards,
      flow,
    };
    let at = 0;
    while (at < scope.lines.length) {
      const line = scope.lines[at];
      const inTable = this.#claimTableRow(line);
      const claim = inTable ? { next: at + 1, drafts: inTable } : claimAt(at, { ...scope, ...this.#last });
      if (claim === 'wait') break;
      at = claim?.next ?? at + 1;
      for (const draft of claim?.drafts ?? this.#claimText(line)) {
        if (draft.form) yield* this.#damagedTitles(draft.form);
        yield this.#finish(draft);
        this.#checkMisses(draft.line);
      }
    }
    if (at > 0) this.#claimed = this.#lines[at - 1];
    this.#lines = this.#lines.slice(at);
  }

  /** Under a heading that names the column of boards, every row has one. */
  #claimTableRow({ whole, text, line }: Line): Draft[] | undefined {
    const { heading } = this.#context.kind;
    const column = heading?.test(whole.slice(0, 1000))
      ? splitFields(whole).findIndex((field) => heading.exec(field)?.[0] === field.trim())
      : -1;
    if (column >= 0 && whole.includes(delimiterOf(whole))) {
      this.#table = { delimiter: delimiterOf(whole), column };
      return [];
    }
    const fields = this.#table && text !== '' ? splitFields(whole, this.#table.delimiter) : [];
    return this.#table && fields.length > Math.max(1, this.#table.column)
      ? [draftOfField(fields[this.#table.column], line, this.#context)]
      : undefined;
  }

  /** Text above the first board is a title, and so is one number, such as the count of boards. */
  #claimText(line: Line): Draft[] {
    const isNumber = ({ text }: Line): boolean => /^\d+$/.test(text);
    if (this.#hasBoards || isPackedWord(line) || (isNumber(line) && this.#titles.some(isNumber)))
      return [refusal(line.line, describeText(line, this.#context))];
    this.#titles.push(line);
    this.#sinceBoard.misses++;
    this.#checkMisses(line.line);
    return [];
  }

  /** Only the first board shows that lines which passed for titles were meant for its form. */
  #damagedTitles(form: Form): BoardReading[] {
    const damaged = this.#hasBoards ? [] : this.#titles.filter((title) => form.resembles?.(title));
    return damaged.map((title) => this.#finish(draftOfForm(form, title, this.#context)));
  }

  #finish({ line, read, note, form, topRow }: Draft): BoardReading {
    const { kind, options } = this.#context;
    this.#hasBoards = true;
    this.#sinceBoard.misses++;
    try {
      const board = read();
      if (options.size && !isSameShape(board, options.size))
        throw new InputError(
          `the board is ${formatShape(board)}, but --size is ${formatShape(options.size)}`,
        );
      this.#last = { lastShape: checkBoard(board, kind), lastTopRow: topRow };
      this.#sinceBoard = noneMissed();
      return { line, board, note, twos: form?.twos };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error instanceof UnsolvableError) this.#sinceBoard = noneMissed();
      return { line, error };
    }
  }

  #checkMisses(line: number): void {
    if (this.#sinceBoard.misses >= mostMisses)
      throw new InputError(
        `stopped at line ${line}, after ${mostMisses} lines or boards in a row that cannot be read`,
      );
  }
}

/** `onNote` hears what the user should be told about the way the text was read. */
export function parseBoard(
  text: string,
  kind: BoardKind,
  options?: ReadOptions,
  onNote?: (note: string) => void,
): Board {
  const readings = [...new BoardReader(kind, options).readAll(text)];
  for (const reading of readings) if ('error' in reading) throw reading.error;
  const [first] = readings;
  if (readings.length === 1 && 'board' in first) {
    if (first.note) onNote?.(first.note);
    return first.board;
  }
  throw new InputError(
    readings.length === 0 ? 'the board is empty' : `that is ${readings.length} boards, not one`,
  );
}
