import { type Board, type Direction, directions, square } from '../../../engine/board';
import type { Spent } from '../../../engine/coach';
import { type ExactSearch, type Finding, neighboursFor, pollInterval } from './search';
import { patterns } from './pattern-tables';

const neighbours = neighboursFor(square(4));
const mirroredCells = Uint8Array.from({ length: 16 }, (_, cell) => 4 * (cell % 4) + (cell >> 2));
const mirroredTiles = Uint8Array.of(0, ...mirroredCells.slice(0, -1).map((cell) => cell + 1));

/** By tile: its pattern, and where its cell sits in the number of that pattern's placing. */
const patternOf = new Uint8Array(16);
const shiftOf = new Uint8Array(16);
for (const [pattern, { tiles }] of patterns.entries()) {
  for (const [slot, tile] of tiles.entries()) {
    patternOf[tile] = pattern;
    shiftOf[tile] = 4 * slot;
  }
}

/**
 * Depth-first search for 4×4 boards, pruned by the pattern tables. A board and its mirror image in the main
 * diagonal need equally many moves, so the same tables give a second bound.
 */
export class PatternSearch implements ExactSearch {
  private readonly tables: Uint8Array;
  private readonly cells = new Uint8Array(16);
  /** Where each pattern's present placing is in the tables. */
  private readonly entries = new Int32Array(patterns.length);
  private readonly mirrorEntries = new Int32Array(patterns.length);
  private untilPoll = pollInterval;

  constructor(tables: Uint8Array) {
    this.tables = tables;
  }

  lowerBound(board: Board): number {
    return Math.max(...this.load(board));
  }

  routeWithin(board: Board, limit: number, spent: Spent): Finding {
    const [needed, mirrorNeeded] = this.load(board);
    if (Math.max(needed, mirrorNeeded) > limit) return 'none';
    return this.descend(board.cells.indexOf(0), -1, limit, needed, mirrorNeeded, spent) ?? 'none';
  }

  /** Makes this the board to search, and returns the bounds for it and for its mirror image. */
  private load(board: Board): number[] {
    const { cells, entries, mirrorEntries, tables } = this;
    cells.set(board.cells);
    for (const [pattern, { offset }] of patterns.entries())
      entries[pattern] = mirrorEntries[pattern] = offset;
    for (const [cell, tile] of board.cells.entries()) {
      if (tile === 0) continue;
      const twin = mirroredTiles[tile];
      entries[patternOf[tile]] += cell << shiftOf[tile];
      mirrorEntries[patternOf[twin]] += mirroredCells[cell] << shiftOf[twin];
    }
    return [entries, mirrorEntries].map((view) => view.reduce((sum, entry) => sum + tables[entry], 0));
  }

  private descend(
    gap: number,
    lastGap: number,
    left: number,
    needed: number,
    mirrorNeeded: number,
    spent: Spent,
  ): Direction[] | 'stopped' | undefined {
    if (needed === 0) return [];
    if (--this.untilPoll === 0) {
      this.untilPoll = pollInterval;
      if (spent() >= 1) return 'stopped';
    }
    const { cells, entries, mirrorEntries, tables } = this;
    for (let move = 0; move < 4; move++) {
      const from = neighbours[4 * gap + move];
      if (from < 0 || from === lastGap) continue;

      const tile = cells[from];
      const entry = entries[patternOf[tile]];
      const nextEntry = entry + ((gap - from) << shiftOf[tile]);
      const neededNext = needed - tables[entry] + tables[nextEntry];
      if (neededNext >= left) continue;

      const twin = mirroredTiles[tile];
      const mirrorEntry = mirrorEntries[patternOf[twin]];
      const nextMirrorEntry = mirrorEntry + ((mirroredCells[gap] - mirroredCells[from]) << shiftOf[twin]);
      const mirrorNeededNext = mirrorNeeded - tables[mirrorEntry] + tables[nextMirrorEntry];
      if (mirrorNeededNext >= left) continue;

      cells[gap] = tile;
      entries[patternOf[tile]] = nextEntry;
      mirrorEntries[patternOf[twin]] = nextMirrorEntry;
      const rest = this.descend(from, gap, left - 1, neededNext, mirrorNeededNext, spent);
      if (rest !== undefined) return rest === 'stopped' ? rest : [directions[move], ...rest];
      cells[from] = tile;
      entries[patternOf[tile]] = entry;
      mirrorEntries[patternOf[twin]] = mirrorEntry;
    }
    return undefined;
  }
}
