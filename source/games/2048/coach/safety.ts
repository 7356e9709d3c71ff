import type { Board, Direction, Shape } from '../../../engine/board';
import { meanOf } from '../../../engine/scores';
import { shiftTiles } from '../tiles';
import { bestOfFour, exponentOf, scores, storeSize } from './board-store';
import { orient } from './evaluation';
import { Expectimax } from './expectimax';
import { storeFor } from './sort-moves';

/** Trials play in the first boards of the store, so the board that they start from waits in the last. */
const start = storeSize - 1;
const emptyCells = new Uint8Array(64);

/** The moves that a trial game must last. A whole game on a small board is shorter than 50. */
export function horizonOf({ columns, rows }: Shape): number {
  const cells = columns * rows;
  return cells >= 15 ? 50 : cells >= 12 ? 30 : cells >= 8 ? 20 : cells >= 6 ? 10 : 5;
}

/**
 * The safety of each move, given best first. Where the trial games contradict that order, neither they nor the
 * search can be trusted to tell the moves apart, and those moves share their mean (isotonic regression).
 */
export function safetiesOf(
  board: Board,
  moves: readonly Direction[],
  twos: number,
  trials: number,
): number[] {
  const groups: { readonly figures: number[]; readonly mean: number }[] = [];
  for (const move of moves) {
    const figures = [survivalAfter(board, move, twos, trials)];
    const mean = (): number => meanOf(figures) ?? 0;
    while ((groups.at(-1)?.mean ?? Infinity) < mean()) figures.push(...groups.splice(-1)[0].figures);
    groups.push({ figures, mean: mean() });
  }
  return groups.flatMap(({ figures, mean }) => figures.map(() => mean));
}

/**
 * The share of trial games that last to the horizon after this move, played by someone who always takes
 * the move that looks best, and thinks one move ahead only on a full board. `trials` is for 4×4; slower boards get fewer.
 */
function survivalAfter(board: Board, move: Direction, twos: number, trials: number): number {
  const { shape, exponents } = orient(shiftTiles(board, move).board);
  const store = storeFor(shape, exponents);
  store.load(start, exponents);
  store.expand(start, 0, 0, 0);
  const search = new Expectimax(store, twos);
  const horizon = horizonOf(board);
  const count = Math.ceil(trials / store.cost);
  const survives = (trial: number): boolean => {
    let random = Math.imul(trial, 0x9e3779b1);
    for (let moves = 0, index = start; moves < horizon; moves++) {
      // A xorshift: the game's own generator would cost more than the move does.
      random ^= random << 13;
      random ^= random >>> 17;
      random ^= random << 5;
      const free = store.findEmpty(index, emptyCells);
      // Each move fills one cell at most.
      if (free > horizon - moves) return true;
      const cell = emptyCells[((random >>> 16) * free) >> 16];
      store.expand(index, cell, ((random & 0xffff) * 100) >> 16 < twos ? 1 : 2, 0);
      index = bestOfFour(0);
      if (scores[index] === -Infinity) return false;
      // Without this, the same blind spot would end every trial from some boards, and make a good move look fatal.
      if (free === 1) index = bestLookingAhead(search);
    }
    return true;
  };
  return Array.from({ length: count }, (_, trial) => trial + 1).filter(survives).length / count;
}

function bestLookingAhead(search: Expectimax): number {
  const values = [0, 1, 2, 3].map((at) =>
    scores[at] > -Infinity ? search.valueAfterMove(at, 1) : -Infinity,
  );
  return values.indexOf(Math.max(...values));
}

/**
 * The exact chance of being stuck within one move (the one that left this board), two and so on up to `mostMoves`,
 * with the most careful play. Each move costs several times the last, so only a nearly full board gets more than three.
 */
export function chancesOfBeingStuck(after: Board, twos: number, mostMoves: number): number[] {
  const exponents = Uint8Array.from(after.cells, exponentOf);
  const store = storeFor(after, exponents);
  store.load(start, exponents);

  const isRoomy = (index: number, moves: number): boolean => store.findEmpty(index, emptyCells) > moves;
  const afterMove = (index: number, moves: number): number => {
    if (isRoomy(index, moves)) return 0;
    const free = store.findEmpty(index, emptyCells);
    let sum = 0;
    for (const cell of emptyCells.slice(0, free))
      sum += twos * afterTile(index, cell, 1, moves) + (100 - twos) * afterTile(index, cell, 2, moves);
    return sum / (100 * free);
  };
  const afterTile = (index: number, cell: number, exponent: number, moves: number): number => {
    store.expand(index, cell, exponent, 4 * moves);
    const legal = [0, 1, 2, 3].map((move) => 4 * moves + move).filter((next) => scores[next] > -Infinity);
    if (legal.some((next) => isRoomy(next, moves - 1))) return 0;
    return legal.reduce((least, next) => least && Math.min(least, afterMove(next, moves - 1)), 1);
  };
  const length = isRoomy(start, 2) ? Math.min(mostMoves, 3) : mostMoves;
  return Array.from({ length }, (_, moves) => afterMove(start, moves + 1));
}
