import { scoreBoard } from './evaluation';
import { type Ranks, slideLine } from './ranks';
import { scores, slotCount, type Slots } from './slots';

/** Boards of any side and with any tiles, at a byte a cell. */
export class Grids implements Slots {
  readonly cost: number;
  private readonly boards: Ranks[];
  private readonly spawned: Ranks;

  constructor(private readonly side: number) {
    this.cost = (side * side) / 4;
    this.boards = Array.from({ length: slotCount }, () => new Uint8Array(side * side));
    this.spawned = new Uint8Array(side * side);
  }

  load(slot: number, ranks: Ranks): void {
    this.boards[slot].set(ranks);
  }

  findEmpty(slot: number, cells: Uint8Array): number {
    const board = this.boards[slot];
    let count = 0;
    for (let cell = 0; cell < board.length; cell++) if (board[cell] === 0) cells[count++] = cell;
    return count;
  }

  expand(slot: number, cell: number, rank: number, into: number): void {
    const { side, spawned } = this;
    spawned.set(this.boards[slot]);
    spawned[cell] |= rank;
    this.push(into, 0, 1, side);
    this.push(into + 1, side - 1, -1, side);
    this.push(into + 2, 0, side, 1);
    this.push(into + 3, side * (side - 1), -side, 1);
  }

  /** These boards do not fit in two words, so the words are two unrelated hashes. */
  key(slot: number, word: 0 | 1): number {
    const board = this.boards[slot];
    let hash = 1;
    for (let cell = 0; cell < board.length; cell++) {
      hash = Math.imul(hash ^ board[cell], word === 0 ? 0x85ebca6b : 0xc2b2ae35);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private push(slot: number, firstWall: number, step: number, toNextLine: number): void {
    const { side, spawned } = this;
    const board = this.boards[slot];
    let changed = false;
    for (let line = 0; line < side; line++) {
      if (slideLine(spawned, board, firstWall + line * toNextLine, step, side)) changed = true;
    }
    scores[slot] = changed ? scoreBoard(board, side) : -Infinity;
  }
}
