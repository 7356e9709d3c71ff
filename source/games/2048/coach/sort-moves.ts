import { type Board, type Direction, formatShape, type Shape } from '../../../engine/board';
import { createBitboards } from './bitboards';
import { type BoardStore, type Exponents, scores } from './board-store';
import { ByteBoards } from './byte-boards';
import { orient } from './evaluation';
import { Expectimax, hopelessMargin, maxDepth } from './expectimax';
import { isLateGame, lateGameRisks } from './late-game';

export const efforts = [1, 2, 3, 4] as const;
export type Effort = (typeof efforts)[number];

/** No search does more work than this, so that even the hardest position gets a prompt answer. */
const workLimit = 4_000_000;

const scales: Record<Effort, number> = { 1: 2.6, 2: 11, 3: 55, 4: 1000 };
/** The positions that a search by network may take, if the game is all but lost. */
const networkBudgets: Record<Effort, number> = { 1: 12_000, 2: 50_000, 3: 200_000, 4: 1_000_000 };

/** Values compare the moves of one position, and nothing else. */
export type ValuedMove = { move: Direction; value: number };

/**
 * Every legal move, best first. Effort is a budget of work, so the answer is the same on any machine.
 * Once `shouldStop` says so, the deepest search that has finished gives the answer.
 */
export function sortMoves(
  board: Board,
  twos: number,
  effort: Effort,
  shouldStop?: () => boolean,
): ValuedMove[] {
  const { shape, exponents, moves } = orient(board);
  const store = storeFor(shape, exponents);
  store.load(0, exponents);
  // With no new tile, this puts the four moves into boards 0 to 3.
  store.expand(0, 0, 0, 0);
  const legal = [0, 1, 2, 3].filter((index) => scores[index] > -Infinity);
  if (isLateGame(board)) {
    const risks = lateGameRisks(board, twos, networkBudgets[effort], shouldStop);
    return legal
      .sort((one, other) => risks(moves[one]) - risks(moves[other]) || scores[other] - scores[one])
      .map((index) => ({ move: moves[index], value: 1 - risks(moves[index]) }));
  }

  const search = new Expectimax(store, twos);
  const budget = budgetFor(effort, exponents);
  const workDone = (): number => search.positions * store.cost;

  let sorted = legal.map((index) => ({ index, value: search.valueAfterMove(index, 1) })).sort(bestFirst);
  // Only now may the search be stopped: one step ahead is the least that sees the end of a game coming.
  search.shouldStop = () => workDone() > workLimit || shouldStop?.() === true;

  for (let depth = 2; depth <= maxDepth && legal.length > 1; depth++) {
    if (workDone() > budget(search.losses / search.positions)) break;
    let best = -Infinity;
    const deeper = sorted.map((option) => {
      if (option.value + 2 * hopelessMargin < best) return option;
      const value = search.valueAfterMove(option.index, depth);
      best = Math.max(best, value);
      return { index: option.index, value };
    });
    if (search.stopped) break;
    sorted = deeper.sort(bestFirst);
  }
  return sorted.map(({ index, value }) => ({ move: moves[index], value }));
}

function bestFirst(one: { value: number }, other: { value: number }): number {
  return other.value - one.value;
}

/**
 * The work that a search may have done and still go one step deeper. Most games are lost with many different
 * large tiles on the board, so that is where the work goes, and more yet once losses are in sight.
 */
function budgetFor(effort: Effort, exponents: Exponents): (shareOfLosses: number) => number {
  let crowding = 1;
  let seen = 0;
  let empty = 0;
  for (const exponent of exponents) {
    if (exponent === 0) empty++;
    // A larger board has room for more kinds of tile before they count as large.
    else if (exponent >= exponents.length / 4 && !(seen & (1 << exponent))) crowding *= 1.8;
    seen |= 1 << exponent;
  }
  // Each empty cell makes the next step dearer, so an open board stops sooner.
  const budget = (scales[effort] * (10 + crowding) * 8) / (4 + empty);
  return (shareOfLosses) => Math.min(budget * (1 + 35 * shareOfLosses), workLimit / 4);
}

/** Four bits cannot hold 65536. Below this sum no look ahead adds enough tiles to make one. */
const bitboardLimit = 65_000;

let bitboards: BoardStore | undefined;
const byteBoards: Partial<Record<string, BoardStore>> = {};

/** The fastest store that can hold what becomes of this board. Each is built when first needed. */
export function storeFor(shape: Shape, exponents: Exponents): BoardStore {
  const is4x4 = shape.columns === 4 && shape.rows === 4;
  const fitsBits = is4x4 && exponents.reduce((sum, exponent) => sum + 2 ** exponent, 0) < bitboardLimit;
  return fitsBits
    ? (bitboards ??= createBitboards())
    : (byteBoards[formatShape(shape)] ??= new ByteBoards(shape));
}
