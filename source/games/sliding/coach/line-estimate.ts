import { type Board, sideOf } from '../../../engine/board';

const detoursBySide: (Uint8Array | undefined)[] = [];

/**
 * Manhattan distance with linear conflicts: each tile must walk to its place, and of two that stand the wrong
 * way round in the row or column where both belong, one must step out and back. It never guesses too high.
 */
export class LineEstimate {
  private readonly side: number;
  private readonly rowOf: Uint8Array;
  private readonly columnOf: Uint8Array;
  /** By tile. The gap belongs to no line. */
  private readonly homeRow: Int8Array;
  private readonly homeColumn: Int8Array;
  private readonly detours: Uint8Array;

  constructor(goal: Board) {
    const side = Math.trunc(sideOf(goal));
    this.side = side;
    this.rowOf = new Uint8Array(goal.map((_, cell) => Math.floor(cell / side)));
    this.columnOf = new Uint8Array(goal.map((_, cell) => cell % side));
    this.homeRow = new Int8Array(goal.map((_, tile) => (tile ? this.rowOf[goal.indexOf(tile)] : -1)));
    this.homeColumn = new Int8Array(goal.map((_, tile) => (tile ? this.columnOf[goal.indexOf(tile)] : -1)));
    this.detours = detoursBySide[side] ??= listDetours(side);
  }

  of(board: Board): number {
    const { side, rowOf, columnOf, homeRow, homeColumn } = this;
    const cells = new Uint8Array(board);
    let sum = 0;
    for (const [cell, tile] of board.entries()) {
      if (tile) sum += Math.abs(rowOf[cell] - homeRow[tile]) + Math.abs(columnOf[cell] - homeColumn[tile]);
    }
    for (let line = 0; line < side; line++) {
      sum += this.detours[this.lineKey(cells, line * side, 1, line, homeRow, homeColumn)];
      sum += this.detours[this.lineKey(cells, line, side, line, homeColumn, homeRow)];
    }
    return sum;
  }

  /** What sliding the tile at `from` into the gap would add, for the board that starts at `cells[start]`. */
  change(cells: Uint8Array, start: number, from: number, gap: number): number {
    const { side, rowOf, columnOf, homeRow, homeColumn } = this;
    const tile = cells[start + from];
    const isVertical = columnOf[from] === columnOf[gap];
    const lineOf = isVertical ? rowOf : columnOf;
    const homeLine = isVertical ? homeRow : homeColumn;
    const home = homeLine[tile];
    const walk = Math.abs(lineOf[gap] - home) - Math.abs(lineOf[from] - home);
    // Conflicts change only when a tile enters or leaves the line where it belongs.
    if (home !== lineOf[from] && home !== lineOf[gap]) return walk;

    const homePlace = isVertical ? homeColumn : homeRow;
    const first = start + (isVertical ? home * side : home);
    const key = this.lineKey(cells, first, isVertical ? 1 : side, home, homeLine, homePlace);
    const digit = (homePlace[tile] + 1) << (3 * (isVertical ? columnOf : rowOf)[from]);
    return walk + this.detours[key ^ digit] - this.detours[key];
  }

  /** Three bits a cell: 0 for a tile of another line, or else its place in this one, counted from 1. */
  private lineKey(
    cells: Uint8Array,
    first: number,
    step: number,
    line: number,
    homeLine: Int8Array,
    homePlace: Int8Array,
  ): number {
    let key = 0;
    for (let place = 0; place < this.side; place++) {
      const tile = cells[first + place * step];
      // Multiplying spares the processor a branch that it cannot predict.
      key |= (Number(homeLine[tile] === line) * (homePlace[tile] + 1)) << (3 * place);
    }
    return key;
  }
}

/** For each line key, two moves for every tile outside the longest sequence that is already in order. */
function listDetours(side: number): Uint8Array {
  const detours = new Uint8Array(8 ** side);
  // `endings[n]` is the lowest digit that ends a rising sequence of n + 1.
  function extend(key: number, place: number, used: number, count: number, endings: number[]): void {
    detours[key] = 2 * (count - endings.length);
    if (place === side) return;
    extend(key, place + 1, used, count, endings);
    for (let digit = 1; digit <= side; digit++) {
      if (used & (1 << digit)) continue;
      const lower = endings.filter((ending) => ending < digit).length;
      const next = endings.toSpliced(lower, 1, digit);
      extend(key | (digit << (3 * place)), place + 1, used | (1 << digit), count + 1, next);
    }
  }
  extend(0, 0, 0, 0, []);
  return detours;
}
