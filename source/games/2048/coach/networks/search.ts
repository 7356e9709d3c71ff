import { listEmpty, moveFourWays } from '../bitboards';
import { emptyTable, pollEvery } from '../expectimax';
import { makeMoves, riskFrom } from './network';
import { type Network, sumOfWeights } from './weights';

const maxDepth = 16;
/** A move whose weights add up to this much more than another's is not searched. */
const hopelessMargin = 16;
/** The search goes deeper only for moves whose odds of failure are within this factor of the best. */
const oddsMargin = 3;

/** Four boards for each depth, and the sums of their weights. */
const boards = new Int32Array((maxDepth + 1) * 8);
const sums = new Float64Array((maxDepth + 1) * 4);
const emptyCells = Array.from({ length: maxDepth + 1 }, () => new Uint8Array(16));

export type Risk = (top: number, bottom: number) => number;

/** An expectimax that ends in a network's estimates. As in the general search, a new 4 uses two steps. */
export class RiskSearch {
  private positions = 0;
  /** Once this is set, risks mean nothing. */
  private stopped = false;
  private shouldStop?: () => boolean;
  private readonly table = emptyTable();
  private readonly chanceOfTwo: number;

  constructor(
    private readonly network: Network,
    twos: number,
    private readonly riskWhenDone: Risk,
  ) {
    this.chanceOfTwo = twos / 100;
  }

  /**
   * For left, right, up and down, the risk of failing the task; `Infinity` for a move that it does not allow.
   * `budget` is the positions that the search may take if the task is all but failed.
   */
  risksOf(top: number, bottom: number, budget: number, shouldStop?: () => boolean): number[] {
    const allowed = makeMoves(this.network.task, top, bottom, boards, 0);
    let risks = [0, 1, 2, 3].map((move) => (allowed & (1 << move) ? this.riskAfterMove(move, 1) : Infinity));
    this.shouldStop = shouldStop;
    for (let depth = 2; depth <= maxDepth; depth++) {
      const least = Math.min(...risks);
      const isContender = (risk: number): boolean => risk * (1 - least) < oddsMargin * least * (1 - risk);
      // The work goes where the risk is.
      if (risks.filter(isContender).length < 2 || this.positions > budget * (least + 0.01)) break;
      const deeper = risks.map((risk, move) => (isContender(risk) ? this.riskAfterMove(move, depth) : risk));
      if (this.stopped) break;
      risks = deeper;
    }
    return risks;
  }

  private riskAfterMove(index: number, depth: number): number {
    const top = boards[index * 2];
    const bottom = boards[index * 2 + 1];
    if (this.network.task.isDone(top, bottom)) return this.riskWhenDone(top, bottom);
    const known = this.table.get(top, bottom, depth);
    if (!Number.isNaN(known)) return known;

    const { chanceOfTwo } = this;
    const cells = emptyCells[depth];
    const count = listEmpty(top, bottom, cells);
    let sum = 0;
    for (let empty = 0; empty < count && !this.stopped; empty++) {
      const two = 1 << ((cells[empty] & 7) * 4);
      const inTop = cells[empty] < 8 ? two : 0;
      const inBottom = two - inTop;
      sum +=
        chanceOfTwo * this.riskAfterTile(top | inTop, bottom | inBottom, depth, depth - 1) +
        (1 - chanceOfTwo) *
          this.riskAfterTile(top | (inTop << 1), bottom | (inBottom << 1), depth, depth - 2);
    }
    this.table.set(top, bottom, depth, sum / count);
    return sum / count;
  }

  private riskAfterTile(top: number, bottom: number, depth: number, depthLeft: number): number {
    if (++this.positions % pollEvery === 0 && this.shouldStop?.()) this.stopped = true;
    const { network } = this;
    const first = depth * 4;
    const allowed = makeMoves(network.task, top, bottom, boards, first);
    if (allowed === 0) return network.task.riskWhenStuck(top, bottom);

    let least = 1;
    let lowest = Infinity;
    for (let index = first; index < first + 4; index++) {
      sums[index] = NaN;
      if (!(allowed & (1 << (index - first)))) continue;
      const newTop = boards[index * 2];
      const newBottom = boards[index * 2 + 1];
      if (network.task.isDone(newTop, newBottom)) {
        least = Math.min(least, this.riskWhenDone(newTop, newBottom));
      } else {
        sums[index] = sumOfWeights(network, newTop, newBottom);
        lowest = Math.min(lowest, sums[index]);
      }
    }
    if (depthLeft <= 0) return Math.min(least, riskFrom(lowest));

    for (let index = first; index < first + 4 && least > 0; index++)
      if (sums[index] <= lowest + hopelessMargin)
        least = Math.min(least, this.riskAfterMove(index, depthLeft));
    return least;
  }
}

const trialBoards = new Int32Array(4 * 8);
const trialCells = Array.from({ length: 4 }, () => new Uint8Array(16));

/** The chance that the game ends within some moves of the one that left this board, with the most careful play. */
export function chanceOfBeingStuck(top: number, bottom: number, chanceOfTwo: number, moves: number): number {
  const count = listEmpty(top, bottom, trialCells[moves]);
  // Each move fills one cell at most.
  if (count > moves) return 0;
  let sum = 0;
  for (let tile = 0; tile < 2 * count; tile++) {
    const cell = trialCells[moves][tile >> 1];
    const bits = (1 + (tile & 1)) << ((cell & 7) * 4);
    const [newTop, newBottom] = cell < 8 ? [top | bits, bottom] : [top, bottom | bits];
    moveFourWays(newTop, newBottom, trialBoards, moves * 4);
    let least = 1;
    for (let at = moves * 8; at < moves * 8 + 8 && least > 0; at += 2) {
      if (trialBoards[at] !== newTop || trialBoards[at + 1] !== newBottom)
        least = Math.min(
          least,
          chanceOfBeingStuck(trialBoards[at], trialBoards[at + 1], chanceOfTwo, moves - 1),
        );
    }
    sum += least * (tile & 1 ? 1 - chanceOfTwo : chanceOfTwo);
  }
  return sum / count;
}
