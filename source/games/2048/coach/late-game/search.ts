import { listEmpty, makeMoves } from '../bitboards';
import { emptyTable, pollEvery } from '../expectimax';
import { isEndgame, riskOfBookMove, riskOfEntering } from './endgames';
import { riskFrom, sumOfWeights } from './network';

const maxDepth = 16;
/** A move is searched only if its odds of failure are within this factor of the best. */
const oddsMargin = 3;

/** Four boards for each depth, and an estimate of each one's risk. */
const boards = new Int32Array((maxDepth + 1) * 8);
const estimates = new Float64Array((maxDepth + 1) * 4);
const emptyCells = Array.from({ length: maxDepth + 1 }, () => new Uint8Array(16));

function isContender(risk: number, least: number): boolean {
  return risk * (1 - least) <= oddsMargin * least * (1 - risk);
}

/** Judges the first four boards, if the book has any of them. Perfect play seldom makes the others, however they look. */
function risksByBook(top: number, estimates: readonly number[]): number[] | undefined {
  const risks = estimates.map((estimate, move) =>
    estimate <= 1 ? riskOfBookMove(top, boards[move * 2], boards[move * 2 + 1]) : NaN,
  );
  const known = risks.filter((risk) => risk >= 0);
  if (known.length === 0) return undefined;
  const worst = Math.max(...known);
  return risks.map((risk, move) => (risk >= 0 ? risk : worst + (1 - worst) * estimates[move]));
}

/** An expectimax that ends in the book or in the network's estimates. As in the general search, a new 4 uses two steps. */
export class RiskSearch {
  private positions = 0;
  /** Once this is set, risks mean nothing. */
  private stopped = false;
  private readonly table = emptyTable();
  private readonly chanceOfTwo: number;
  /** The book was solved for 90% twos. With more fours its risks are only estimates. */
  private readonly trustsBook: boolean;

  constructor(
    twos: number,
    private readonly shouldStop?: () => boolean,
  ) {
    this.chanceOfTwo = twos / 100;
    this.trustsBook = twos >= 90;
  }

  /**
   * The risks of left, right, up and down; `Infinity` for a move that changes nothing.
   * `budget` is the positions that the search may take if the game is all but lost.
   */
  risksOf(top: number, bottom: number, budget: number): number[] {
    const legal = makeMoves(top, bottom, boards, 0);
    let risks = [0, 1, 2, 3].map((move) => (legal & (1 << move) ? this.riskAfterMove(move, 1) : Infinity));

    const byBook = this.trustsBook && isEndgame(top, bottom) && risksByBook(top, risks);
    if (byBook) return byBook;

    for (let depth = 2; depth <= maxDepth; depth++) {
      const least = Math.min(...risks);
      const contenders = risks.filter((risk) => isContender(risk, least));
      // The work goes where the risk is.
      if (contenders.length < 2 || this.positions > budget * (least + 0.01)) break;
      const deeper = risks.map((risk, move) =>
        contenders.includes(risk) ? this.riskAfterMove(move, depth) : risk,
      );
      if (this.stopped) break;
      risks = deeper;
    }
    return risks;
  }

  private riskAfterMove(index: number, depth: number): number {
    const top = boards[index * 2];
    const bottom = boards[index * 2 + 1];
    const known = this.table.get(top, bottom, depth);
    if (known >= 0) return known;
    const inBook = this.trustsBook ? riskOfEntering(top, bottom) : NaN;
    if (inBook >= 0) return inBook;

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
    const first = depth * 4;
    const legal = makeMoves(top, bottom, boards, first);
    let lowest = 1;
    for (let index = first; index < first + 4; index++) {
      estimates[index] = NaN;
      if (!(legal & (1 << (index - first)))) continue;
      const inBook = riskOfEntering(boards[index * 2], boards[index * 2 + 1]);
      estimates[index] =
        inBook >= 0 ? inBook : riskFrom(sumOfWeights(boards[index * 2], boards[index * 2 + 1]));
      lowest = Math.min(lowest, estimates[index]);
    }
    if (depthLeft <= 0) return lowest;

    let least = 1;
    for (let index = first; index < first + 4; index++)
      if (isContender(estimates[index], lowest))
        least = Math.min(least, this.riskAfterMove(index, depthLeft));
    return least;
  }
}
