import { shiftTiles } from '../shift';
import type { Board, Direction } from '../../../engine/board';
import { orient } from './orientation';
import { bestOfFour, scores, type Slots } from './slots';
import { slotsFor } from './slots-for';

const horizon = 50;
/** Trials play in slots 0 to 3, so the board that they start from waits beyond those. */
const startSlot = 4;
const emptyCells = new Uint8Array(64);

/**
 * The percentage of trial games that last `horizon` moves after this one, played by someone who always takes
 * the move that looks best and never thinks ahead. `trials` is for 4×4; slower boards get fewer.
 */
export function safetyAfter(board: Board, move: Direction, twos: number, trials: number): number {
  const moved = shiftTiles(board, move).board;
  const slots = slotsFor(moved);
  slots.load(startSlot, orient(moved).ranks);
  const count = Math.ceil(trials / slots.cost);
  let survived = 0;
  for (let trial = 1; trial <= count; trial++) if (survives(slots, twos, trial)) survived++;
  return (100 * survived) / count;
}

function survives(slots: Slots, twos: number, trial: number): boolean {
  let random = Math.imul(trial, 0x9e3779b1);
  let slot = startSlot;
  for (let move = 0; move < horizon; move++) {
    // A xorshift: the game's own generator would cost more than the move does.
    random ^= random << 13;
    random ^= random >>> 17;
    random ^= random << 5;
    const cell = emptyCells[((random >>> 16) * slots.findEmpty(slot, emptyCells)) >> 16];
    slots.expand(slot, cell, ((random & 0xffff) * 100) >> 16 < twos ? 1 : 2, 0);
    slot = bestOfFour(0);
    if (scores[slot] === -Infinity) return false;
  }
  return true;
}
