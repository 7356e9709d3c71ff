import { type Board, directions, directionsIn } from '../../../engine/board';
import type { Spent } from '../../../engine/coach';
import { type ExactSearch, type Finding, neighboursFor, pollInterval } from './search';
import { offsetsOf, type Patterns } from './pattern-tables';

/**
 * By the last six moves, two bits each. Six moves round a 2×2 block lead to the same board either way round, so the
 * way that starts up or down need not be searched. That saves a seventh of the search.
 */
const isDuplicate = new Uint8Array(1 << 12);
for (const way of ['ULDRUL', 'URDLUR', 'DLURDL', 'DRULDR'])
  isDuplicate[directionsIn(way).reduce((trail, move) => 4 * trail + directions.indexOf(move), 0)] = 1;

/**
 * Depth-first search pruned by pattern tables. Where the goal is its own mirror image in the main diagonal, a board
 * and its mirror image need equally many moves, so the same tables give a second bound. As closures it is 15% slower.
 */
export class PatternSearch implements ExactSearch {
  private readonly tables: Uint8Array;
  private readonly offsets: number[];
  private readonly neighbours: Int8Array;
  /** These change nothing where there is no mirror image. */
  private readonly mirroredCells = new Uint8Array(16);
  private readonly mirroredTiles = new Uint8Array(16);
  /** By tile: its group, and where its cell sits in the number of that group's placing. */
  private readonly groupOf = new Uint8Array(16);
  private readonly shiftOf = new Uint8Array(16);

  private readonly cells = new Uint8Array(16);
  /** Where each group's present placing is in the tables. */
  private readonly entries: Int32Array;
  private readonly mirrorEntries: Int32Array;
  private expanded = 0;

  constructor(patterns: Patterns, tables: Uint8Array) {
    const { goal, groups } = patterns;
    const { columns, rows, cells } = goal;
    this.tables = tables;
    this.offsets = offsetsOf(patterns).slice(0, -1);
    this.neighbours = neighboursFor(goal);
    this.entries = new Int32Array(groups.length);
    this.mirrorEntries = new Int32Array(groups.length);
    for (const [group, tiles] of groups.entries()) {
      for (const [slot, tile] of tiles.entries())
        [this.groupOf[tile], this.shiftOf[tile]] = [group, 4 * slot];
    }
    const hasMirror = columns === rows && cells.indexOf(0) % (columns + 1) === 0;
    for (const [cell, tile] of cells.entries()) {
      this.mirroredCells[cell] = hasMirror ? columns * (cell % columns) + Math.floor(cell / columns) : cell;
      this.mirroredTiles[tile] = cells[this.mirroredCells[cell]];
    }
  }

  lowerBound(board: Board): number {
    return Math.max(...this.load(board));
  }

  routeWithin(board: Board, limit: number, spent: Spent): Finding {
    const [needed, mirrorNeeded] = this.load(board);
    if (Math.max(needed, mirrorNeeded) > limit) return 'none';
    return this.descend(board.cells.indexOf(0), -1, 0, limit, needed, mirrorNeeded, spent);
  }

  /** Makes this the board to search, and returns the bounds for it and for its mirror image. */
  private load(board: Board): number[] {
    const { groupOf, shiftOf, mirroredCells, mirroredTiles } = this;
    const { cells, entries, mirrorEntries, tables } = this;
    cells.set(board.cells);
    entries.set(this.offsets);
    mirrorEntries.set(this.offsets);
    for (const [cell, tile] of board.cells.entries()) {
      if (tile === 0) continue;
      const twin = mirroredTiles[tile];
      entries[groupOf[tile]] += cell << shiftOf[tile];
      mirrorEntries[groupOf[twin]] += mirroredCells[cell] << shiftOf[twin];
    }
    return [entries, mirrorEntries].map((view) => view.reduce((sum, entry) => sum + tables[entry], 0));
  }

  private descend(
    gap: number,
    lastGap: number,
    trail: number,
    left: number,
    needed: number,
    mirrorNeeded: number,
    spent: Spent,
  ): Finding {
    if (needed === 0) return [];
    if (++this.expanded % pollInterval === 0 && spent() >= 1) return 'stopped';
    const { groupOf, shiftOf, mirroredCells, mirroredTiles } = this;
    const { cells, entries, mirrorEntries, tables, neighbours } = this;
    for (let move = 0; move < 4; move++) {
      const from = neighbours[4 * gap + move];
      const nextTrail = (4 * trail + move) & 0xfff;
      if (from < 0 || from === lastGap || isDuplicate[nextTrail]) continue;

      const tile = cells[from];
      const entry = entries[groupOf[tile]];
      const nextEntry = entry + ((gap - from) << shiftOf[tile]);
      const neededNext = needed - tables[entry] + tables[nextEntry];
      if (neededNext >= left) continue;

      const twin = mirroredTiles[tile];
      const mirrorEntry = mirrorEntries[groupOf[twin]];
      const nextMirrorEntry = mirrorEntry + ((mirroredCells[gap] - mirroredCells[from]) << shiftOf[twin]);
      const mirrorNeededNext = mirrorNeeded - tables[mirrorEntry] + tables[nextMirrorEntry];
      if (mirrorNeededNext >= left) continue;

      cells[gap] = tile;
      entries[groupOf[tile]] = nextEntry;
      mirrorEntries[groupOf[twin]] = nextMirrorEntry;
      const rest = this.descend(from, gap, nextTrail, left - 1, neededNext, mirrorNeededNext, spent);
      if (rest !== 'none') return rest === 'stopped' ? rest : [directions[move], ...rest];
      cells[from] = tile;
      entries[groupOf[tile]] = entry;
      mirrorEntries[groupOf[twin]] = mirrorEntry;
    }
    return 'none';
  }
}
