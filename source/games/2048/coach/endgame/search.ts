import { brotliDecompressSync } from 'node:zlib';
import { listEmpty } from '../bitboards';
import type { Ranks } from '../board-store';
import { emptyTable } from '../expectimax';
import {
  anchorCell,
  anchorOf,
  anchorRanks,
  goalRankOf,
  lockedCells,
  lockedTiles,
  makeLockedMoves,
  networkNumberOf,
  patternCount,
  Patterns,
  riskFrom,
  riskOfUnlocking,
  weightUnit,
} from './network';
import packedWeights from './weights.json' with { type: 'json' };

const maxDepth = 16;
/** A move whose weights add up to this much more than another's is not searched. */
const hopelessMargin = 16 / weightUnit;
/** The search goes deeper only for moves whose odds of failure are within this factor of the best. */
const oddsMargin = 3;
/** Smaller tiles are too easily made again to be worth locking. */
const leastLockedRank = 7;
/** More than any sum of weights. */
const blocked = 1 << 20;

type Network = { readonly patterns: Patterns; readonly weights: Int16Array };

const networks: (Network | undefined)[] = [];
/** Four boards for each depth, and the sums of their weights. */
const boards = new Int32Array((maxDepth + 1) * 8);
const sums = new Int32Array((maxDepth + 1) * 4);
const emptyCells = Array.from({ length: maxDepth + 1 }, () => new Uint8Array(16));
const places = new Int32Array(patternCount);

function unpackNetwork(number: number): Network {
  const { buffer, byteOffset, length } = brotliDecompressSync(Buffer.from(packedWeights[number], 'base64'));
  return {
    patterns: new Patterns(anchorRanks[number]),
    weights: new Int16Array(buffer, byteOffset, length / 2),
  };
}

function sumOfWeights(top: number, bottom: number): number {
  const number = networkNumberOf(top);
  const { patterns, weights } = (networks[number] ??= unpackNetwork(number));
  patterns.locate(top, bottom, places, 0);
  let sum = 0;
  for (let pattern = 0; pattern < patternCount; pattern++) sum += weights[places[pattern]];
  return sum;
}

/** Whether the five largest tiles, all different, are in the locked cells, and the networks know the rest. */
function isEndgame(ranks: Ranks): boolean {
  const locked = lockedCells.map((cell) => ranks[cell]);
  const lowest = Math.min(...locked);
  const anchor = ranks[anchorCell];
  if (lowest < leastLockedRank || anchor > Math.max(...anchorRanks)) return false;
  const highestFree = Math.min(lowest - 1, Math.max(anchor, 7));
  return (
    new Set(locked).size === locked.length &&
    ranks.every((rank, cell) => rank <= highestFree || lockedCells.includes(cell))
  );
}

/**
 * For left, right, up and down, the risk of failing to double the anchor. `ranks` is a 4×4 board with its large tiles
 * at the top left, along either edge. Gives nothing where the general search does better.
 */
export function endgameRisks(
  ranks: Ranks,
  twos: number,
  budget: number,
  shouldStop?: () => boolean,
): number[] | undefined {
  if (isEndgame(ranks)) return searchEndgame(ranks, twos, budget, shouldStop);
  const transposed = ranks.map((_, cell) => ranks[(cell >> 2) + (cell & 3) * 4]);
  const risks = isEndgame(transposed) ? searchEndgame(transposed, twos, budget, shouldStop) : undefined;
  return risks && [...risks.slice(2), ...risks.slice(0, 2)];
}

function searchEndgame(
  ranks: Ranks,
  twos: number,
  budget: number,
  shouldStop?: () => boolean,
): number[] | undefined {
  const words = [lockedTiles, 0];
  for (let cell = 0; cell < 16; cell++)
    if (!lockedCells.includes(cell)) words[cell >> 3] |= ranks[cell] << ((cell & 7) * 4);
  const [top, bottom] = words;
  const unlocking = riskOfUnlocking(top, listEmpty(top, bottom, emptyCells[0]));
  const allowed = makeLockedMoves(top, bottom, boards, 0);
  const search = new EndgameSearch(twos, goalRankOf(ranks[anchorCell]));
  let risks = [0, 1, 2, 3].map((move) => (allowed & (1 << move) ? search.riskAfterMove(move, 1) : Infinity));
  let least = Math.min(...risks);
  const isContender = (risk: number): boolean => risk * (1 - least) < oddsMargin * least * (1 - risk);
  for (let depth = 2; depth <= maxDepth && risks.filter(isContender).length > 1; depth++) {
    // The work goes where the risk is.
    if (search.positions > budget * (least + 0.01) || shouldStop?.()) break;
    risks = risks.map((risk, move) => (isContender(risk) ? search.riskAfterMove(move, depth) : risk));
    least = Math.min(...risks);
  }
  // Once success is certain, what counts is the merges that follow, which only the general search can see.
  if (least === 0 || least >= Math.min(unlocking, 0.9)) return undefined;
  return risks.map((risk) => (risk === Infinity ? unlocking : risk));
}

/** An expectimax over the moves that keep the tiles locked. As in the general search, a new 4 uses two steps. */
class EndgameSearch {
  positions = 0;
  private readonly table = emptyTable();
  private readonly chanceOfTwo: number;

  constructor(
    twos: number,
    private readonly goalRank: number,
  ) {
    this.chanceOfTwo = twos / 100;
  }

  riskAfterMove(index: number, depth: number): number {
    const top = boards[index * 2];
    const bottom = boards[index * 2 + 1];
    if (anchorOf(top) >= this.goalRank) return 0;
    const known = this.table.get(top, bottom, depth);
    if (!Number.isNaN(known)) return known;

    const { chanceOfTwo } = this;
    const cells = emptyCells[depth];
    const count = listEmpty(top, bottom, cells);
    let sum = 0;
    for (let empty = 0; empty < count; empty++) {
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
    this.positions++;
    const first = depth * 4;
    const allowed = makeLockedMoves(top, bottom, boards, first);
    if (allowed === 0) return riskOfUnlocking(top, listEmpty(top, bottom, emptyCells[0]));

    let lowest = blocked;
    for (let index = first; index < first + 4; index++) {
      sums[index] = blocked;
      if (!(allowed & (1 << (index - first)))) continue;
      if (anchorOf(boards[index * 2]) >= this.goalRank) return 0;
      sums[index] = sumOfWeights(boards[index * 2], boards[index * 2 + 1]);
      lowest = Math.min(lowest, sums[index]);
    }
    if (depthLeft <= 0) return riskFrom(lowest * weightUnit);

    let least = 1;
    for (let index = first; index < first + 4; index++) {
      if (sums[index] <= lowest + hopelessMargin)
        least = Math.min(least, this.riskAfterMove(index, depthLeft));
    }
    return least;
  }
}
