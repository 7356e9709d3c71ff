import { type Board, boardOf, formatShape, type Shape } from '../engine/board';
import { InputError, quote } from '../engine/input-error';
import type { BoardKind, Entry, Form, ReadOptions } from '../engine/board-kind';
import { cellValues, shapeOfList } from './board';
import {
  areEven,
  isBlank,
  isCell,
  type Line,
  readLine,
  type Rows,
  usedWidth,
  usualLength,
  writesEmptyCells,
} from './lines';

export type Context = {
  readonly kind: BoardKind;
  readonly options: ReadOptions;
  /** The shape of the last board that was read. */
  readonly lastShape?: Shape;
  /** The first row of the last board, if that was a grid. */
  readonly lastTopRow?: Line;
};

/** Text that a form has claimed as one board. `read` throws an `InputError` if it is none. */
export type Draft = {
  readonly line: number;
  readonly read: () => Board;
  readonly note?: string;
  readonly form?: Form;
  readonly topRow?: Line;
};

/** The forms that are whole in one line: JSON, the game's own, and rows. A flat list may yet be a grid's row. */
export function claimLine(line: Line, context: Context): Draft[] | undefined {
  return claimJson(line, context) ?? claimOwn(line, context) ?? claimRows(line, context);
}

function claimOwn(entry: Entry, context: Context): Draft[] | undefined {
  const form = context.kind.forms.find((each) => each.claims(entry, context.options));
  return form && [draftOfForm(form, entry, context)];
}

export function draftOfForm(form: Form, entry: Entry, { options }: Context): Draft {
  return { line: entry.line, note: form.note, form, read: () => form.read(entry, options) };
}

function claimRows({ line, rows, isFramed, isBoardShaped }: Line, context: Context): Draft[] | undefined {
  return rows.length > 1 && isBoardShaped
    ? [{ line, read: () => readRows(withoutPadding(rows, isFramed, context), isFramed, context) }]
    : undefined;
}

/** An object, or a list of boards. An array of rows or of cells needs no more than its brackets. */
function claimJson({ line, whole }: Line, context: Context): Draft[] | undefined {
  // A browser's console shows stored text in quotes.
  const text = whole
    .trim()
    .replace(/,$/, '')
    .replace(/^["'](\{.*\})["']$/, (_, inner: string) => inner.replace(/[\\"]"(?=\w|:)/g, '"'));
  if (!/^(\{\s*"\w+"\s*:|\[\s*(\{\s*"|\[\s*\[|"[^"]*\/))/.test(text)) return undefined;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return /^(\[\s*)?\{/.test(text)
      ? [refusal(line, `${quote(text)} is JSON that is damaged or cut short`)]
      : undefined;
  }
  const values: unknown[] = [json].flat();
  return values.flatMap(
    (value) =>
      claimOwn({ line, text: '', cells: [], json: value }, context) ?? draftOfJson(value, line, context),
  );
}

function draftOfJson(value: unknown, line: number, context: Context): Draft {
  const board = typeof value === 'object' && value && 'board' in value ? value.board : value;
  const isText =
    typeof board === 'string' ||
    (Array.isArray(board) && board.flat().every((cell) => cell === null || typeof cell !== 'object'));
  if (!isText)
    return refusal(line, 'this JSON holds no board; give an array of rows, or an object with a "board"');
  const draft = draftOfField(typeof board === 'string' ? board : JSON.stringify(board), line, context);
  const hasGoal = context.kind.hasAllTiles && typeof value === 'object' && value && 'goal' in value;
  return hasGoal ? { ...draft, note: 'a "goal" in JSON is not read; solve takes one with --goal' } : draft;
}

/** A piece of a table or of JSON, which must be one whole board. */
export function draftOfField(text: string, line: number, context: Context): Draft {
  const field = readLine(text, line, context.kind);
  if (!field || field.rows.length === 0)
    return refusal(line, 'the field that should hold the board is empty');
  return (claimOwn(field, context) ?? claimRows(field, context))?.[0] ?? draftOfList(field, context);
}

/** Bars beside blank cells may also be separators, with padding after them. */
export function noteOnBars({ isBoxed, cells }: Line): string | undefined {
  return isBoxed && cells.includes('') ? 'the bars at both ends of a line were taken for a frame' : undefined;
}

export function draftOfList(line: Line, context: Context): Draft {
  const { size } = context.options;
  const read = (): Board => {
    const written = line.cells;
    const filled = written.filter((cell) => cell !== '');
    if (filled.length < 2 && written.length < 4) throw new InputError(describeText(line, context));
    // Past the last cell may come empty columns, though in a list with empty cells only a few.
    const count = size ? size.columns * size.rows : Math.floor(Math.sqrt(written.length)) ** 2;
    const isPadded =
      isBlank(written.slice(count)) &&
      (written.length <= count + Math.sqrt(count) - 1 ||
        !written.slice(0, count).includes('') ||
        writesEmptyCells([written], context.kind));
    const cells = cellValues([isPadded ? written.slice(0, count) : written], context.kind);
    const shape = shapeOfList(cells.length, size);
    if (shape) return context.kind.fromNumbers(boardOf(shape, cells), context.options);
    throw new InputError(
      size
        ? `that is ${cells.length} cells, but --size ${formatShape(size)} needs ${count}`
        : `${cells.length} cells do not make a square; for a rectangle put / between the rows, or add --size`,
    );
  };
  return { line: line.line, read, note: noteOnBars(line) };
}

export function readRows(rows: Rows, isFramed: boolean, context: Context): Board {
  const { kind, options } = context;
  const cells = cellValues(rows, kind);
  if (!areEven(rows)) {
    const columns = options.size?.columns ?? usualLength(rows);
    const odd = rows.findIndex((row) => row.length !== columns);
    const { length } = rows[odd];
    throw new InputError(`row ${odd + 1} has ${length} ${length === 1 ? 'cell' : 'cells'}, not ${columns}`);
  }
  const shape: Shape = { columns: rows[0].length, rows: rows.length };
  if (shape.columns !== shape.rows && !isFramed && !options.size && !kind.hasAllTiles?.(cells)) {
    const isRectangle = shape.rows <= kind.sides.max && shape.columns <= kind.sides.max;
    const advice = isRectangle
      ? `if they are one board, add --size ${formatShape(shape)}`
      : 'a row is missing or extra';
    throw new InputError(`${shape.rows} rows of ${shape.columns} cells do not make square boards; ${advice}`);
  }
  return kind.fromNumbers(boardOf(shape, cells), options);
}

/** Drops the empty cells that trailing commas leave past the board's edge. */
function withoutPadding(rows: Rows, isFramed: boolean, context: Context): Rows {
  const { size } = context.options;
  const isPlain = !size && writesEmptyCells(rows, context.kind);
  const columns =
    size?.columns ??
    (isPlain ? Math.max(usedWidth(rows), Math.min(rows.length, rows[0].length)) : rows.length);
  // With an empty row at its edge as well, the board could be smaller still.
  const isOpen = !size && !isPlain && !isFramed && [rows[0], rows[rows.length - 1]].some(isBlank);
  if (isOpen || usedWidth(rows) > columns) return rows;
  if (isFramed && !size && !isPlain && rows[0].length > columns && areEven(rows)) {
    const [wide, square] = [rows[0].length, columns].map((width) =>
      formatShape({ columns: width, rows: rows.length }),
    );
    throw new InputError(
      `this is ${wide}, or ${square} with a separator after each row; say which with --size`,
    );
  }
  return rows.map((row) => row.slice(0, columns));
}

export function refusal(line: number, message: string): Draft {
  const read = (): never => {
    throw new InputError(message);
  };
  return { line, read };
}

/** What a line that is no board looks like, and what to do. */
export function describeText({ text }: Line, { kind }: Context): string {
  if (/^\S+\.[a-z]{2,4}$/i.test(text.slice(0, 300)))
    return `${quote(text)} looks like a file's name; read a file with --file`;
  if (text.includes('\ufffd')) return `${quote(text)} is not text in UTF-8 or UTF-16`;
  const seems = /^\d{7,}$/.test(text)
    ? `${text.length} digits with nothing between them`
    : isCell(text)
      ? 'a single cell'
      : 'not a board';
  return `${quote(text)} is ${seems}; write a board like "${kind.example}"`;
}
