/** A board as the search holds it: each tile's exponent, so 1 for a 2 and 11 for 2048, and 0 for empty. */
export type Ranks = Uint8Array;

export function rankOf(tile: number): number {
  return tile === 0 ? 0 : 31 - Math.clz32(tile);
}

/** Pushes one line towards the cell `wall`, into the same cells of `to`. Tells whether a tile moved. */
export function slideLine(from: Ranks, to: Ranks, wall: number, step: number, side: number): boolean {
  let free = wall;
  let mergeable = 0;
  let changed = false;
  for (let place = 0, cell = wall; place < side; place++, cell += step) {
    const rank = from[cell];
    to[cell] = 0;
    if (rank === 0) continue;
    if (rank === mergeable) {
      to[free - step] = rank + 1;
      mergeable = 0;
      changed = true;
    } else {
      to[free] = mergeable = rank;
      changed ||= free !== cell;
      free += step;
    }
  }
  return changed;
}
