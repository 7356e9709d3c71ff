import { moveFourWays } from '../bitboards';

// An n-tuple network has a weight for every way to fill each of its patterns of cells. The weights of a 4×4 bitboard
// just after a move add up to the log-odds that things will go wrong from there.

/** What a network is trained to do, and where it keeps its weights. `top` is always the top word of a board. */
export type Task = {
  readonly name: string;
  readonly patternCount: number;
  readonly weightCount: number;
  /** The bits of `top` that no move may change. */
  readonly lockedBits: number;
  isDone(top: number, bottom: number): boolean;
  /** The risk of a board that has no move, or none that the task allows. */
  riskWhenStuck(top: number, bottom: number): number;
  /** Writes the place of each pattern's weight, from `at` on. */
  locate(top: number, bottom: number, places: Int32Array, at: number): void;
};

/** Like `moveFourWays`, but gives a bit for each move that is legal and that the task allows. */
export function makeMoves(task: Task, top: number, bottom: number, boards: Int32Array, into: number): number {
  moveFourWays(top, bottom, boards, into);
  let allowed = 0;
  for (let move = 0; move < 4; move++) {
    const changed = boards[(into + move) * 2] ^ top;
    const hasMoved = changed !== 0 || boards[(into + move) * 2 + 1] !== bottom;
    if (hasMoved && (changed & task.lockedBits) === 0) allowed |= 1 << move;
  }
  return allowed;
}

/** Numbers the contents of three cells, given as twelve bits. Ranks from `ranks - 1` up count as one. */
export function numberTriples(ranks: number): Int32Array {
  const digit = (bits: number): number => Math.min(bits & 15, ranks - 1);
  return new Int32Array(0x1000).map(
    (_, bits) => digit(bits) + ranks * (digit(bits >> 4) + ranks * digit(bits >> 8)),
  );
}

/** A weight of 1 multiplies the odds of failure by this. Multiplying out gives the same risks on any machine. */
const oddsPerUnit = 1.0645;
const risks = new Float64Array(513);
for (let place = 0, odds = 1e-8; place < risks.length; place++, odds *= oddsPerUnit)
  risks[place] = odds / (1 + odds);

export function riskFrom(sumOfWeights: number): number {
  return risks[Math.min(Math.max(sumOfWeights + 256.5, 0), 512) | 0];
}
