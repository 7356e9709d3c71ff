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

const allPlacings = 0xffffff;
const tablesSize = (2 << 24) + (1 << 12);
const placingCount = 2 * (16 * 15 * 14 * 13 * 12 * 11) + 16 * 15 * 14;

// A set of cells is 16 bits.
const allCells = 0xffff;
const notFirstColumn = 0xeeee;
const notLastColumn = 0x7777;
const lastCell = 0x8000;

/**
 * For each placing, the cells where the gap has been, and where it arrives on this level and on the next. Each move
 * flips a placing's parity, so within a level the lowest bit of its number says nothing new and is left out.
 */
type Gaps = { visited: Uint16Array; arrived: Uint16Array; arriving: Uint16Array };

export function buildPatternTables(onProgress?: (share: number) => void): Uint8Array {
  const tables = new Uint8Array(tablesSize);
  const visited = new Uint16Array(1 << 24);
  let [arrived, arriving] = [new Uint16Array(1 << 23), new Uint16Array(1 << 23)];
  let filled = 0;
  for (const { tiles, offset } of patterns) {
    const table = tables.subarray(offset, offset + 16 ** tiles.length);
    const home = tiles.reduce((placing, tile, slot) => placing | ((tile - 1) << (4 * slot)), 0);
    visited.fill(0);
    arrived.fill(0)[home >> 1] = lastCell;
    for (let distance = 0, added = 1; added > 0; distance++) {
      const parity = parityOf(home) ^ (distance & 1);
      added = sweep(table, tiles.length, { visited, arrived, arriving }, distance, parity);
      [arrived, arriving] = [arriving, arrived.fill(0)];
      filled += added;
      onProgress?.(filled / placingCount);
    }
  }
  return tables;
}

/**
 * One level of a breadth-first search from the goal; returns how many placings were new. Going through them in
 * order is kinder to the cache than a queue.
 */
function sweep(table: Uint8Array, tileCount: number, gaps: Gaps, distance: number, parity: number): number {
  const { visited, arrived, arriving } = gaps;
  const pairs = new Int32Array(arrived.buffer, 0, table.length / 4);
  let added = 0;
  for (let pair = 0; pair < pairs.length; pair += 4) {
    // Most of a level is empty, so it pays to look at eight placings at once.
    if ((pairs[pair] | pairs[pair + 1] | pairs[pair + 2] | pairs[pair + 3]) === 0) continue;
    for (let half = 2 * pair; half < 2 * pair + 8; half++) {
      const placing = (half << 1) | (parityOf(half << 1) ^ parity);
      const fresh = arrived[half] & ~visited[placing];
      if (fresh === 0) continue;
      if (visited[placing] === 0) {
        table[placing] = distance;
        added++;
      }
      visited[placing] |= expand(placing, tileCount, fresh, arriving);
    }
  }
  return added;
}

/** Slides each tile that the gap can get to, and returns the cells that the gap reached. */
function expand(placing: number, tileCount: number, gapCells: number, arriving: Uint16Array): number {
  let free = allCells;
  for (let shift = 0; shift < 4 * tileCount; shift += 4) free ^= 1 << ((placing >> shift) & 15);
  const region = flood(gapCells, free);
  const mayGoLeft = (region << 1) & notFirstColumn;
  const mayGoRight = (region >> 1) & notLastColumn;
  for (let shift = 0; shift < 4 * tileCount; shift += 4) {
    const cell = 1 << ((placing >> shift) & 15);
    // A blocked slide writes no bits, which is quicker than a branch that cannot be predicted.
    arriving[((placing - (1 << shift)) & allPlacings) >> 1] |= cell & mayGoLeft;
    arriving[((placing + (1 << shift)) & allPlacings) >> 1] |= cell & mayGoRight;
    arriving[((placing - (4 << shift)) & allPlacings) >> 1] |= cell & (region << 4);
    arriving[((placing + (4 << shift)) & allPlacings) >> 1] |= cell & (region >> 4);
  }
  return region;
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
