import { type Claim, claimGrid, isGap, isRow, mostHeld, type Scope } from './blocks';
import { claimLine, type Context, draftOfList, refusal } from './forms';
import { isFilled } from './grids';
import { isCell, type Line, readLine, rowEnd, usedWidth, widthOf } from './lines';

/** Claims the lines from `at` on, asks to see more of them, or gives nothing if they are not its own. */
type Layout = (at: number, scope: Scope) => Claim | 'wait' | undefined;

/** JSON, or any other brackets, over several lines. */
const brackets: Layout = (at, scope) => {
  const { lines, flow } = scope;
  const { whole, rows, line } = lines[at];
  if (!/^\s*[[({]/.test(whole)) return undefined;
  // A whole board that lacks its last bracket must not wait for it.
  const goesOn = /[,:[{]\s*$/.test(whole.slice(-9)) || (rows.length < 2 && rows.flat().length <= 10);
  if (!goesOn) return undefined;

  let depth = 0;
  for (let end = at; end < lines.length; end++) {
    depth += lines[end].whole.replace(/[^[({]/g, '').length - lines[end].whole.replace(/[^\])}]/g, '').length;
    if (depth > 6 || end > at + mostHeld) return undefined;
    if (depth > 0) continue;
    const joined = end > at ? joinLines(lines.slice(at, end + 1), scope) : undefined;
    return joined && { next: end + 1, drafts: claimLine(joined, scope) ?? [draftOfList(joined, scope)] };
  }
  if (flow !== 'ended') return 'wait';
  if (rows.flat().length > 4 || (rows.length > 0 && lines.findLastIndex(({ text }) => text !== '') > at))
    return undefined;
  return { next: lines.length, drafts: [refusal(line, 'the bracket on this line is never closed')] };
};

/** Joins an object or one board. A list of boards, or a grid in one pair of brackets, is read line by line. */
function joinLines(lines: readonly Line[], context: Context): Line | undefined {
  const isObject = lines.some(({ whole }) => /"\s*:/.test(whole));
  const text = lines
    .map(({ whole }) => (isObject ? whole : whole.replace(/# .*/, '')).trim())
    .join('\n')
    .replace(/,?\n(?=[\])}])|(?<=[[({])\n/g, '')
    .replaceAll('\n', ' ');
  const joined = readLine(text, lines[0].line, context.kind);
  if (!joined || isObject) return text.startsWith('{') ? joined : undefined;
  if (rowEnd.test(text) || /([[({] *){3}/.test(text)) return undefined;
  const isOneBoard = /^([[({] *){2}/.test(text)
    ? joined.rows.some((cells) => isRow({ ...joined, cells, rows: [cells] }, context))
    : !/[\w.] +[\w.]/.test(text);
  return isOneBoard ? joined : undefined;
}

const blankLine: Layout = (at, scope) =>
  isGap(scope.lines[at], scope) ? { next: at + 1, drafts: [] } : undefined;

const wholeLine: Layout = (at, scope) => {
  const line = scope.lines[at];
  const drafts = line.isRuling ? undefined : claimLine(line, scope);
  return drafts && { next: at + 1, drafts };
};

/** A number above a board of that side. */
const sideLine: Layout = (at, scope) => {
  const { lines, flow } = scope;
  if (!/^\d\d?$/.test(lines[at].text) || lines[at].cells.length > 1) return undefined;
  const below = lines.slice(at + 1, at + 4).find((line) => !isGap(line, scope) && !line.isRuling);
  if (!below && flow !== 'ended' && at + 4 > lines.length) return 'wait';
  const side = Number(lines[at].text);
  return [side, side ** 2].includes(below?.rows.flat().length ?? -1)
    ? { next: at + 1, drafts: [] }
    : undefined;
};

/** Four cells are a row of a grid, unless they are all that there is. */
const fourCells: Layout = (at, scope) => {
  const { lines, flow, isFirst } = scope;
  const { cells } = lines[at];
  if (
    !isFirst ||
    flow !== 'ended' ||
    cells.length !== 4 ||
    !cells.every((cell) => cell !== '' && isCell(cell))
  )
    return undefined;
  const isAlone = lines.every((line, index) => index === at || isGap(line, scope));
  return isAlone ? { next: at + 1, drafts: [draftOfList(lines[at], scope)] } : undefined;
};

/** A row on each line. A first row that could be a whole 3x3 board is told by the lines below it. */
const grid: Layout = (at, scope) => {
  const { lines, kind, options, flow } = scope;
  const { max } = kind.sides;
  const first = lines[at];
  if (first.isRuling) return claimGrid(at, scope);
  // An empty row of nine cells may be the top of a board, or a space above lines that are a board each.
  const isEmptyTop = !isFilled(first) && widthOf(first) > 8 && !options.size;
  if (!isEmptyTop && isRow(first, scope)) return claimGrid(at, scope);
  if (!isEmptyTop && !first.isBoardShaped) return undefined;
  const fits = (line: Line): boolean => widthOf(line) === widthOf(first) && usedWidth([line.cells]) <= max;
  const most = options.size ? max : mostHeld;
  let [next, rows] = [at, 0];
  for (; next < lines.length && rows < most && (lines[next].isRuling || fits(lines[next])); next++) {
    if (lines[next].isRuling || rows++ >= max || isEmptyTop) continue;
    if (rows > 1 && isRow(lines[next], scope)) return claimGrid(at, scope);
    // A puzzle's small tiles cannot fill two rows.
    if (rows > 1 && kind.hasAllTiles) return undefined;
  }
  if (next === lines.length && rows < most && flow === 'coming') return 'wait';
  const areRows = lines.slice(at, next).every((line) => line.isRuling || isRow(line, scope));
  if (rows < max || options.size || areRows) return isEmptyTop ? claimGrid(at, scope) : undefined;
  const doubt = `these ${rows} lines are a board each, or rows of ${max}x${max} with a separator after each`;
  return { next, drafts: [refusal(first.line, `${doubt}; say which with --size`)] };
};

const flatList: Layout = (at, scope) =>
  scope.lines[at].isBoardShaped ? { next: at + 1, drafts: [draftOfList(scope.lines[at], scope)] } : undefined;

const layouts = [brackets, blankLine, wholeLine, sideLine, fourCells, grid, flatList];

/** The first layout to claim the lines keeps them, whether or not they hold a good board. The rest is text. */
export function claimAt(at: number, scope: Scope): Claim | 'wait' | undefined {
  for (const layout of layouts) {
    const claim = layout(at, scope);
    if (claim) return claim;
  }
  return undefined;
}
