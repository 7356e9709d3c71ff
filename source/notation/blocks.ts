import { cellValue } from './board';
import type { Context, Draft } from './forms';
import { type Block, cutBlock, heightOf, isFilled, isPlain, rowsIn, settledRows } from './grids';
import { areEven, isBlank, isCell, type Line, usedWidth, widthOf, writesEmptyCells } from './lines';

/** What is known of the text after the lines at hand. It has `paused` when its writer may be waiting for an answer. */
export type Flow = 'coming' | 'paused' | 'ended';

/** The lines that have arrived and are not yet claimed. */
export type Scope = Context & {
  readonly lines: readonly Line[];
  /** The line before the first of them. */
  readonly above?: Line;
  /** Whether no board came before them. */
  readonly isFirst: boolean;
  readonly flow: Flow;
};

/** The boards in some lines, and the index of the line after them. */
export type Claim = { readonly next: number; readonly drafts: readonly Draft[] };

/** Rows, and the index of the line after them. They are `open` if lines that have yet to arrive could add to them. */
type Run = { readonly block: Block; readonly next: number; readonly isOpen: boolean };

/** The most rows that are held back to see how they end. Every number up to ten divides it, so boards end there. */
export const mostHeld = 2520;

/** A blank line. A puzzle has one gap, so for it an empty row of a spreadsheet is blank too. */
export function isGap({ rows, isRuling }: Line, { kind }: Context): boolean {
  return !isRuling && (rows.length === 0 || (kind.hasAllTiles !== undefined && rows.every(isBlank)));
}

/** Whether a line can only be a row of a grid. From nine cells up it may be a whole board. */
export function isRow(line: Line, context: Context): boolean {
  const { kind, options } = context;
  const { cells } = line;
  if (cells.length < 2 || !line.isBoardShaped || kind.forms.some((form) => form.claims(line, options)))
    return false;
  const used = usedWidth([cells]);
  const width = writesEmptyCells([cells], kind) && (!kind.hasAllTiles || used < 8) ? used : cells.length;
  if (options.size) return width < options.size.columns * options.size.rows && used <= kind.sides.max;
  if (width < 9 || used === 0) return true;
  // No 3x3 puzzle has tiles past 9, and one of them may be a slip or the line's number.
  return (
    kind.hasAllTiles !== undefined &&
    used <= kind.sides.max &&
    cells.filter((cell) => Number(cell) > 9).length > 1
  );
}

/** Claims a block of rows once it has ended, or else the boards at its top that cannot wait. */
export function claimGrid(at: number, scope: Scope): Claim | 'wait' {
  const { lines, flow } = scope;
  const first = runFrom(at, scope);
  const run = doubleSpaced(first, scope) ?? cutApart(first, scope) ?? first;
  const block = rowsAmong(lines.slice(at, run.next), run.block, scope);
  const above = at > 0 ? lines[at - 1] : scope.above;
  const goesOn = above !== undefined && isRow(above, scope);
  const top = (rows: number): Claim => ({
    next: lines.findIndex(({ line }) => line === block[rows - 1].line) + 1,
    drafts: cutBlock(block.slice(0, rows), goesOn, scope),
  });
  if (block.length >= mostHeld) {
    // A row above them or a change of shape may have put the boards out of step with the limit.
    const settled = isPlain(block, scope) ? settledRows(block, scope) : 0;
    return top(settled > mostHeld / 2 ? settled : mostHeld);
  }
  if (!run.isOpen) return { next: run.next, drafts: cutBlock(block, goesOn, scope) };
  const rows = flow === 'paused' ? settledRows(block, scope) : 0;
  return rows > 0 ? top(rows) : 'wait';
}

/** The rows that follow each other from `at`, under the `earlier` rows of their board. */
function runFrom(at: number, scope: Scope, earlier: Block = []): Run {
  const { lines, flow } = scope;
  const block: Line[] = [];
  let next = at;
  for (; next < lines.length && block.length < mostHeld; next++) {
    const line = lines[next];
    if (line.isRuling) continue;
    if (isGap(line, scope) || line.rows.length > 1) break;
    const above = earlier.length > 0 ? [...earlier, ...block] : block;
    if (!isFilled(line) && endsInWholeBoard(above, scope)) return { block, next: next + 1, isOpen: false };
    if (next > at && !isRow(line, scope) && !belongsTo(above, line, scope)) break;
    block.push(line);
  }
  return { block, next, isOpen: next === lines.length && flow !== 'ended' };
}

/** Whether the block ends with a board that an empty row could only follow as a space. */
function endsInWholeBoard(block: Block, context: Context): boolean {
  const last = block.slice(block.findLastIndex((line) => !isFilled(line)) + 1);
  if (last.length < Math.min(3, block[0]?.cells.length ?? 3)) return false;
  return writesEmptyCells(rowsIn(last), context.kind) && last.length % heightOf(last, context) === 0;
}

/** A line that is no row by itself is one in the middle of a board, where leaving it out would shift the rest. */
function belongsTo(block: Block, line: Line, context: Context): boolean {
  const { cells } = line;
  if (!block.some(isFilled)) return false;
  const isAsWide = widthOf(line) === widthOf(block[0]);
  if (isAsWide && cells.length > 8) return cells.every(isCell);
  if (!isAsWide && !(cells.length === 1 && isCell(cells[0]))) return false;
  const hasEmptyCells = !context.kind.hasAllTiles && rowsIn(block).some((row) => row.includes(''));
  return hasEmptyCells || block.length % heightOf(block.slice(0, 10), context) > 0;
}

/** A grid with a blank line after each row, as a Windows program writes that doubles its returns. */
function doubleSpaced(first: Run, scope: Scope): Run | undefined {
  const filledRows = ({ block }: Run): Block => block.filter(isFilled);
  if (first.block.length === 0 || filledRows(first).length > 1) return undefined;
  const [top] = first.block;
  const height = scope.options.size?.rows ?? (top.cells.length > 2 ? top.cells.length : widthOf(top));
  // A row may have empty rows beside it, or the first row of the next board.
  const isRowAlone = (run: Run): boolean =>
    run.block.length < Math.min(4, height) && filledRows(run).length <= 2;
  if (!isRowAlone(first)) return undefined;
  const second = partAfter(first, scope);
  // A board's second row touches no other board, unless it is also its last.
  if (
    !isRowAlone(second) ||
    (height > 2 && second.block.length > 1) ||
    (second.block.length === 0 && !second.isOpen)
  )
    return undefined;

  const parts = [first];
  let [part, rows] = [second, first.block.length];
  while (part.block.length > 0 && filledRows(part).length <= 2 && rows < 2 * mostHeld) {
    parts.push(part);
    rows += part.block.length;
    part = partAfter(part, scope);
  }
  // At the top and the bottom, an empty row that is not spaced like the rest is no row of a board.
  const ownRows = (end: Run): Block =>
    end.block.some(isFilled) ? filledRows(end) : end === first ? end.block.slice(-1) : end.block.slice(0, 1);
  const last = parts[parts.length - 1];
  return {
    block: parts.flatMap((each) => (each === first || each === last ? ownRows(each) : each.block)),
    next: last.next,
    isOpen: part.isOpen && filledRows(part).length <= 2,
  };
}

/** A board that blank lines have cut apart, when the parts make exactly one. */
function cutApart(first: Run, scope: Scope): Run | undefined {
  const { lines, flow, kind } = scope;
  if (!first.block.some(isFilled)) return undefined;
  const height = heightOf(unboxed(first.block, scope), scope);
  let run = first;
  while (run.block.length < height) {
    const part = partAfter(run, scope, run.block);
    // Several rows and then a blank line are all that a writer who waits will send.
    const isSent = flow === 'paused' && first.next < lines.length;
    if (part.block.length === 0)
      return part.isOpen && !(isSent && run === first) ? { ...run, isOpen: true } : undefined;
    run = { ...part, block: [...run.block, ...part.block] };
  }
  const isPuzzle = (rows: Block): boolean =>
    kind.hasAllTiles?.(rows.flatMap(({ cells }) => cells.map((cell) => cellValue(cell) ?? -1))) ?? false;
  const rows = unboxed(isPlain(run.block, scope) ? run.block.filter(isFilled) : run.block, scope);
  const isOneBoard = rows.length === height && areEven(rowsIn(rows));
  return isOneBoard && (isPuzzle(rows) || !isPuzzle(first.block)) ? run : undefined;
}

/** The rows after the blank lines that end a run. There are none past ten blank lines. */
function partAfter({ next: end }: Run, scope: Scope, earlier?: Block): Run {
  const { lines, flow } = scope;
  let next = end;
  while (next < Math.min(lines.length, end + 10) && lines[next].text === '' && isGap(lines[next], scope))
    next++;
  return next > end && next < lines.length && (lines[next].isRuling || isRow(lines[next], scope))
    ? runFrom(next, scope, earlier)
    : { block: [], next, isOpen: next === lines.length && flow !== 'ended' };
}

/** Settles the lines that can be read only beside the others of their grid. */
function rowsAmong(lines: readonly Line[], block: Block, context: Context): Block {
  // `-- -- --` is no ruling but a row, where other rows write an empty cell so.
  const isDashedRow = ({ isRuling, cells }: Line): boolean =>
    isRuling &&
    cells.length > 1 &&
    cells.every((cell) => cell === cells[0] && /^-+$/.test(cell)) &&
    block.some((line) => line.cells.includes(cells[0]));
  // Where the rows are in brackets or a box, an empty row that is not drawn like them lies outside the boards.
  // Two rows are the pattern, as one may be damaged.
  const filled = block.filter(isFilled);
  const drawn = filled.every((line) => line.isDrawn) ? [...filled.slice(0, 1), ...filled.slice(-1)] : [];
  const rows = [...block, ...lines.filter(isDashedRow)]
    .filter((line) => drawn.length === 0 || isFilled(line) || drawn.some((other) => isDrawnLike(line, other)))
    .sort((a, b) => a.line - b.line);
  const rulings = new Set(
    lines.filter(({ isRuling, whole }) => isRuling && /[|+─-╿]/.test(whole)).map(({ line }) => line),
  );
  // Rulings leave no doubt about the bars.
  return rulings.size > 0
    ? rows.map((row) => ({ ...row, isBoxed: false, isUnderRuling: rulings.has(row.line - 1) }))
    : unboxed(rows, context);
}

function isDrawnLike(line: Line, other: Line): boolean {
  return line.isDrawn && widthOf(line) === widthOf(other) && line.isFramed === other.isFramed;
}

/** `|2|4|` is no box but has an empty cell at each end, where other rows are not boxed or that fits their number or `--size`. */
function unboxed(rows: Block, { options: { size } }: Context): Block {
  const width = rows[0]?.cells.length;
  const isBox =
    rows.every(({ isBoxed, whole }) => isBoxed || !whole.includes('|')) &&
    (size ? width >= size.columns : rows.length !== width + 2) &&
    !(width === 2 && rows.length > 2 && rows.some(({ cells }) => cells.includes('')));
  return isBox
    ? rows
    : rows.map((row) =>
        row.isBoxed ? { ...row, cells: ['', ...row.cells, ''], isBoxed: false, isDrawn: false } : row,
      );
}
