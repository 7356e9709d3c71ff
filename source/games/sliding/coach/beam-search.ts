import { type Board, type Direction, directions, placeOf } from '../../../engine/board';
import type { Spent } from '../../../engine/coach';
import { hashText } from '../../../engine/random';
import { Manhattan } from './manhattan';
import { neighboursFor, pollInterval } from './search';

/** What a board's rank is made of. The figures were tuned on random boards from 5×5 to 10×10. */
const weights = {
  /** For each move that the board needs at least. */
  need: 12,
  /** A tile left far from home must later be fetched through finished rows, so distance counts squared too. */
  straight: 4,
  diagonal: 2,
  /** A tile that gets home early is mostly in the way. */
  home: 5,
};
/** By length. A few tiles in each other's places look nearly solved and are not. Longer cycles cost nothing. */
const cyclePenalties = Uint8Array.of(0, 0, 36, 22, 15, 10, 7, 4, 2);

/** The ranks that a layer can hold, counted from the best of the layer before. No move gains more than `below`. */
const rankRange = { below: 256, size: 1024 };
/** A beam whose best rank has not improved for this many moves is stuck. */
const stallDepth = 60;
/** So many times its even share of a layer may have the gap in one cell. More, and the beam digs in at one spot. */
const gapShare = 5;

/** Boards equally many moves from the start, side by side in one buffer, and what is known of each. */
class Layer {
  size = 0;
  /** Bytes a board: whole words, so that copying takes four cells at a time. */
  readonly stride: number;
  readonly cells: Uint8Array;
  private readonly words: Int32Array;
  readonly gaps: Uint8Array;
  readonly lastGaps: Int8Array;
  /** A lower bound on the moves still needed. */
  readonly needs: Uint16Array;
  /** The lower, the more promising. Only their differences matter. */
  readonly ranks: Int32Array;
  readonly hashes: Int32Array;

  constructor(width: number, cellCount: number) {
    this.stride = (cellCount + 3) & ~3;
    this.cells = new Uint8Array(width * this.stride);
    this.words = new Int32Array(this.cells.buffer);
    this.gaps = new Uint8Array(width);
    this.lastGaps = new Int8Array(width);
    this.needs = new Uint16Array(width);
    this.ranks = new Int32Array(width);
    this.hashes = new Int32Array(width);
  }

  startWith(board: Board, need: number): void {
    this.size = 1;
    this.cells.set(board.cells);
    this.gaps[0] = board.cells.indexOf(0);
    this.lastGaps[0] = -1;
    this.needs[0] = need;
    // Zero is what an empty place in a table of hashes holds.
    this.hashes[0] = 1;
  }

  /** Adds a board of the layer before, with the tile at `from` slid into the gap. */
  addChild(parents: Layer, parent: number, from: number, need: number, rank: number, hash: number): void {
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

/** What beams towards one goal share. Penalties and hash keys are found at `128 * tile + cell`. */
export type Guide = {
  readonly estimate: Manhattan;
  readonly homes: Uint8Array;
  readonly penalties: Uint16Array;
  readonly hashKeys: Int32Array;
};

export function guideTo(goal: Board): Guide {
  const homes = Uint8Array.from(goal.cells, (_, tile) => goal.cells.indexOf(tile));
  const places = goal.cells.map((_, cell) => placeOf(cell, goal));
  const penalties = new Uint16Array(128 * homes.length);
  for (let tile = 1; tile < homes.length; tile++) {
    for (let cell = 0; cell < homes.length; cell++) {
      const down = Math.abs(places[cell].row - places[homes[tile]].row);
      const across = Math.abs(places[cell].column - places[homes[tile]].column);
      penalties[128 * tile + cell] =
        cell === homes[tile]
          ? weights.home
          : weights.straight * (down * (down - 1) + across * (across - 1)) + weights.diagonal * down * across;
    }
  }
  const hashKeys = new Int32Array(penalties.length).map((_, index) => hashText(String(index)));
  return { estimate: new Manhattan(goal), homes, penalties, hashKeys };
}

/** Breadth-first search that keeps only the `width` most promising boards at each depth. Good for one route. */
export class BeamSearch {
  private readonly guide: Guide;
  private readonly neighbours: Int8Array;
  private layer: Layer;
  private spare: Layer;
  /** For each depth, each board's link: four times its parent's place in the layer before, plus the move. */
  private readonly history: Int32Array[] = [];
  /** The links that compete for the next layer, chained by rank, which sorts them for free. */
  private readonly firstOfRank = new Int32Array(rankRange.size);
  private readonly nextOfRank: Int32Array;
  private readonly needAfter: Uint16Array;
  /** Hashes of recent boards. A clash only costs a repeat or a lost candidate, since a beam proves nothing. */
  private readonly seen: Int32Array;
  /** By cell: how many more boards of this layer may have the gap there. */
  private readonly room: Int32Array;

  constructor(board: Board, guide: Guide, width: number, locked: readonly number[]) {
    this.guide = guide;
    this.neighbours = neighboursFor(board).map((cell) => (locked.includes(cell) ? -1 : cell));
    this.layer = new Layer(width, board.cells.length);
    this.spare = new Layer(width, board.cells.length);
    this.nextOfRank = new Int32Array(4 * width);
    this.needAfter = new Uint16Array(4 * width);
    this.seen = new Int32Array(8 << Math.ceil(Math.log2(width)));
    this.room = new Int32Array(board.cells.length);
    this.layer.startWith(board, guide.estimate.of(board));
  }

  /**
   * The moves to the goal. If the beam gets stuck, runs out of time or has no board left that could be solved
   * within the limit, they lead to the best board that it saw.
   */
  run(limit: number, spent: Spent): Direction[] {
    let best = { rank: 0, depth: 0 };
    for (let depth = 0; this.layer.size > 0 && depth < best.depth + stallDepth; depth++) {
      const solved = this.layer.needs.subarray(0, this.layer.size).indexOf(0);
      if (solved >= 0) return this.retrace(depth, solved);
      const rank = this.layer.ranks[0];
      if (rank < best.rank) best = { rank, depth };
      const lowest = rank - rankRange.below;
      if (!this.rankMoves(limit - depth, lowest, spent) || !this.keepBest(lowest, spent)) break;
    }
    return this.retrace(best.depth, 0);
  }

  /** Returns false when stopped by the clock, as does `keepBest`. */
  private rankMoves(left: number, lowest: number, spent: Spent): boolean {
    const { layer, neighbours, firstOfRank, nextOfRank, needAfter } = this;
    const { estimate, homes, penalties } = this.guide;
    const { cells } = layer;
    firstOfRank.fill(-1);
    for (let parent = 0; parent < layer.size; parent++) {
      if (parent % pollInterval === 0 && spent() >= 1) return false;
      const start = parent * layer.stride;
      const gap = layer.gaps[parent];
      for (let move = 0; move < 4; move++) {
        const from = neighbours[4 * gap + move];
        if (from < 0 || from === layer.lastGaps[parent]) continue;
        const change = estimate.change(cells, start, from, gap);
        if (layer.needs[parent] + change >= left) continue;

        const tile = cells[start + from];
        let rank = layer.ranks[parent] - lowest + weights.need * change;
        rank += penalties[128 * tile + gap] - penalties[128 * tile + from];
        rank += cycleChange(cells, start, from, gap, homes);
        if (rank >= rankRange.size) continue;

        const link = 4 * parent + move;
        needAfter[link] = layer.needs[parent] + change;
        nextOfRank[link] = firstOfRank[rank];
        firstOfRank[rank] = link;
      }
    }
    return true;
  }

  private keepBest(lowest: number, spent: Spent): boolean {
    const { layer, spare: next, neighbours, firstOfRank, nextOfRank, needAfter, seen, room } = this;
    const { hashKeys } = this.guide;
    const width = next.gaps.length;
    const links = new Int32Array(width);
    room.fill(Math.ceil((gapShare * width) / room.length));
    next.size = 0;
    for (let rank = 0; rank < rankRange.size && next.size < width; rank++) {
      for (let link = firstOfRank[rank]; link >= 0 && next.size < width; link = nextOfRank[link]) {
        const parent = link >> 2;
        const gap = layer.gaps[parent];
        const from = neighbours[4 * gap + (link & 3)];
        const tile = layer.cells[parent * layer.stride + from];
        const hash = layer.hashes[parent] ^ hashKeys[128 * tile + from] ^ hashKeys[128 * tile + gap];
        if (room[from] === 0 || seen[hash & (seen.length - 1)] === hash) continue;

        room[from]--;
        seen[hash & (seen.length - 1)] = hash;
        links[next.size] = link;
        next.addChild(layer, parent, from, needAfter[link], lowest + rank, hash);
        if (next.size % pollInterval === 0 && spent() >= 1) return false;
      }
    }
    this.history.push(links);
    [this.layer, this.spare] = [next, layer];
    return true;
  }

  private retrace(depth: number, lastPlace: number): Direction[] {
    const route: Direction[] = [];
    let place = lastPlace;
    for (const links of this.history.slice(0, depth).reverse()) {
      route.push(directions[links[place] & 3]);
      place = links[place] >> 2;
    }
    return route.reverse();
  }
}

/**
 * Going from a cell to its tile's home, again and again, makes a cycle. The one with the gap in it is free, and a
 * slide either splits a cycle off that one, or takes the tile's cycle into it.
 */
function cycleChange(cells: Uint8Array, start: number, from: number, gap: number, homes: Uint8Array): number {
  for (let length = 1, cell = from; length < cyclePenalties.length; length++) {
    cell = homes[cells[start + cell]];
    if (cell === gap) return cyclePenalties[length];
    if (cell === from) return -cyclePenalties[length];
  }
  return 0;
}
