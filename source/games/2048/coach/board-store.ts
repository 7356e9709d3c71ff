/** A board as the search holds it: each tile's exponent, so 1 for a 2 and 11 for 2048, and 0 for empty. */
export type Exponents = Uint8Array;

export function exponentOf(tile: number): number {
  return tile === 0 ? 0 : 31 - Math.clz32(tile);
}

/** Pushes one line towards the cell `wall`, into the same cells of `to`. Tells whether a tile moved. */
export function slideLine(
  from: Exponents,
  to: Exponents,
  wall: number,
  step: number,
  length: number,
): boolean {
  let free = wall;
  let mergeable = 0;
  let changed = false;
  for (let place = 0, cell = wall; place < length; place++, cell += step) {
    const exponent = from[cell];
    to[cell] = 0;
    if (exponent === 0) continue;
    if (exponent === mergeable) {
      to[free - step] = exponent + 1;
      mergeable = 0;
      changed = true;
    } else {
      to[free] = mergeable = exponent;
      changed ||= free !== cell;
      free += step;
    }
  }
  return changed;
}

/** Four for each move of the deepest search, and some to spare. */
export const storeSize = 128;

/** The evaluation of each board that `expand` made; `-Infinity` where the move was blocked. */
export const scores = new Float64Array(storeSize);

/** A numbered list of boards that is reused, so that searching allocates nothing. */
export type BoardStore = {
  /** What looking at one position counts for in a budget of work. */
  readonly cost: number;
  load(index: number, exponents: Exponents): void;
  /** Writes the board's empty cells to the start of `cells`, and counts them. */
  findEmpty(index: number, cells: Uint8Array): number;
  /**
   * Adds a tile (none for exponent 0) to a copy of the board, and plays left, right, up and down on that,
   * into the four places that start at `into`.
   */
  expand(index: number, cell: number, exponent: number, into: number): void;
  /** One of the two 32-bit words that tell this board from others. */
  key(index: number, word: 0 | 1): number;
};

/** Of the four boards that start at `first`, the one with the highest score. */
export function bestOfFour(first: number): number {
  const sideways = first + Number(scores[first + 1] > scores[first]);
  const upright = first + 2 + Number(scores[first + 3] > scores[first + 2]);
  return scores[upright] > scores[sideways] ? upright : sideways;
}
