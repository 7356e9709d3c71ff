import { type Board, placeOf, square } from '../../../engine/board';
import type { Spent } from '../../../engine/coach';
import { solvedBoard } from '../tiles';

/**
 * The tiles of a board of up to 16 cells, in groups. A group's table holds, for each placing of its tiles, how many
 * moves of those tiles it takes to bring them home. No move counts in two tables, so their sum is still a lower
 * bound. A placing is numbered by its tiles' cells, four bits each: most of a table goes unused, but a slide changes
 * the number by one addition. The tables lie end to end in one buffer.
 */
export type Patterns = { readonly goal: Board; readonly groups: readonly (readonly number[])[] };

/** These tables take long enough to be worth caching. Changing their contents needs a new name. */
export const cachedPatterns = {
  name: 'pattern-tables-1',
  goal: solvedBoard(square(4)),
  groups: [
    [1, 5, 6, 9, 10, 13],
    [7, 8, 11, 12, 14, 15],
    [2, 3, 4],
  ],
};

/** Those of `cachedPatterns`, if they could be had in time. */
export type Tables = Uint8Array | undefined;

/** Groups whose tables are quick to build: `size` neighbours each, taken along the board's length. */
export function smallPatterns(goal: Board, size: number): Patterns {
  const along = (tile: number): number =>
    placeOf(goal.cells.indexOf(tile), goal)[goal.columns > goal.rows ? 'column' : 'row'];
  const tiles = goal.cells.filter((tile) => tile > 0).sort((a, b) => along(a) - along(b));
  const groups: number[][] = [];
  while (tiles.length > 0) groups.push(tiles.splice(0, size));
  return { goal, groups };
}

/** Where each group's table starts, and last where they end. */
export function offsetsOf({ groups }: Patterns): number[] {
  const offsets = [0];
  for (const [group, tiles] of groups.entries()) offsets.push(offsets[group] + 16 ** tiles.length);
  return offsets;
}

type Watch = { spent?: Spent; onProgress?: (share: number) => void };
type Built = { tables: Uint8Array; isComplete: boolean };

/** Fills each table by a breadth-first search from the goal. The tables are of no use unless they are complete. */
export function buildPatternTables(patterns: Patterns, { spent, onProgress }: Watch = {}): Built {
  const { goal, groups } = patterns;
  const grid = gridOf(goal);
  const offsets = offsetsOf(patterns);
  const tables = new Uint8Array(offsets[groups.length]);
  const largest = 16 ** Math.max(...groups.map((tiles) => tiles.length));
  // For each placing, the cells where the gap has been, and where it arrives on this level and on the next. Each
  // move flips a placing's parity, so within a level the lowest bit of its number says nothing new and is left out.
  const visited = new Uint16Array(largest);
  let [arrived, arriving] = [new Uint16Array(largest / 2), new Uint16Array(largest / 2)];
  const placingCount = groups.reduce(
    (sum, tiles) => sum + tiles.reduce((ways, _, slot) => ways * (goal.cells.length - slot), 1),
    0,
  );
  let filled = 0;

  /** One level, in the order of the placings, which is kinder to the cache than a queue. False if it was empty. */
  function sweep(table: Uint8Array, tileCount: number, distance: number, parity: number): boolean {
    const pairs = new Int32Array(arrived.buffer, 0, table.length / 4);
    let isOpen = false;
    for (let pair = 0; pair < pairs.length; pair += 4) {
      // Most of a level is empty, so it pays to look at eight placings at once.
      if ((pairs[pair] | pairs[pair + 1] | pairs[pair + 2] | pairs[pair + 3]) === 0) continue;
      for (let half = 2 * pair; half < 2 * pair + 8; half++) {
        const placing = (half << 1) | (parityOf(half << 1, grid) ^ parity);
        const fresh = arrived[half] & ~visited[placing];
        if (fresh === 0) continue;
        if (visited[placing] === 0) {
          table[placing] = distance;
          filled++;
        }
        visited[placing] |= expand(placing, tileCount, grid, fresh, arriving);
        isOpen = true;
      }
    }
    [arrived, arriving] = [arriving, arrived.fill(0, 0, table.length / 2)];
    return isOpen;
  }

  for (const [group, tiles] of groups.entries()) {
    const table = tables.subarray(offsets[group], offsets[group + 1]);
    const home = tiles.reduce((placing, tile, slot) => placing | (goal.cells.indexOf(tile) << (4 * slot)), 0);
    visited.fill(0, 0, table.length);
    arrived[home >> 1] = 1 << goal.cells.indexOf(0);
    for (let distance = 0, isOpen = true; isOpen; distance++) {
      if (spent && spent() >= 1) return { tables, isComplete: false };
      isOpen = sweep(table, tiles.length, distance, parityOf(home, grid) ^ (distance & 1));
      onProgress?.(filled / placingCount);
    }
  }
  return { tables, isComplete: true };
}

/** A set of cells is 16 bits. `parities` tells, for three tiles of a placing, if their rows and columns sum to odd. */
type Grid = Record<'columns' | 'allCells' | 'notFirstColumn' | 'notLastColumn', number> & {
  parities: Uint8Array;
};

function gridOf({ columns, cells }: Board): Grid {
  const setOf = (has: (column: number) => boolean): number =>
    cells.reduce((set, _, cell) => set | (Number(has(cell % columns)) << cell), 0);
  const sumAt = (cell: number): number => Math.floor(cell / columns) + (cell % columns);
  return {
    columns,
    allCells: setOf(() => true),
    notFirstColumn: setOf((column) => column > 0),
    notLastColumn: setOf((column) => column < columns - 1),
    parities: new Uint8Array(1 << 12).map(
      (_, bits) => (sumAt(bits & 15) + sumAt((bits >> 4) & 15) + sumAt(bits >> 8)) & 1,
    ),
  };
}

function parityOf(placing: number, { parities }: Grid): number {
  return parities[placing & 0xfff] ^ parities[placing >> 12];
}

/** Slides each tile that the gap can get to from `gaps`, and returns the cells that the gap reached. */
function expand(placing: number, tileCount: number, grid: Grid, gaps: number, arriving: Uint16Array): number {
  const { columns, notFirstColumn, notLastColumn } = grid;
  const allHalves = arriving.length - 1;
  let free = grid.allCells;
  for (let shift = 0; shift < 4 * tileCount; shift += 4) free ^= 1 << ((placing >> shift) & 15);
  // The gap goes through the tiles of other groups for nothing.
  let region = 0;
  for (let grown = gaps; grown !== region;) {
    region = grown;
    const sideways = ((region & notLastColumn) << 1) | ((region & notFirstColumn) >> 1);
    grown = (region | sideways | (region << columns) | (region >> columns)) & free;
  }
  const mayGoLeft = (region << 1) & notFirstColumn;
  const mayGoRight = (region >> 1) & notLastColumn;
  for (let shift = 0; shift < 4 * tileCount; shift += 4) {
    const cell = 1 << ((placing >> shift) & 15);
    // A blocked slide writes no bits, which is quicker than a branch that cannot be predicted.
    arriving[((placing - (1 << shift)) >> 1) & allHalves] |= cell & mayGoLeft;
    arriving[((placing + (1 << shift)) >> 1) & allHalves] |= cell & mayGoRight;
    arriving[((placing - (columns << shift)) >> 1) & allHalves] |= cell & (region << columns);
    arriving[((placing + (columns << shift)) >> 1) & allHalves] |= cell & (region >> columns);
  }
  return region;
}
