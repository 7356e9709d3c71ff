import { type Board, type Direction, directions, type Shape } from '../../../engine/board';
import type { Spent } from '../../../engine/coach';
import { hashText } from '../../../engine/random';
import { solvedBoard } from '../tiles';
import { Manhattan } from './manhattan';
import { neighboursFor, pollInterval } from './search';

/** Boards equally many moves from the start, side by side in one buffer, and what is known of each. */
class BeamLayer {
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
    this.cells.set(board.cells);
    this.gaps[0] = board.cells.indexOf(0);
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

/** A board's rank is this many times the moves it needs at least, plus a penalty for each straggler. */
const needWeight = 3;
const rankCount = 12000;
/** Like the penalties, these are found at `128 * tile + cell`. */
const hashKeys = Int32Array.from({ length: 128 * 100 }, (_, index) => hashText(String(index)));

/** Breadth-first search that keeps only the `width` most promising boards at each depth. Good for one route. */
export class BeamSearch {
  private readonly neighbours: Int8Array;
  private readonly estimate: Manhattan;
  private readonly penalties: Uint8Array;
  private layer: BeamLayer;
  private spare: BeamLayer;
  /** For each depth, each board's link: four times its parent's place in the layer before, plus the move. */
  private readonly history: Int32Array[] = [];
  /** The links that compete for the next layer, chained by rank, which sorts them for free. */
  private readonly firstOfRank = new Int32Array(rankCount);
  private readonly nextOfRank: Int32Array;
  private readonly needAfter: Uint16Array;
  /** Hashes of recent boards. A clash only costs a repeat or a lost candidate, since a beam proves nothing. */
  private readonly seen: Int32Array;

  constructor(board: Board, width: number) {
    this.neighbours = neighboursFor(board);
    this.estimate = new Manhattan(solvedBoard(board));
    this.penalties = listPenalties(board);
    this.layer = new BeamLayer(width, board.cells.length);
    this.spare = new BeamLayer(width, board.cells.length);
    this.nextOfRank = new Int32Array(4 * width);
    this.needAfter = new Uint16Array(4 * width);
    this.seen = new Int32Array(8 << Math.ceil(Math.log2(width)));
    const need = this.estimate.of(board);
    const penalty = board.cells.reduce((sum, tile, cell) => sum + this.penalties[128 * tile + cell], 0);
    this.layer.startWith(board, need, needWeight * need + penalty);
  }

  /** Gives up when the time runs out, or no board is left that could be solved within the limit. */
  routeWithin(limit: number, spent: Spent): Direction[] | undefined {
    for (let left = limit; this.layer.size > 0; left--) {
      if (this.layer.needs[0] === 0) return this.retrace();
      if (!this.rankMoves(left, spent) || !this.keepBest(spent)) break;
    }
    return undefined;
  }

  /** Returns false when stopped by the clock, as does `keepBest`. */
  private rankMoves(left: number, spent: Spent): boolean {
    const { layer, neighbours, estimate, penalties, firstOfRank, nextOfRank, needAfter } = this;
    firstOfRank.fill(-1);
    for (let parent = 0; parent < layer.size; parent++) {
      if (parent % pollInterval === 0 && spent() >= 1) return false;
      const start = parent * layer.stride;
      const gap = layer.gaps[parent];
      for (let move = 0; move < 4; move++) {
        const from = neighbours[4 * gap + move];
        if (from < 0 || from === layer.lastGaps[parent]) continue;
        const change = estimate.change(layer.cells, start, from, gap);
        if (layer.needs[parent] + change >= left) continue;

        const tile = layer.cells[start + from];
        const penalty = penalties[128 * tile + gap] - penalties[128 * tile + from];
        const rank = layer.ranks[parent] + needWeight * change + penalty;
        const link = 4 * parent + move;
        needAfter[link] = layer.needs[parent] + change;
        nextOfRank[link] = firstOfRank[rank];
        firstOfRank[rank] = link;
      }
    }
    return true;
  }

  private keepBest(spent: Spent): boolean {
    const { layer, spare: next, neighbours, firstOfRank, nextOfRank, needAfter, seen } = this;
    const width = next.gaps.length;
    const links = new Int32Array(width);
    next.size = 0;
    for (let rank = 0; rank < rankCount && next.size < width; rank++) {
      for (let link = firstOfRank[rank]; link >= 0 && next.size < width; link = nextOfRank[link]) {
        const parent = link >> 2;
        const gap = layer.gaps[parent];
        const from = neighbours[4 * gap + (link & 3)];
        const tile = layer.cells[parent * layer.stride + from];
        const hash = layer.hashes[parent] ^ hashKeys[128 * tile + from] ^ hashKeys[128 * tile + gap];
        if (seen[hash & (seen.length - 1)] === hash) continue;

        seen[hash & (seen.length - 1)] = hash;
        links[next.size] = link;
        next.addChild(layer, parent, from, needAfter[link], rank, hash);
        if (next.size % pollInterval === 0 && spent() >= 1) return false;
      }
    }
    this.history.push(links);
    [this.layer, this.spare] = [next, layer];
    return true;
  }

  private retrace(): Direction[] {
    const route: Direction[] = [];
    let place = 0;
    for (const links of this.history.toReversed()) {
      route.push(directions[links[place] & 3]);
      place = links[place] >> 2;
    }
    return route.reverse();
  }
}

/** A tile left far from home must later be fetched through finished rows, so distance counts squared. */
function listPenalties({ columns: side, rows }: Shape): Uint8Array {
  const penalties = new Uint8Array(hashKeys.length);
  for (let home = 0; home < side * rows - 1; home++) {
    for (let cell = 0; cell < side * rows; cell++) {
      const down = Math.abs(Math.floor(cell / side) - Math.floor(home / side));
      const across = Math.abs((cell % side) - (home % side));
      penalties[128 * (home + 1) + cell] = down * (down - 1) + across * (across - 1);
    }
  }
  return penalties;
}
