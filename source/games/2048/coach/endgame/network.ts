import { moveFourWays } from '../bitboards';

// An endgame is a 4×4 bitboard whose five largest tiles (#) stay in their corner:
//
//   # # # 3
//   # # * 7      The tile at *, the anchor, cannot leave without moving them, so it only grows.
//   8 9 a b      The task is to double it.
//   c d e f

export const lockedCells = [0, 1, 2, 4, 5];
export const anchorCell = 6;

/** The locked tiles' values do not matter, so these stand in for them: no two neighbours are equal. */
export const lockedTiles = 0x00fe_0fef;
const lockedMask = 0x00ff_0fff;

export function anchorOf(top: number): number {
  return (top >> 24) & 15;
}

/** There is a network for each of these ranks of the anchor. The first also serves any lower rank. */
export const anchorRanks = [5, 6, 7, 8, 9];

export function networkNumberOf(top: number): number {
  return Math.max(anchorOf(top) - anchorRanks[0], 0);
}

/** A smaller anchor is too easily made for success to mean much. */
export function goalRankOf(anchorRank: number): number {
  return Math.max(anchorRank + 1, 7);
}

/** For each network, a guess at the chance that each empty cell gives of succeeding after a locked tile has moved. */
const chancePerEmptyCell = [0.1, 0.1, 0.1, 0.09, 0.05];

export function riskOfUnlocking(top: number, emptyCells: number): number {
  return 1 - chancePerEmptyCell[networkNumberOf(top)] * emptyCells;
}

/** Like `moveFourWays`, but gives a bit for each move that is legal and leaves the locked tiles alone. */
export function makeLockedMoves(top: number, bottom: number, boards: Int32Array, into: number): number {
  moveFourWays(top, bottom, boards, into);
  let allowed = 0;
  for (let move = 0; move < 4; move++) {
    const newTop = boards[(into + move) * 2];
    const hasMoved = newTop !== top || boards[(into + move) * 2 + 1] !== bottom;
    if (hasMoved && (newTop & lockedMask) === lockedTiles) allowed |= 1 << move;
  }
  return allowed;
}

export const patternCount = 10;

/** Weights are stored as whole multiples of this. */
export const weightUnit = 0.25;

/** A weight of 1 multiplies the odds of failure by this. Multiplying out gives the same risks on any machine. */
const oddsPerUnit = 1.0645;
const risks = new Float64Array(513);
for (let place = 0, odds = 1e-8; place < risks.length; place++, odds *= oddsPerUnit)
  risks[place] = odds / (1 + odds);

export function riskFrom(sumOfWeights: number): number {
  return risks[Math.min(Math.max(sumOfWeights + 256.5, 0), 512) | 0];
}

/**
 * Where an n-tuple network keeps its weights. Nine patterns are six cells each, with a weight for every way to fill
 * them. The tenth is a hash of the whole board, which learns what the others get wrong about common boards.
 * The weights of a board just after a move add up to the log-odds that the task will fail.
 */
export class Patterns {
  readonly weightCount: number;
  /** Numbers the contents of three cells, given as twelve bits. */
  private readonly triples = new Int32Array(0x1000);
  private readonly tripleCount: number;
  private readonly hashBits: number;

  constructor(anchorRank: number) {
    const ranks = Math.max(anchorRank, 7) + 1;
    const digit = (bits: number): number => Math.min(bits & 15, ranks - 1);
    for (let bits = 0; bits < 0x1000; bits++)
      this.triples[bits] = digit(bits) + ranks * (digit(bits >> 4) + ranks * digit(bits >> 8));
    this.tripleCount = ranks * ranks * ranks;
    this.hashBits = ranks + 10;
    this.weightCount = (patternCount - 1) * this.tripleCount * this.tripleCount + (1 << this.hashBits);
  }

  /** Writes the place of each pattern's weight. The names list cells as in the picture above. */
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
    places[at + 8] = (8 * count + triples[cells37 | (anchorOf(top) << 8)]) * count + cells9ab;
    const hash = (Math.imul(top, 0x9e3779b1) + Math.imul(bottom, 0x85ebca6b)) | 0;
    places[at + 9] =
      9 * count * count + (Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) >>> (32 - this.hashBits));
  }
}
