import type { Ranks } from './ranks';

/** Four for each move of the deepest search, and some to spare. */
export const slotCount = 128;

/** The evaluation of each board that `expand` made; `-Infinity` where the move was blocked. */
export const scores = new Float64Array(slotCount);

/** Boards kept in numbered slots, so that searching allocates nothing. */
export type Slots = {
  /** What looking at one position counts for in a budget of work. */
  readonly cost: number;
  load(slot: number, ranks: Ranks): void;
  /** Writes the board's empty cells to the start of `cells`, and counts them. */
  findEmpty(slot: number, cells: Uint8Array): number;
  /**
   * Adds a tile (none for rank 0) to a copy of the board, and plays left, right, up and down on that,
   * into the four slots that start at `into`.
   */
  expand(slot: number, cell: number, rank: number, into: number): void;
  /** One of the two 32-bit words that tell this board from others. */
  key(slot: number, word: 0 | 1): number;
};

/** Of the four slots that start at `first`, the one with the highest score. */
export function bestOfFour(first: number): number {
  const sideways = first + Number(scores[first + 1] > scores[first]);
  const upright = first + 2 + Number(scores[first + 3] > scores[first + 2]);
  return scores[upright] > scores[sideways] ? upright : sideways;
}
