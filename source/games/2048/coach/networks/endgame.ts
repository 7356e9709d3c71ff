import { listEmpty } from '../bitboards';
import { numberTriples, type Task } from './network';

// An endgame is a 4×4 bitboard whose six largest tiles are in a corner, and the five largest (#) stay there:
//
//   # # # 3
//   # # * 7      The tile at *, the anchor, cannot leave without moving them, so it only grows.
//   8 9 a b      The task is to double it.
//   c d e f

const lockedBits = 0x00ff_0fff;
export const anchorCell = 6;

export function anchorOf(top: number): number {
  return (top >> (anchorCell * 4)) & 15;
}

/** Whether the anchor is 128, 256 or 512, the locked cells hold five different tiles above it, and no other cell does. */
export function isEndgame(top: number, bottom: number): boolean {
  const anchor = anchorOf(top);
  if (anchor < 7 || anchor > 9) return false;
  let seen = 0;
  for (let shift = 0; shift < 32; shift += 4) {
    const rank = (top >> shift) & 15;
    const isLocked = ((lockedBits >> shift) & 1) === 1;
    if (rank > anchor !== isLocked || seen & (1 << rank) || ((bottom >> shift) & 15) > anchor) return false;
    if (isLocked) seen |= 1 << rank;
  }
  return true;
}

const emptyCells = new Uint8Array(16);

/** Nine patterns are six cells each. The tenth is a hash of the whole board, which learns what they get wrong. */
export class Endgame implements Task {
  readonly name: string;
  readonly patternCount = 10;
  readonly weightCount: number;
  readonly lockedBits = lockedBits;
  private readonly triples: Int32Array;
  private readonly tripleCount: number;
  private readonly hashBits: number;

  constructor(private readonly anchorRank: number) {
    const ranks = anchorRank + 1;
    this.name = `endgame-${2 ** anchorRank}`;
    this.triples = numberTriples(ranks);
    this.tripleCount = ranks * ranks * ranks;
    this.hashBits = ranks + 10;
    this.weightCount = 9 * this.tripleCount * this.tripleCount + (1 << this.hashBits);
  }

  isDone(top: number): boolean {
    return anchorOf(top) > this.anchorRank;
  }

  /** A guess: after a locked tile has moved, each empty cell gives some chance of succeeding all the same. */
  riskWhenStuck(top: number, bottom: number): number {
    return 1 - (this.anchorRank < 9 ? 0.09 : 0.05) * listEmpty(top, bottom, emptyCells);
  }

  /** The names list cells as in the picture above. */
  locate(top: number, bottom: number, places: Int32Array, at: number): void {
    const { triples, tripleCount: count } = this;
    const cells37 = ((top >> 12) & 0xf) | ((top >>> 24) & 0xf0);
    const cells37b = triples[cells37 | ((bottom >> 4) & 0xf00)];
    const cells89a = triples[bottom & 0xfff];
    const cells9ab = triples[(bottom >> 4) & 0xfff];
    const cellsaef = triples[((bottom >> 8) & 0xf) | ((bottom >>> 20) & 0xff0)];
    const cellsade = triples[((bottom >> 8) & 0xf) | ((bottom >> 16) & 0xff0)];
    const cells7bf = triples[(top >>> 28) | ((bottom >> 8) & 0xf0) | ((bottom >>> 20) & 0xf00)];
    const cells9cd = triples[((bottom >> 4) & 0xf) | ((bottom >> 12) & 0xff0)];
    places[at] = cells89a * count + triples[(bottom >> 16) & 0xfff];
    places[at + 1] = (count + cells9ab) * count + triples[bottom >>> 20];
    places[at + 2] = (2 * count + cells89a) * count + triples[(bottom >> 12) & 0xfff];
    places[at + 3] = (3 * count + cells37b) * count + cellsaef;
    places[at + 4] = (4 * count + cells37b) * count + cells89a;
    places[at + 5] = (5 * count + cells37b) * count + cellsade;
    places[at + 6] = (6 * count + cells89a) * count + cells7bf;
    places[at + 7] = (7 * count + triples[cells37 | ((bottom & 0xf) << 8)]) * count + cells9cd;
    places[at + 8] = (8 * count + triples[cells37 | (this.anchorRank << 8)]) * count + cells9ab;
    const hash = (Math.imul(top & ~lockedBits, 0x9e3779b1) + Math.imul(bottom, 0x85ebca6b)) | 0;
    places[at + 9] =
      9 * count * count + (Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) >>> (32 - this.hashBits));
  }
}
