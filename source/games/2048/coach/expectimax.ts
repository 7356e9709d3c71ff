import { bestOfFour, type BoardStore, scores, storeSize } from './board-store';

export const maxDepth = 24;

/** A move that looks this much worse than one already searched is not searched. */
export const hopelessMargin = 40_000;

const lossCost = 100_000;
/** A search asks whether to stop once in this many positions. */
export const pollEvery = 128;

/** One list for each depth, as a deeper search runs while a list is in use. */
const emptyCells = Array.from({ length: storeSize / 4 }, () => new Uint8Array(64));

/**
 * The search of one position, whose four moves are boards 0 to 3 of the store.
 *
 * Depth is counted in the twos still to come, so a new 4 uses up two. Every path to a board then arrives
 * with the same depth left, and the boards compared at the end hold about the same sum.
 */
export class Expectimax {
  /** The positions looked at so far. */
  positions = 0;
  /** How many of those had no move. */
  losses = 0;
  /** Once this is set, values mean nothing. */
  stopped = false;
  shouldStop?: () => boolean;

  private readonly table = emptyTable();
  private readonly chanceOfTwo: number;
  /** No living position counts for less than this, and a lost one always does. */
  private readonly floor: number;

  constructor(
    private readonly store: BoardStore,
    twos: number,
  ) {
    this.chanceOfTwo = twos / 100;
    this.floor = 2 * Math.min(0, scores[bestOfFour(0)]) - lossCost;
  }

  /** What a board is worth just after a move: the mean over the tiles that may appear. */
  valueAfterMove(index: number, depth: number): number {
    const { store, table } = this;
    const first = store.key(index, 0);
    const second = store.key(index, 1);
    const known = table.get(first, second, depth);
    if (!Number.isNaN(known)) return known;

    const cells = emptyCells[depth];
    const count = store.findEmpty(index, cells);
    // Rare fours would be half of the last step's work. They matter there only when they can fill the board.
    const two = depth === 1 && count > 1 && this.chanceOfTwo >= 0.9 ? 1 : this.chanceOfTwo;
    let sum = 0;
    for (let empty = 0; empty < count && !this.stopped; empty++) {
      if (two > 0) sum += two * this.valueAfterTile(index, cells[empty], 1, depth);
      if (two < 1) sum += (1 - two) * this.valueAfterTile(index, cells[empty], 2, depth);
    }
    table.set(first, second, depth, sum / count);
    return sum / count;
  }

  /** What a board is worth with this new tile: as much as its best move. */
  private valueAfterTile(index: number, cell: number, exponent: number, depth: number): number {
    if (++this.positions % pollEvery === 0 && this.shouldStop?.()) this.stopped = true;
    const { store, floor } = this;
    const moves = depth * 4;
    store.expand(index, cell, exponent, moves);
    const bestScore = Math.max(scores[moves], scores[moves + 1], scores[moves + 2], scores[moves + 3]);
    if (bestScore === -Infinity) {
      this.losses++;
      return 2 * floor;
    }
    if (depth <= exponent) return Math.max(bestScore, floor);

    const favourite = bestOfFour(moves);
    let best = this.valueAfterMove(favourite, depth - exponent);
    for (let other = moves; other < moves + 4; other++) {
      if (other === favourite || scores[other] === -Infinity) continue;
      if (Math.max(scores[other], floor) + hopelessMargin < best) continue;
      best = Math.max(best, this.valueAfterMove(other, depth - exponent));
    }
    return best;
  }
}

const indexBits = 16;

/** Remembers the values of boards that a search reaches by more than one path. A newer entry evicts an older. */
class TranspositionTable {
  /** Four numbers an entry: the two words of the key, a stamp of search and depth, and the value. */
  private readonly entries = new Float64Array(4 << indexBits);
  private epoch = 0;

  /** Outdates every entry, which is much cheaper than erasing them. */
  clear(): void {
    this.epoch += 64;
  }

  /** Gives `NaN` for a board that it does not know at this depth. */
  get(first: number, second: number, depth: number): number {
    const { entries } = this;
    const at = placeOf(first, second);
    const isKnown =
      entries[at] === first && entries[at + 1] === second && entries[at + 2] === this.epoch + depth;
    return isKnown ? entries[at + 3] : NaN;
  }

  set(first: number, second: number, depth: number, value: number): void {
    const { entries } = this;
    const at = placeOf(first, second);
    entries[at] = first;
    entries[at + 1] = second;
    entries[at + 2] = this.epoch + depth;
    entries[at + 3] = value;
  }
}

let sharedTable: TranspositionTable | undefined;

/** There is one table, so only the newest search may use it. */
export function emptyTable(): TranspositionTable {
  (sharedTable ??= new TranspositionTable()).clear();
  return sharedTable;
}

function placeOf(first: number, second: number): number {
  return (
    (Math.imul(Math.imul(first, 0x9e3779b1) ^ second ^ (first >>> 16), 0x85ebca6b) >>> (32 - indexBits)) * 4
  );
}
