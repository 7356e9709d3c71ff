import { cellValue } from './board';
import {
  type Context,
  type Draft,
  draftOfList,
  readRows,
  refusal,
  usedWidth,
  usualLength,
  writesEmptyCells,
} from './forms';
import { areEven, isBlank, type Line, type Rows } from './lines';

/** Lines that follow each other, each one row of a board or an empty row of a spreadsheet. */
export type Block = readonly Line[];

export const rowsIn = (block: Block): Rows => block.map(({ cells }) => cells);
export const isFilled = ({ cells }: Line): boolean => !isBlank(cells);

/** The rows that each board of a block has, unless its tiles say otherwise. */
export function heightOf(block: Block, context: Context): number {
  return context.options.size?.rows ?? usualLength(rowsIn(withoutMargins(block.filter(isFilled), context)));
}

/** Whether the block ends with a board that an empty row could only follow as a space. */
export function endsInWholeBoard(block: Block, context: Context): boolean {
  const last = block.slice(block.findLastIndex((line) => !isFilled(line)) + 1);
  return (
    last.length > 0 && writesEmptyCells(rowsIn(block), context) && last.length % heightOf(last, context) === 0
  );
}

/** Cuts a block that has ended into boards. It `goesOn` if the board right above it has been answered. */
export function cutBlock(written: Block, goesOn: boolean, context: Context): Draft[] {
  if (!written.some(isFilled)) return [];
  const [first, last] = [written[0].line, written[written.length - 1].line];
  const isColumn = written.every(({ cells }) => cells.length === 2 && cells[0] !== '' && cells[1] === '');
  if (isColumn && written.length > 3 && !context.options.size)
    return [refusal(first, 'these lines have a cell each; write a row a line, or put the list in brackets')];

  const block = withoutMargins(withoutStrayRows(written, context), context);
  const height = heightOf(block, context);
  const boards = block.every(isFilled) ? cutFilled(block, height, context) : cutSheet(block, height, goesOn);
  if (boards) return boards.map((rows) => draftOfGrid(rows, context));
  const doubt = `the empty rows down to line ${last} may be rows of boards or spaces between them`;
  return [refusal(first, `${doubt}; write 0 in the empty cells`)];
}

function draftOfGrid(rows: Block, context: Context): Draft {
  const [{ line, cells }] = rows;
  if (rows.length > 1) return { line, read: () => readRows(rowsIn(rows), false, context) };
  // Four cells alone could be a 2x2 board, but are more likely what is left of a larger one.
  return cells.length <= 5
    ? refusal(line, `this is one row of ${cells.length} cells; a board needs more rows, or / between them`)
    : draftOfList(rows[0], context);
}

/** How many rows at the top of a block that may go on are whole boards, whatever follows. */
export function settledRows(block: Block, context: Context): number {
  const rows = withoutMargins(withoutStrayRows(block, context), context);
  if (!rows.some(isFilled)) return 0;
  const height = Math.max(2, heightOf(rows, context));
  const boards = leadingBoards(rows, context);
  // The tiles of a puzzle that is wider than it is high may be the top of a square one.
  if ((boards.at(-1)?.length ?? height) < height) boards.pop();
  const count = boards.flat().length || (isFilled(rows[0]) && rows.length >= height ? height : 0);
  return count && block.findIndex(({ line }) => line === rows[count - 1].line) + 1;
}

/** Where to cut a block that is too long to hold. Boards end there whether 0, 1 or 2 rows lie between them. */
export function rowsToRelease(block: Block, context: Context): number {
  if (!block.some(isFilled)) return block.length;
  const height = heightOf(block, context);
  const period = height * (height + 1) * (height + 2);
  const whole = block.every(isFilled)
    ? leadingBoards(withoutMargins(block, context), context).slice(0, -1).flat().length
    : 0;
  return whole || block.length - (block.length % period) || block.length;
}

/** Drops empty rows above the boards, or inside a single one, where empty cells are written out. */
function withoutStrayRows(block: Block, context: Context): Block {
  const filled = block.filter(isFilled);
  if (filled.length === block.length || !writesEmptyCells(rowsIn(block), context)) return block;
  const height = heightOf(block, context);
  const isWhole =
    filled.length === height || (filled.length % height === 0 && block.slice(-filled.length).every(isFilled));
  // A square of rows is one board even so.
  return isWhole && block.length !== block[0].cells.length ? filled : block;
}

/** Drops the empty columns on both sides, where empty cells are written out. */
function withoutMargins(block: Block, context: Context): Block {
  const rows = rowsIn(block);
  const isSquare = !context.kind.hasAllTiles && rows.every((row) => row.length === rows.length);
  if (
    rows.length < 2 ||
    isSquare ||
    !rows.some((row) => row.includes('')) ||
    !writesEmptyCells(rows, context)
  )
    return block;
  const left = Math.min(...rows.map((row) => (isBlank(row) ? row.length : row.findIndex(Boolean))));
  const right = usedWidth(rows);
  return block.map((line) => ({ ...line, cells: line.cells.slice(left, right) }));
}

/** A block that does not come out even is one bad board, as nothing tells which of its boards lost a row. */
function cutFilled(block: Block, height: number, context: Context): Block[] {
  const boards = leadingBoards(block, context);
  if (boards.flat().length === block.length) return boards;
  return height > 1 && block.length % height === 0 ? windows(block, height, height) : [block];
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

/** Cuts a block whose empty rows may be in boards or between them. Gives nothing unless one way stands out. */
function cutSheet(block: Block, height: number, goesOn: boolean): Block[] | undefined {
  const isSpace = (from: number, to = block.length): boolean => !block.slice(from, to).some(isFilled);
  const isBoard = (top: number): boolean => top + height <= block.length && !isSpace(top, top + height);

  // One empty row between boards, and at most one more above or below them.
  const spare = (block.length + 1) % (height + 1);
  const spaced = (goesOn ? [1] : [0, 1])
    .filter((top) => spare === top || spare === (goesOn ? 2 : 1))
    .filter((top) =>
      block.every((line, row) => (row + height + 1 - top) % (height + 1) !== height || !isFilled(line)),
    )
    .map((top) => windows(block.slice(top), height, height + 1))
    .filter((boards) => boards.length > 0 && boards.every((rows) => rows.some(isFilled)));
  if (spaced.length > 0) return spaced.length === 1 ? spaced[0] : undefined;

  // Any number of empty rows around boards, but some between them. `ways` counts the cuts from a row on.
  const ways = new Array<number>(block.length + 2).fill(1);
  const waysWithBoardAt = (top: number): number =>
    isBoard(top) && isSpace(top + height, top + height + 1) ? ways[top + height + 1] : 0;
  for (let top = block.length - 1; top >= 0; top--)
    ways[top] = waysWithBoardAt(top) + (isFilled(block[top]) ? 0 : ways[top + 1]);
  const loose: Block[] = [];
  for (let top = 0; top < block.length; top++)
    if (waysWithBoardAt(top) > 0) loose.push(block.slice(top, (top += height)));

  const tight = windows(block, height, height);
  const isTight = block.length % height === 0 && tight.every((rows) => rows.some(isFilled));
  if (ways[0] + Number(isTight) === 1) return isTight ? tight : loose;
  if (ways[0] > 0) return undefined;
  const inner = block.slice(block.findIndex(isFilled), block.findLastIndex(isFilled) + 1);
  return inner.every(isFilled) && inner.length % height === 0 ? windows(inner, height, height) : [block];
}

function windows(block: Block, height: number, step: number): Block[] {
  const count = Math.floor((block.length - height) / step) + 1;
  return Array.from({ length: count }, (_, board) => block.slice(board * step, board * step + height));
}
