/**
 * The 4×4 tiles in three groups. A group's table holds, for each placing of its tiles, how many moves of those
 * tiles it takes to bring them home. No move counts in two tables, so their sum is still a lower bound.
 * A placing is numbered by its tiles' cells, four bits each: two thirds of a table go unused, but a slide
 * changes the number by one addition. Changing any of this needs a new format in storage/table-cache.ts.
 */
export const patterns = [
  { tiles: [1, 5, 6, 9, 10, 13], offset: 0 },
  { tiles: [7, 8, 11, 12, 14, 15], offset: 1 << 24 },
  { tiles: [2, 3, 4], offset: 2 << 24 },
];

const tablesSize = (2 << 24) + (1 << 12);
const placingCount = 2 * (16 * 15 * 14 * 13 * 12 * 11) + 16 * 15 * 14;

// A set of cells is 16 bits.
const allCells = 0xffff;
const notFirstColumn = 0xeeee;
const notLastColumn = 0x7777;
const lastCell = 0x8000;

/** For each placing, the cells where the gap has been, and those where it has just arrived. */
type Gaps = { visited: Uint16Array; arrived: Uint16Array };

export function buildPatternTables(onProgress?: (share: number) => void): Uint8Array {
  const tables = new Uint8Array(tablesSize);
  const gaps = { visited: new Uint16Array(1 << 24), arrived: new Uint16Array(1 << 24) };
  let filled = 0;
  for (const { tiles, offset } of patterns) {
    const table = tables.subarray(offset, offset + 16 ** tiles.length);
    const home = tiles.reduce((placing, tile, slot) => placing | ((tile - 1) << (4 * slot)), 0);
    gaps.visited.fill(0);
    gaps.arrived.fill(0)[home] = lastCell;
    for (let distance = 0, added = 1; added > 0; distance++) {
      added = sweep(table, tiles.length, gaps, distance, parityOf(home) ^ (distance & 1));
      filled += added;
      onProgress?.(filled / placingCount);
    }
  }
  return tables;
}

/**
 * One level of a breadth-first search from the goal; returns how many placings were new. Going through them in
 * order is kinder to the cache than a queue. Each move flips the parity, which tells this level from the next.
 */
function sweep(table: Uint8Array, tileCount: number, gaps: Gaps, distance: number, parity: number): number {
  const { visited, arrived } = gaps;
  let added = 0;
  for (let placing = 0; placing < table.length; placing++) {
    if (arrived[placing] === 0 || parityOf(placing) !== parity) continue;
    const fresh = arrived[placing] & ~visited[placing];
    arrived[placing] = 0;
    if (fresh === 0) continue;
    if (visited[placing] === 0) {
      table[placing] = distance;
      added++;
    }

    let free = allCells;
    for (let shift = 0; shift < 4 * tileCount; shift += 4) free ^= 1 << ((placing >> shift) & 15);
    const region = flood(fresh, free);
    visited[placing] |= region;

    for (let shift = 0; shift < 4 * tileCount; shift += 4) {
      const cell = 1 << ((placing >> shift) & 15);
      if (((cell & notLastColumn) << 1) & region) arrived[placing + (1 << shift)] |= cell;
      if (((cell & notFirstColumn) >> 1) & region) arrived[placing - (1 << shift)] |= cell;
      if ((cell << 4) & region) arrived[placing + (4 << shift)] |= cell;
      if ((cell >> 4) & region) arrived[placing - (4 << shift)] |= cell;
    }
  }
  return added;
}

/** Everywhere the gap can go for nothing, by moving only the tiles of other groups. */
function flood(start: number, free: number): number {
  let region = 0;
  for (let grown = start; grown !== region;) {
    region = grown;
    const sideways = ((region & notLastColumn) << 1) | ((region & notFirstColumn) >> 1);
    grown = (region | sideways | (region << 4) | (region >> 4)) & free;
  }
  return region;
}

/** Whether the tiles' rows and columns add up to an odd number: the lowest bits of each, folded together. */
function parityOf(placing: number): number {
  let bits = placing ^ (placing >> 16);
  bits ^= bits >> 8;
  bits ^= bits >> 4;
  return (bits ^ (bits >> 2)) & 1;
}
