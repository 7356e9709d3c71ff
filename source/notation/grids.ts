import { formatShape, type Shape, square } from '../engine/board';
import { cellValue } from './board';
import { type Context, type Draft, draftOfList, noteOnBars, readRows, refusal } from './forms';
import {
  areEven,
  isBlank,
  type Line,
  type Rows,
  usedWidth,
  usualLength,
  widthOf,
  writesEmptyCells,
} from './lines';
import { type Cut, cutsOf, type Sheet } from './sheets';

/** Lines that follow each other, each one row of a board or an empty row of a spreadsheet. */
export type Block = readonly (Line & { readonly isUnderRuling?: boolean })[];

export const rowsIn = (block: Block): Rows => block.map(({ cells }) => cells);
export const isFilled = ({ cells }: Line): boolean => !isBlank(cells);

/** The rows that each board of a block has, unless its tiles say otherwise. */
export function heightOf(block: Block, context: Context): number {
  const rows = isPlain(block, context) ? withoutMargins(block) : block;
  return (
    context.options.size?.rows ?? usualLength(rowsIn(rows.some(isFilled) ? rows.filter(isFilled) : rows))
  );
}

/** Whether empty rows and columns lie outside the boards. They stay in a square that is no board without them. */
export function isPlain(block: Block, { kind }: Context): boolean {
  if (!writesEmptyCells(rowsIn(block), kind)) return false;
  const isSquare = (rows: Block): boolean => rows.every(({ cells }) => cells.length === rows.length);
  if (kind.hasAllTiles || !isSquare(block)) return true;
  const inner = withoutMargins(block.filter(isFilled));
  return inner.length > 2 && isSquare(inner);
}

/** Cuts a block that has ended into boards. It `goesOn` if the board right above it has been answered. */
export function cutBlock(block: Block, goesOn: boolean, context: Context): Draft[] {
  if (!block.some(isFilled)) return [];
  const isColumn = block.every(({ cells }) => cells.length === 2 && cells[0] !== '' && cells[1] === '');
  if (isColumn && block.length > 3 && !context.options.size)
    return [
      refusal(block[0].line, 'these lines have a cell each; write a row a line, or put the list in brackets'),
    ];
  const isSheet =
    block.length > 1 && block.some(({ cells }) => cells.includes('')) && !isPlain(block, context);
  if (!isSheet) return cutPlain(block, context).map((rows) => draftOfGrid(rows, context));

  // Comments, rulings or wider spaces show where boards start.
  const steps = block.map(({ line }, row) => (row > 0 ? line - block[row - 1].line : Infinity));
  const step = Math.min(...steps);
  const parts = splitBefore(block, (row) => steps[row] > step);
  const height = context.options.size?.rows ?? Math.min(heightOf(block, context), leastSide(block));
  return (parts.every((part) => part.length >= height && part.some(isFilled)) ? parts : [block]).flatMap(
    (part) => cutSheet(part, goesOn && part[0] === block[0], context),
  );
}

function draftOfGrid(rows: Block, context: Context): Draft {
  const [{ line, cells }] = rows;
  if (rows.length > 1) return { line, topRow: rows[0], read: () => readRows(rowsIn(rows), false, context) };
  // Four cells alone could be a 2x2 board, but are more likely what is left of a larger one.
  return cells.length <= 5
    ? refusal(line, `this is one row of ${cells.length} cells; a board needs more rows, or / between them`)
    : draftOfList(rows[0], context);
}

/** Empty rows part the boards, but one may have strayed into a board. */
function cutPlain(block: Block, context: Context): Block[] {
  const height = heightOf(block, context);
  const filled = block.filter(isFilled);
  const parts = splitBefore(block, (row) => !isFilled(block[row - 1]))
    .map((part) => part.filter(isFilled))
    .filter((part) => part.length > 0);
  const isWhole = filled.length === height || (parts.length === 2 && filled.length % height === 0);
  return (isWhole ? [filled] : parts).map(withoutMargins).flatMap((part) => {
    const boards = leadingBoards(part, context);
    if (boards.flat().length === part.length) return boards;
    // Rows that do not come out even are one bad board, as nothing tells which board lost a row.
    return height > 1 && part.length % height === 0 ? splitBefore(part, (row) => row % height === 0) : [part];
  });
}

/** The smallest boards that a sheet could hold, if its empty columns on the right are padding. */
function leastSide(block: Block): number {
  return Math.max(usedWidth(rowsIn(block)), block.length === 2 && block.every(isFilled) ? 2 : 3);
}

const advice = 'write 0 in the empty cells';

/** Cuts a block whose empty cells are blank, or says what leaves its boards in doubt. */
function cutSheet(block: Block, goesOn: boolean, context: Context): Draft[] {
  const shape = context.options.size ?? square(heightOf(block, context));
  const least = leastSide(block);
  const shapes = [shape];
  // After boards as wide as these rows, a smaller one is more likely a board that has lost a row.
  const mayBeSmaller = !context.options.size && context.lastShape?.columns !== shape.columns;
  if (mayBeSmaller) for (let side = shape.rows - 1; side >= least; side--) shapes.push(square(side));
  const isDrawn = block.every((line) => line.isDrawn);
  const sheet = { filled: block.map(isFilled), shapes, goesOn, isDrawn };
  if (areBarsInDoubt(block, sheet, context))
    return [
      refusal(
        block[0].line,
        `the bars at the ends of these rows may be a frame or stand beside empty cells; ${advice}`,
      ),
    ];
  const cuts = cutsOf(sheet);
  // After smaller boards, padding is as likely as a change of size.
  const smaller = shapes.slice(1).find(({ rows }) => rows === context.lastShape?.rows);
  if (smaller && cuts.length === 1 && cuts[0].rows > smaller.rows)
    cuts.push(...cutsOf({ ...sheet, shapes: [smaller] }));

  if (cuts.length > 1 || cuts.some((cut) => crossesRuling(cut, block))) {
    const sizes = [...new Set(cuts.map((cut) => formatShape(cut)))];
    const end = block[block.length - 1].line;
    const doubt =
      sizes.length > 1
        ? `the rows down to line ${end} may be boards of ${sizes.join(' or ')}`
        : `the empty rows down to line ${end} may be rows of boards or spaces around them`;
    return [refusal(block[0].line, `${doubt}; ${advice}`)];
  }
  const draft = (rows: Block, { columns }: Shape): Draft =>
    draftOfGrid(
      rows.map((row) =>
        isBlank(row.cells.slice(columns)) ? { ...row, cells: row.cells.slice(0, columns) } : row,
      ),
      context,
    );
  const cut = cuts.at(0);
  if (cut) {
    const mayBePadded =
      !isDrawn && cutsOf({ ...sheet, shapes: shapes.filter(({ rows }) => rows < cut.rows) }).length > 0;
    const note = mayBePadded
      ? `read as ${formatShape(cut)}; if the empty columns on the right are padding, give --size`
      : block.map(noteOnBars).find(Boolean);
    return cut.tops.map((top) => ({ ...draft(block.slice(top, top + cut.rows), cut), note }));
  }

  const filled = block.filter(isFilled);
  const hasStrayRow = filled.length === shape.rows && block.length === shape.rows + 1;
  return [draft(hasStrayRow ? filled : block, shape)];
}

/** A table is ruled under its first row, if at all. A first ruling further down shows that the cut is out of step. */
function crossesRuling({ tops, rows }: Cut, block: Block): boolean {
  const firstRuled = (top: number): number =>
    block.slice(top + 1, top + rows).findIndex((row) => row.isUnderRuling);
  return tops.length > 1 && tops.some((top) => firstRuled(top) > 0);
}

/** Whether `|2||` could be a row of wider boards, or the grid before took the same bars the other way. */
function areBarsInDoubt([top]: Block, sheet: Sheet, { options, lastTopRow: last }: Context): boolean {
  if (options.size) return false;
  const barsIn = ({ whole }: Line): number => whole.split('|').length;
  if (last && last.isBoxed !== top.isBoxed && barsIn(last) === barsIn(top)) return true;
  const shapes = [square(widthOf(top)), square(widthOf(top) - 1)];
  return top.isBoxed && cutsOf({ ...sheet, shapes, isDrawn: false }).length > 0;
}

/** How many rows at the top of a block that may go on are whole boards, whatever follows. */
export function settledRows(block: Block, context: Context): number {
  if (!block.some(isFilled) || (block.some(noteOnBars) && !context.options.size)) return 0;
  const rows = isPlain(block, context) ? withoutMargins(block.slice(block.findIndex(isFilled))) : block;
  const height = Math.max(2, heightOf(rows, context));
  const boards = leadingBoards(rows, context);
  // The tiles of a puzzle that is wider than it is high may be the top of a square one.
  if ((boards.at(-1)?.length ?? height) < height) boards.pop();
  const count = boards.flat().length || (isFilled(rows[0]) && rows.length >= height ? height : 0);
  return count && count + block.length - rows.length;
}

/** The sound boards at the top of a block. Puzzles may differ in shape. */
function leadingBoards(block: Block, { kind, options }: Context): Block[] {
  const boards: Block[] = [];
  for (let top = 0; top < block.length && isFilled(block[top]);) {
    const width = block[top].cells.length;
    const rows = rowsIn(block.slice(top, top + kind.sides.max));
    const height = options.size?.rows ?? puzzleHeight(rows, kind.hasAllTiles) ?? width;
    if (!kind.hasAllTiles && width !== block[0].cells.length) break;
    if (height < 2 || rows.length < height || !areEven(rows.slice(0, height))) break;
    boards.push(block.slice(top, (top += height)));
  }
  return boards;
}

/** The most rows that hold each tile once. */
function puzzleHeight(rows: Rows, hasAllTiles: Context['kind']['hasAllTiles']): number | undefined {
  if (!hasAllTiles) return undefined;
  const tiles: number[] = [];
  let height;
  for (const [row, cells] of rows.entries()) {
    for (const cell of cells) tiles.push(cellValue(cell) ?? -1);
    // Past a second gap the rows are another board's.
    if (tiles.indexOf(0) !== tiles.lastIndexOf(0)) break;
    if (row > 0 && hasAllTiles(tiles)) height = row + 1;
  }
  return height;
}

/** Drops the empty columns on both sides. */
function withoutMargins(block: Block): Block {
  const rows = rowsIn(block.filter(isFilled));
  if (rows.length < 2 || !rows.some((row) => row.includes(''))) return block;
  const [left, right] = [Math.min(...rows.map((row) => row.findIndex(Boolean))), usedWidth(rows)];
  return block.map((line) => ({ ...line, cells: line.cells.slice(left, right) }));
}

function splitBefore(block: Block, isStart: (row: number) => boolean): Block[] {
  const starts = [...block.keys()].filter((row) => row === 0 || isStart(row));
  return starts.map((start, part) => block.slice(start, starts[part + 1]));
}
