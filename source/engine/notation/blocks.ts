import { cellValue } from './board';
import { type Context, type Draft, usedWidth, writesEmptyCells } from './forms';
import {
  type Block,
  cutBlock,
  endsInWholeBoard,
  heightOf,
  isFilled,
  rowsIn,
  rowsToRelease,
  settledRows,
} from './grids';
import { areEven, isBlank, isCell, type Line } from './lines';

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

type Run = { readonly block: Block; readonly next: number };

/** The most lines that are held back to see how they end. */
export const mostHeld = 2400;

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
  const width = writesEmptyCells([cells], context) && (!kind.hasAllTiles || used < 8) ? used : cells.length;
  if (options.size) return width < options.size.columns * options.size.rows && used <= kind.sides.max;
  if (width < 9 || used === 0) return true;
  // No 3x3 puzzle has tiles past 9, and one of them may be a slip or the line's number.
  return (
    kind.hasAllTiles !== undefined &&
    used <= kind.sides.max &&
    cells.filter((cell) => Number(cell) > 9).length > 1
  );
}

/** The rows that follow each other from `at`, under the `earlier` rows of their board. */
function runFrom(at: number, scope: Scope, earlier: Block = []): Run {
  const { lines } = scope;
  const block: Line[] = [];
  let next = at;
  for (; next < Math.min(lines.length, at + mostHeld); next++) {
    const line = lines[next];
    if (isGap(line, scope)) break;
    if (line.isRuling) continue;
    if (line.rows.length > 1) break;
    if (isBlank(line.cells) && endsInWholeBoard([...earlier, ...block], scope))
      return { block: rowsAmong(lines.slice(at, next)), next: next + 1 };
    if (!isRow(line, scope) && !belongsTo(block, line, scope) && next > at) break;
    block.push(line);
  }
  return { block: rowsAmong(lines.slice(at, next)), next };
}

/** A line that is no row by itself is one in the middle of a board, where leaving it out would shift the rest. */
function belongsTo(block: Block, { cells }: Line, context: Context): boolean {
  if (!block.some(isFilled)) return false;
  const isAsWide = cells.length === block[0].cells.length;
  if (isAsWide && cells.length > 8) return cells.every(isCell);
  if (!isAsWide && !(cells.length === 1 && isCell(cells[0]))) return false;
  const hasEmptyCells = !context.kind.hasAllTiles && block.some((line) => line.cells.includes(''));
  return hasEmptyCells || block.length % heightOf(block.slice(0, 10), context) > 0;
}

/** Some lines can be read only beside the others of their grid. */
function rowsAmong(lines: readonly Line[]): Block {
  // `-- -- --` is no ruling but a row, where other rows write an empty cell so.
  const isDashedRow = ({ cells }: Line): boolean =>
    cells.length > 1 &&
    cells.every((cell) => cell === cells[0] && /^-+$/.test(cell)) &&
    lines.some((line) => !line.isRuling && line.cells.includes(cells[0]));
  const rows = lines.filter((line) => !line.isRuling || isDashedRow(line));

  // `|2|4|` is no box but has an empty cell at each end, where other rows are not boxed or that makes a square.
  const isBox =
    lines.some(({ isRuling, whole }) => isRuling && /[|+─-╿]/.test(whole)) ||
    (rows.every(({ isBoxed, whole }) => isBoxed || !whole.includes('|')) &&
      rows.length !== rows[0]?.cells.length + 2);
  return isBox ? rows : rows.map((row) => (row.isBoxed ? { ...row, cells: ['', ...row.cells, ''] } : row));
}

/** Claims a block of rows once it has ended, or else the boards at its top that cannot wait. */
export function claimGrid(at: number, scope: Scope): Claim | 'wait' {
  const { lines, flow } = scope;
  const { block, next } = runFrom(at, scope);
  const above = at > 0 ? lines[at - 1] : scope.above;
  const goesOn = above !== undefined && isFilled(above) && isRow(above, scope);
  const top = (rows: number): Claim => ({
    next: lines.findIndex(({ line }) => line === block[rows - 1].line) + 1,
    drafts: cutBlock(block.slice(0, rows), goesOn, scope),
  });
  if (next >= at + mostHeld)
    return block.length > 0 ? top(rowsToRelease(block, scope)) : { next, drafts: [] };

  const last = lines[next - 1];
  const mayGoOn =
    next === lines.length && flow !== 'ended' && (last.isRuling || last.line === block.at(-1)?.line);
  if (mayGoOn) {
    const rows = flow === 'paused' ? settledRows(block, scope) : 0;
    return rows > 0 ? top(rows) : 'wait';
  }
  const whole = joinParts({ block, next }, scope);
  return whole === 'wait' ? whole : { next: whole.next, drafts: cutBlock(whole.block, goesOn, scope) };
}

/** Puts together a board that blank lines have cut apart, when the parts make exactly one. */
function joinParts(first: Run, scope: Scope): Run | 'wait' {
  const { lines, flow, kind, options } = scope;
  const isOneRow = first.block.length === 1;
  if (!isOneRow && !first.block.some(isFilled)) return first;
  const height =
    options.size?.rows ?? (isOneRow ? first.block[0].cells.length : heightOf(first.block, scope));

  let { block, next } = first;
  while (block.length < height) {
    const gap = next;
    while (next < Math.min(lines.length, gap + 10) && lines[next].text === '' && isGap(lines[next], scope))
      next++;
    const part =
      next > gap && next < lines.length && isRow(lines[next], scope)
        ? runFrom(next, scope, block)
        : undefined;
    const rows = [...block, ...(part?.block ?? [])];
    // Several rows and then a blank line are all that a writer who waits will send.
    const isSent = flow === 'paused' && (part ? rows.length === height : !isOneRow);
    if ((part?.next ?? next) === lines.length && flow !== 'ended' && rows.length <= height && !isSent)
      return 'wait';
    if (!part) return first;
    const emptyRowsFit = !writesEmptyCells(rowsIn(rows), scope);
    block = rows.filter((line, row) => isFilled(line) || (emptyRowsFit && row < height));
    next = part.next;
  }

  const isPuzzle = (rows: Block): boolean =>
    kind.hasAllTiles?.(
      rowsIn(rows)
        .flat()
        .map((cell) => cellValue(cell) ?? -1),
    ) ?? false;
  const fits = block.length === height && areEven(rowsIn(block));
  return fits && (isOneRow || isPuzzle(block) || !isPuzzle(first.block)) ? { block, next } : first;
}
