import type { Board } from '../../../engine/board';

/** Boards equally many moves from the start, side by side in one buffer, and what is known of each. */
export class BeamLayer {
  size = 0;
  /** Bytes a board: whole words, so that copying takes four cells at a time. */
  readonly stride: number;
  readonly cells: Uint8Array;
  private readonly words: Int32Array;
  readonly gaps: Uint8Array;
  readonly lastGaps: Int8Array;
  /** A lower bound on the moves still needed. */
  readonly needs: Uint16Array;
  /** The lower, the more promising. */
  readonly ranks: Uint16Array;
  readonly hashes: Int32Array;

  constructor(width: number, cellCount: number) {
    this.stride = (cellCount + 3) & ~3;
    this.cells = new Uint8Array(width * this.stride);
    this.words = new Int32Array(this.cells.buffer);
    this.gaps = new Uint8Array(width);
    this.lastGaps = new Int8Array(width);
    this.needs = new Uint16Array(width);
    this.ranks = new Uint16Array(width);
    this.hashes = new Int32Array(width);
  }

  startWith(board: Board, need: number, rank: number): void {
    this.size = 1;
    this.cells.set(board);
    this.gaps[0] = board.indexOf(0);
    this.lastGaps[0] = -1;
    this.needs[0] = need;
    this.ranks[0] = rank;
    // Zero is what an empty place in a table of hashes holds.
    this.hashes[0] = 1;
  }

  /** Adds a board of the layer before, with the tile at `from` slid into the gap. */
  addChild(parents: BeamLayer, parent: number, from: number, need: number, rank: number, hash: number): void {
    const { cells, words, stride } = this;
    const child = this.size++;
    const count = stride >> 2;
    for (let word = 0; word < count; word++)
      words[child * count + word] = parents.words[parent * count + word];
    const gap = parents.gaps[parent];
    cells[child * stride + gap] = cells[child * stride + from];
    cells[child * stride + from] = 0;
    this.gaps[child] = from;
    this.lastGaps[child] = gap;
    this.needs[child] = need;
    this.ranks[child] = rank;
    this.hashes[child] = hash;
  }
}
