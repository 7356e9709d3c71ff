import type { Shape } from '../../../engine/board';
import { type BoardStore, type Exponents, scores, slideLine, storeSize } from './board-store';
import { scoreBoard } from './evaluation';

/** Boards of any shape and with any tiles, at a byte a cell. */
export class ByteBoards implements BoardStore {
  readonly cost: number;
  private readonly boards: Exponents[];
  private readonly spawned: Exponents;

  constructor(private readonly shape: Shape) {
    const cells = shape.columns * shape.rows;
    this.cost = cells / 4;
    this.boards = Array.from({ length: storeSize }, () => new Uint8Array(cells));
    this.spawned = new Uint8Array(cells);
  }

  load(index: number, exponents: Exponents): void {
    this.boards[index].set(exponents);
  }

  findEmpty(index: number, cells: Uint8Array): number {
    const board = this.boards[index];
    let count = 0;
    for (let cell = 0; cell < board.length; cell++) if (board[cell] === 0) cells[count++] = cell;
    return count;
  }

  expand(index: number, cell: number, exponent: number, into: number): void {
    const { spawned } = this;
    const { columns, rows } = this.shape;
    spawned.set(this.boards[index]);
    spawned[cell] |= exponent;
    this.push(into, 0, 1, columns, columns);
    this.push(into + 1, columns - 1, -1, columns, columns);
    this.push(into + 2, 0, columns, rows, 1);
    this.push(into + 3, columns * (rows - 1), -columns, rows, 1);
  }

  /** These boards do not fit in two words, so the words are two unrelated hashes. */
  key(index: number, word: 0 | 1): number {
    const board = this.boards[index];
    let hash = 1;
    for (let cell = 0; cell < board.length; cell++) {
      hash = Math.imul(hash ^ board[cell], word === 0 ? 0x85ebca6b : 0xc2b2ae35);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private push(index: number, firstWall: number, step: number, length: number, toNextLine: number): void {
    const { shape, spawned } = this;
    const board = this.boards[index];
    let changed = false;
    for (let line = 0; line * length < board.length; line++) {
      if (slideLine(spawned, board, firstWall + line * toNextLine, step, length)) changed = true;
    }
    scores[index] = changed ? scoreBoard(board, shape) : -Infinity;
  }
}
