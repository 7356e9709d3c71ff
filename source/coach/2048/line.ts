/** A tile's rank is its exponent: 1 for a 2, 11 for 2048, and 0 for an empty cell. */
export function rankOf(tile: number): number {
  return tile === 0 ? 0 : 31 - Math.clz32(tile);
}

/** Pushes one line of ranks towards its first cell, into the same cells of `to`. Tells whether it changed. */
export function slideLine(
  from: Uint8Array,
  to: Uint8Array,
  wall: number,
  step: number,
  side: number,
): boolean {
  const end = wall + side * step;
  let free = wall;
  let mergeable = 0;
  let changed = false;
  for (let cell = wall; cell !== end; cell += step) {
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

export const lostValue = -3_000_000;

/** How promising a row or a column is. A board is worth the sum of its lines. */
export function scoreLine(ranks: Uint8Array, first: number, step: number, side: number): number {
  let score = 0;
  let rises = 0;
  let falls = 0;
  let lastTile = 0;
  let lastHeight = 0;
  for (let place = 0; place < side; place++) {
    const rank = ranks[first + place * step];
    const height = rank * rank * rank * rank;
    score -= 11 * rank * rank * rank * Math.sqrt(rank);
    if (rank === 0) score += 270;
    else {
      if (rank === lastTile) score += 1400;
      lastTile = rank;
    }
    if (place > 0) {
      if (height > lastHeight) rises += height - lastHeight;
      else falls += lastHeight - height;
    }
    lastHeight = height;
  }
  return Math.round(score - 47 * Math.min(rises, falls));
}
