import type { Board, Direction } from '../../../engine/board';
import { shiftTiles } from '../tiles';
import { bestOfFour, type BoardStore, scores } from './board-store';
import { orient } from './evaluation';
import { storeFor } from './rank-moves';

const horizon = 50;
/** Trials play in boards 0 to 3, so the board that they start from waits beyond those. */
const start = 4;
const emptyCells = new Uint8Array(64);

/**
 * The percentage of trial games that last `horizon` moves after this one, played by someone who always takes
 * the move that looks best and never thinks ahead. `trials` is for 4×4; slower boards get fewer.
 */
export function safetyAfter(board: Board, move: Direction, twos: number, trials: number): number {
  const { shape, ranks } = orient(shiftTiles(board, move).board);
  const store = storeFor(shape, ranks);
  store.load(start, ranks);
  const count = Math.ceil(trials / store.cost);
  let survived = 0;
  for (let trial = 1; trial <= count; trial++) if (survives(store, twos, trial)) survived++;
  return (100 * survived) / count;
}

function survives(store: BoardStore, twos: number, trial: number): boolean {
  let random = Math.imul(trial, 0x9e3779b1);
  let index = start;
  for (let move = 0; move < horizon; move++) {
    // A xorshift: the game's own generator would cost more than the move does.
    random ^= random << 13;
    random ^= random >>> 17;
    random ^= random << 5;
    const cell = emptyCells[((random >>> 16) * store.findEmpty(index, emptyCells)) >> 16];
    store.expand(index, cell, ((random & 0xffff) * 100) >> 16 < twos ? 1 : 2, 0);
    index = bestOfFour(0);
    if (scores[index] === -Infinity) return false;
  }
  return true;
}
