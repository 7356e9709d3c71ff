// From cells to boards: rules 4 to 6 of the grammar in read-boards.ts.

import { type Board, boardOf, formatShape } from '../engine/board';
import type { BoardKind, ReadOptions } from '../engine/board-kind';
import { refuse } from '../engine/input-error';
import { cellValue, cellValues, type Rows, shapeOfList } from './board';

export type Dialect = ReadOptions & { readonly kind: BoardKind };
export type Row = { readonly line: number; readonly cells: Rows[number]; readonly hasBars: boolean };
/** The rows that are meant as one board. `read` throws if they are none. */
type Part = { readonly rows: Row[]; readonly isWhole: boolean; readonly read: () => Board };

export const isFilled = ({ cells }: Row): boolean => cells.some(Boolean);
export const isLong = (cells: Rows[number], { size }: Dialect): boolean =>
  cells.length >= Math.min(9, size ? size.columns * size.rows : 9);
const adviceOn = ({ size }: Dialect): string => `${size ? '' : 'give --size, or '}write 0 in empty cells`;
const countOf = ({ length }: Rows[number]): string => (length === 1 ? '1 cell' : `${length} cells`);
const partOf = (rows: Row[], read: () => Board, isWhole = true): Part => ({ rows, read, isWhole });
const cellsOf = (rows: Row[]): Rows => rows.map(({ cells }) => cells);
/** The middle length, so that one damaged row does not decide it. */
const widthOf = (rows: Rows): number => rows.map((row) => row.length).sort((a, b) => a - b)[rows.length >> 1];
const sideOf = (rows: Rows, { size }: Dialect): number => size?.rows ?? Math.max(2, widthOf(rows));

export function cutGrid(written: Row[], dialect: Dialect): Part[] {
  const rows = withoutDrawing(written, dialect);
  if (!rows.some(isFilled)) return [];
  if (areLists(cellsOf(rows), dialect))
    return rows.filter(isFilled).map((row) => partOf([row], () => readList(row.cells, dialect)));
  // Between whole boards, a skipped line or a change of width also ends a grid.
  const follows = (a: Row, b: Row): boolean => b.line === a.line + 1 && b.cells.length === a.cells.length;
  const runs = cutAt(rows, (at) => !follows(rows[at - 1], rows[at]));
  const isCut = runs.every((run) => run.some(isFilled) && run.length % sideOf(cellsOf(run), dialect) === 0);
  const cut = leavesBlanks(cellsOf(rows), dialect) ? cutSheet : cutStacks;
  return (isCut ? runs : [rows]).flatMap((grid) => cut(grid, dialect));
}

/** Drops a frame of bars, and rows of `--` unless other rows write an empty cell so. */
function withoutDrawing(rows: Row[], { size }: Dialect): Row[] {
  const isDashed = (row: Row): boolean => /^-+$/.test(row.cells.join('')) && !row.cells.includes('-');
  const marks = new Set(rows.flatMap((row) => (isDashed(row) ? [] : row.cells))).add('');
  const kept = rows.filter((row) => row.cells.every((cell) => marks.has(cell)));
  const hasFrame = kept.every((row) => row.hasBars && row.cells.length !== (size?.columns ?? kept.length));
  return hasFrame ? kept.map((row) => ({ ...row, cells: row.cells.slice(1, -1) })) : kept;
}

/** A long line is a board, unless it is a padded row or, by its high tiles, a row of a wide puzzle. */
function areLists(rows: Rows, dialect: Dialect): boolean {
  const { size, kind } = dialect;
  if (!isLong(rows[0], dialect)) return false;
  const width = widthOf(withoutMargins(rows));
  if (width > (size?.columns ?? kind.sides.max)) return true;
  if (!kind.hasAllTiles) return rows.length === 1 && (!size || !!shapeOfList(rows[0].length, size));
  return !size && width >= 8 && rows.flat().filter((cell) => Number(cell) > 9).length < 2 * rows.length;
}

/** Boards that write out their empty cells, so that empty rows and columns lie outside them. */
function cutStacks(grid: Row[], dialect: Dialect): Part[] {
  return stacksOf(grid).flatMap((stack) => {
    const inner = withoutMargins(cellsOf(stack));
    const height = sideOf(inner, dialect);
    const isPuzzle = dialect.kind.hasAllTiles?.(inner.flat().map((cell) => cellValue(cell) ?? -1));
    // Rows that do not come out even are one bad board, as nothing tells which board lost a row.
    const step = isPuzzle || stack.length % height > 0 ? stack.length : height;
    return cutAt(stack, (at) => at % step === 0).map((rows, index) =>
      partOf(rows, () => readRows(inner.slice(index * step, (index + 1) * step), dialect), step === height),
    );
  });
}

/** Boards that leave their empty cells blank. If they have empty rows, all touch or all have one row between. */
function cutSheet(sheet: Row[], dialect: Dialect): Part[] {
  const height = sideOf(cellsOf(sheet.filter(isFilled)), dialect);
  const rows = stacksOf(sheet).every(({ length }) => length % height === 0) ? sheet.filter(isFilled) : sheet;
  const step = rows.length > height && !isFilled(rows[height]) ? height + 1 : height;
  const end = rows.findLastIndex(isFilled);
  const boards = cutAt(rows, (at) => at % step === 0 && at <= end);
  const last = boards[boards.length - 1];
  // With an empty row on top and one to spare below, the last board could as well start a row lower.
  const isFixed = last.length === height || (last.length > height && isFilled(last[0]));
  if (isFixed && boards.every((board) => board.some(isFilled) && !board.slice(height).some(isFilled)))
    return boards.map((all) => all.slice(0, height)).map((own) => partOf(own, () => readSheet(own, dialect)));
  const doubt = `${rows.length} rows of ${widthOf(cellsOf(rows))} cells do not show where a board ends`;
  return [partOf(rows, () => refuse(`${doubt}; ${adviceOn(dialect)}`), false)];
}

function readSheet(sheet: Row[], dialect: Dialect): Board {
  const end = dialect.size?.columns ?? Infinity;
  const rows = sheet.map(({ cells }) => (cells.slice(end).some(Boolean) ? cells : cells.slice(0, end)));
  const board = readRows(rows, dialect);
  const blankAt = (at: number): boolean[] => [!rows.at(at)?.some(Boolean), !rows.some((row) => row.at(at))];
  // A 4x4 board that starts at B2 has its padding on the other two sides.
  const mayBePadded = blankAt(-1).includes(true) || (board.rows > 4 && !blankAt(0).includes(false));
  if (dialect.size || board.rows === 4 || !mayBePadded) return board;
  return refuse(`the empty edge of this ${formatShape(board)} grid may be padding; ${adviceOn(dialect)}`);
}

/** A board on one line. It may be a rectangle if slashes or brackets close its rows, and no separator ends them all. */
export function readInline(rows: Rows, dialect: Dialect, isClosed: boolean): Board {
  if (rows.length === 1) return readList(rows[0], dialect);
  const inner = leavesBlanks(rows, dialect) ? rows : withoutMargins(rows);
  return readRows(inner, dialect, isClosed && inner.some((row) => row.at(-1)));
}

function readRows(rows: Rows, dialect: Dialect, isClosed = false): Board {
  const { kind, size } = dialect;
  const board = boardOf({ columns: widthOf(rows), rows: rows.length }, cellValues(rows));
  const { columns, cells } = board;
  const odd = rows.findIndex((row) => row.length !== columns);
  if (odd >= 0) refuse(`row ${odd + 1} has ${countOf(rows[odd])}, not ${columns}`);
  if (rows.length === 1) refuse(`this is one row of ${columns} cells; put the rest under it, or give --size`);
  const isSettled = columns === rows.length || isClosed || size !== undefined || kind.hasAllTiles?.(cells);
  if (isSettled) return kind.fromNumbers(board, dialect);
  const orOne = rows.length > kind.sides.max ? '' : `; for one board, add --size ${formatShape(board)}`;
  return refuse(`${rows.length} rows of ${columns} cells do not make square boards${orOne}`);
}

function readList(written: Rows[number], dialect: Dialect): Board {
  const { kind, size } = dialect;
  const [inner] = withoutMargins([written]);
  const fits = shapeOfList(written.length, size) && (!!kind.hasAllTiles || leavesBlanks([inner], dialect));
  const cells = cellValues([fits || inner.includes('') ? written : inner]);
  // Each of Korf's puzzles follows its number.
  if (kind.hasAllTiles && shapeOfList(cells.length - 1, size) && cells.includes(0, 1)) cells.shift();
  const shape = shapeOfList(cells.length, size);
  if (shape) return kind.fromNumbers(boardOf(shape, cells), dialect);
  if (size) refuse(`${cells.length} cells do not fill --size ${formatShape(size)}`);
  return refuse(`${cells.length} cells do not make a square; put / between the rows, or add --size`);
}

/** Whether a blank row or column can be part of a board: not in a puzzle, nor where empty cells are written out. */
function leavesBlanks(rows: Rows, { kind }: Dialect): boolean {
  const cells = withoutMargins(rows.filter((row) => row.some(Boolean))).flat();
  return !kind.hasAllTiles && (cells.includes('') || !cells.some((cell) => cellValue(cell) === 0));
}

function withoutMargins(rows: Rows): Rows {
  const filled = rows.filter((row) => row.some(Boolean));
  const left = filled.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Infinity);
  const right = filled.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean)), 0);
  return rows.map((row) => row.slice(left, right + 1));
}

/** The runs of rows between the empty ones. */
function stacksOf(rows: Row[]): Row[][] {
  return cutAt(rows, (at) => isFilled(rows[at]) !== isFilled(rows[at - 1])).filter(([top]) => isFilled(top));
}

function cutAt(rows: Row[], isStart: (at: number) => boolean): Row[][] {
  const starts = [...rows.keys()].filter((at) => at === 0 || isStart(at));
  return starts.map((start, run) => rows.slice(start, starts[run + 1]));
}
