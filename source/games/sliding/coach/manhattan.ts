import { type Board, directions, placeOf } from '../../../engine/board';
import type { Spent } from '../../../engine/coach';
import { type ExactSearch, type Finding, neighboursFor, pollInterval } from './search';

/** The rows of a board, or its columns. */
type Lines = {
  /** From a line's first cell to that of the next line, and from a cell to the next in its line. */
  readonly stride: number;
  readonly pitch: number;
  readonly length: number;
  readonly lineOf: Uint8Array;
  readonly homeLine: Int8Array;
  /** At `128 * line + tile`: a bit for the tile's place in that line, or 0 if it belongs in another. */
  readonly homeBits: Uint16Array;
};

/**
 * Manhattan distance with linear conflicts: each tile must walk to its place, and of two that stand the wrong
 * way round in the row or column where both belong, one must step out and back. It never guesses too high.
 */
export class Manhattan {
  private readonly rows: Lines;
  private readonly columns: Lines;

  constructor(goal: Board) {
    this.rows = linesOf(goal, 'row');
    this.columns = linesOf(goal, 'column');
  }

  of(board: Board): number {
    const cells = new Uint8Array(board.cells);
    let sum = 0;
    for (const lines of [this.rows, this.columns]) {
      for (const [cell, tile] of board.cells.entries())
        if (tile) sum += Math.abs(lines.lineOf[cell] - lines.homeLine[tile]);
      for (let line = 0; line < cells.length / lines.length; line++)
        sum += 2 * conflicts(lines, line, cells, 0);
    }
    return sum;
  }

  /** What sliding the tile at `from` into the gap would add, for the board that starts at `cells[start]`. */
  change(cells: Uint8Array, start: number, from: number, gap: number): number {
    const lines = from - gap === 1 || gap - from === 1 ? this.columns : this.rows;
    const tile = cells[start + from];
    const home = lines.homeLine[tile];
    const before = Math.abs(lines.lineOf[from] - home);
    const after = Math.abs(lines.lineOf[gap] - home);
    // Conflicts change only when a tile enters or leaves the line where it belongs.
    if (before > 0 && after > 0) return after - before;

    const cell = start + (before === 0 ? from : gap);
    const kept = cells[cell];
    const conflictsBefore = conflicts(lines, home, cells, start);
    cells[cell] ^= tile;
    const conflictsAfter = conflicts(lines, home, cells, start);
    cells[cell] = kept;
    return after - before + 2 * (conflictsAfter - conflictsBefore);
  }
}

function linesOf(goal: Board, kind: 'row' | 'column'): Lines {
  const { columns, rows, cells } = goal;
  const lineOf = new Uint8Array(cells.length);
  const homeLine = new Int8Array(cells.length);
  const homeBits = new Uint16Array(128 * Math.max(columns, rows));
  for (const [cell, tile] of cells.entries()) {
    const { column, row } = placeOf(cell, goal);
    const [line, place] = kind === 'row' ? [row, column] : [column, row];
    lineOf[cell] = homeLine[tile] = line;
    if (tile) homeBits[128 * line + tile] = 1 << place;
  }
  const [stride, pitch, length] = kind === 'row' ? [columns, 1, columns] : [1, columns, rows];
  return { stride, pitch, length, lineOf, homeLine, homeBits };
}

/** How many of a line's own tiles must leave it for the rest to be in order. This is patience sorting, on bits. */
function conflicts(lines: Lines, line: number, cells: Uint8Array, start: number): number {
  const { stride, pitch, length, homeBits } = lines;
  let piles = 0;
  let count = 0;
  for (let left = length, cell = start + line * stride; left > 0; left--, cell += pitch) {
    const bit = homeBits[128 * line + cells[cell]];
    const higher = piles & -bit;
    piles ^= bit | (higher & -higher);
    // One if there is any higher, without a branch that the processor cannot predict.
    count += -higher >>> 31;
  }
  return count;
}

/** Depth-first search that needs no tables, for any size of board and any goal. */
export function manhattanSearch(goal: Board): ExactSearch {
  const manhattan = new Manhattan(goal);
  const neighbours = neighboursFor(goal);
  const cells = new Uint8Array(goal.cells.length);
  let expanded = 0;

  function descend(gap: number, lastGap: number, left: number, need: number, spent: Spent): Finding {
    if (need === 0) return [];
    if (++expanded % pollInterval === 0 && spent() >= 1) return 'stopped';
    for (let move = 0; move < 4; move++) {
      const from = neighbours[4 * gap + move];
      if (from < 0 || from === lastGap) continue;
      const nextNeed = need + manhattan.change(cells, 0, from, gap);
      if (nextNeed >= left) continue;

      cells[gap] = cells[from];
      cells[from] = 0;
      const rest = descend(from, gap, left - 1, nextNeed, spent);
      if (rest !== 'none') return rest === 'stopped' ? rest : [directions[move], ...rest];
      cells[from] = cells[gap];
      cells[gap] = 0;
    }
    return 'none';
  }

  return {
    lowerBound: (board) => manhattan.of(board),
    routeWithin(board, limit, spent) {
      const need = manhattan.of(board);
      cells.set(board.cells);
      return need > limit ? 'none' : descend(board.cells.indexOf(0), -1, limit, need, spent);
    },
  };
}
