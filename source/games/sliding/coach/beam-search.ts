import { type Board, type Direction, directions, placeOf } from '../../../engine/board';
import type { Spent } from '../../../engine/coach';
import { hashText } from '../../../engine/random';
import { Manhattan } from './manhattan';
import { neighboursFor, pollInterval } from './search';

// A breadth-first search that keeps only the most promising boards at each depth: those with the lowest penalty.
// It finds short routes on boards that are too large for an exact search, and proves nothing.

/** What a board's penalty is made of. The figures were tuned on random boards from 5×5 to 10×10. */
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

/** The penalties that a layer can hold, counted from the best of the layer before. No move gains more than `below`. */
const penaltyRange = { below: 256, size: 1024 };
/** A beam whose best penalty has not improved for this many moves is stuck. */
const stallDepth = 60;
/** At most this many times an even share of a layer may have the gap in one cell, so that the beam stays varied. */
const gapShare = 5;

/** What beams towards one goal share. Penalties and hash keys are found at `128 * tile + cell`. */
export type Guide = {
  readonly manhattan: Manhattan;
  readonly homes: Uint8Array;
  readonly tilePenalties: Uint16Array;
  readonly hashKeys: Int32Array;
};

export function guideTo(goal: Board): Guide {
  const homes = Uint8Array.from(goal.cells, (_, tile) => goal.cells.indexOf(tile));
  const places = goal.cells.map((_, cell) => placeOf(cell, goal));
  const tilePenalties = new Uint16Array(128 * homes.length);
  for (let tile = 1; tile < homes.length; tile++) {
    for (let cell = 0; cell < homes.length; cell++) {
      const down = Math.abs(places[cell].row - places[homes[tile]].row);
      const across = Math.abs(places[cell].column - places[homes[tile]].column);
      tilePenalties[128 * tile + cell] =
        cell === homes[tile]
          ? weights.home
          : weights.straight * (down * (down - 1) + across * (across - 1)) + weights.diagonal * down * across;
    }
  }
  const hashKeys = new Int32Array(tilePenalties.length).map((_, index) => hashText(String(index)));
  return { manhattan: new Manhattan(goal), homes, tilePenalties, hashKeys };
}

/** Boards equally many moves from the start. `words` is `cells`, four at a time, and `needs` are lower bounds. */
type Layer = Record<'cells' | 'gaps' | 'lastGaps', Uint8Array> &
  Record<'words' | 'needs' | 'penalties' | 'hashes', Int32Array> & { size: number };

function emptyLayer(width: number, wordCount: number): Layer {
  const words = new Int32Array(width * wordCount);
  const [gaps, lastGaps] = [new Uint8Array(width), new Uint8Array(width)];
  const [needs, penalties, hashes] = [new Int32Array(width), new Int32Array(width), new Int32Array(width)];
  return { size: 0, words, cells: new Uint8Array(words.buffer), gaps, lastGaps, needs, penalties, hashes };
}

/** `width` is the boards kept at each depth, and `limit` the longest route that is of use. */
export type Beam = { guide: Guide; width: number; limit: number; spent: Spent };

/**
 * The moves to the goal, leaving the locked cells alone. If the beam gets stuck, runs out of time or has no board
 * left that could be solved within the limit, they lead to the best board that it saw.
 */
export function beamSearch(board: Board, locked: readonly number[], beam: Beam): Direction[] {
  const { guide, width, limit, spent } = beam;
  const { manhattan, homes, tilePenalties, hashKeys } = guide;
  const cellCount = board.cells.length;
  // A board takes whole words, so that copying takes four cells at a time.
  const wordCount = (cellCount + 3) >> 2;
  const neighbours = neighboursFor(board).map((cell) => (locked.includes(cell) ? -1 : cell));
  // A link names a board by how it came about: four times its parent's index in the layer before, plus the move.
  // Those that compete for the next layer are chained by penalty, which sorts them for free.
  const firstLinks = new Int32Array(penaltyRange.size);
  const nextLinks = new Int32Array(4 * width);
  const needsAfter = new Uint16Array(4 * width);
  // Hashes of recent boards. A clash only costs a repeat or a lost candidate.
  const seen = new Int32Array(8 << Math.ceil(Math.log2(width)));

  /** Sorts the moves from a layer's boards by the penalty after them. Returns false when stopped by the clock. */
  function sortMoves(layer: Layer, left: number, lowest: number): boolean {
    const { cells, gaps, lastGaps, needs, penalties } = layer;
    firstLinks.fill(-1);
    for (let parent = 0; parent < layer.size; parent++) {
      if (parent % pollInterval === 0 && spent() >= 1) return false;
      const start = 4 * wordCount * parent;
      const gap = gaps[parent];
      for (let move = 0; move < 4; move++) {
        const from = neighbours[4 * gap + move];
        if (from < 0 || from === lastGaps[parent]) continue;
        const change = manhattan.change(cells, start, from, gap);
        if (needs[parent] + change >= left) continue;

        const tile = cells[start + from];
        let penalty = penalties[parent] - lowest + weights.need * change;
        penalty += tilePenalties[128 * tile + gap] - tilePenalties[128 * tile + from];
        penalty += cycleChange(cells, start, from, gap, homes);
        if (penalty >= penaltyRange.size) continue;

        const link = 4 * parent + move;
        needsAfter[link] = needs[parent] + change;
        nextLinks[link] = firstLinks[penalty];
        firstLinks[penalty] = link;
      }
    }
    return true;
  }

  /** Fills the next layer with the best of those moves, and returns their links unless the clock stops it. */
  function keepBest(layer: Layer, next: Layer, lowest: number): Int32Array | undefined {
    const { words, cells, gaps, hashes } = layer;
    const links = new Int32Array(width);
    // By cell: how many more boards of this layer may have the gap there.
    const room = new Int32Array(cellCount).fill(Math.ceil((gapShare * width) / cellCount));
    next.size = 0;
    for (let penalty = 0; penalty < penaltyRange.size && next.size < width; penalty++) {
      for (let link = firstLinks[penalty]; link >= 0 && next.size < width; link = nextLinks[link]) {
        const parent = link >> 2;
        const gap = gaps[parent];
        const from = neighbours[4 * gap + (link & 3)];
        const tile = cells[4 * wordCount * parent + from];
        const hash = hashes[parent] ^ hashKeys[128 * tile + from] ^ hashKeys[128 * tile + gap];
        if (room[from] === 0 || seen[hash & (seen.length - 1)] === hash) continue;
        room[from]--;
        seen[hash & (seen.length - 1)] = hash;

        const child = next.size++;
        for (let word = 0; word < wordCount; word++)
          next.words[child * wordCount + word] = words[parent * wordCount + word];
        next.cells[4 * wordCount * child + gap] = tile;
        next.cells[4 * wordCount * child + from] = 0;
        next.gaps[child] = from;
        next.lastGaps[child] = gap;
        next.needs[child] = needsAfter[link];
        next.penalties[child] = lowest + penalty;
        next.hashes[child] = hash;
        links[child] = link;
        if (next.size % pollInterval === 0 && spent() >= 1) return undefined;
      }
    }
    return links;
  }

  const history: Int32Array[] = [];
  let [layer, next] = [emptyLayer(width, wordCount), emptyLayer(width, wordCount)];
  layer.size = 1;
  layer.cells.set(board.cells);
  layer.gaps[0] = layer.lastGaps[0] = board.cells.indexOf(0);
  layer.needs[0] = manhattan.of(board);
  // Zero is what an empty entry of `seen` holds.
  layer.hashes[0] = 1;
  let best = { penalty: 0, depth: 0 };
  for (let depth = 0; layer.size > 0 && depth < best.depth + stallDepth; depth++) {
    const solved = layer.needs.subarray(0, layer.size).indexOf(0);
    if (solved >= 0) return retrace(history, solved);
    const [penalty] = layer.penalties;
    if (penalty < best.penalty) best = { penalty, depth };
    const lowest = penalty - penaltyRange.below;
    const links = sortMoves(layer, limit - depth, lowest) && keepBest(layer, next, lowest);
    if (!links) break;
    history.push(links);
    [layer, next] = [next, layer];
  }
  return retrace(history.slice(0, best.depth), 0);
}

/** The moves to the board at this index of the last layer. */
function retrace(history: readonly Int32Array[], index: number): Direction[] {
  const route: Direction[] = [];
  for (const links of history.toReversed()) {
    route.push(directions[links[index] & 3]);
    index = links[index] >> 2;
  }
  return route.reverse();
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
