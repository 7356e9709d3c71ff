import { type Board, type Direction, directions, sideOf } from '../../game/board';
import { solvedBoard } from '../../game/puzzle/tiles';
import type { Spent } from './clock';
import { pollInterval } from './exact-search';
import { neighboursFor } from './grid';
import { LineEstimate } from './line-estimate';

/** Boards equally many moves from the start, side by side in one buffer, and what is known of each. */
class Layer {
  size = 0;
  readonly cells: Uint8Array;
  /** The same bytes, for copying four cells at a time. */
  readonly words: Int32Array;
  readonly gaps: Uint8Array;
  readonly needs: Uint16Array;
  readonly hashes: Int32Array;

  constructor(width: number, wordsPerBoard: number) {
    this.words = new Int32Array(width * wordsPerBoard);
    this.cells = new Uint8Array(this.words.buffer);
    this.gaps = new Uint8Array(width);
    this.needs = new Uint16Array(width);
    this.hashes = new Int32Array(width);
  }
}

export function beamSearch(
  board: Board,
  { width, known, spent }: { width: number; known: number; spent: Spent },
): Direction[] | undefined {
  const side = sideOf(board);
  const neighbours = neighboursFor(side);
  const estimate = new LineEstimate(solvedBoard(side));
  const wordsPerBoard = Math.ceil(board.length / 4);
  let layer = new Layer(width, wordsPerBoard);
  let next = new Layer(width, wordsPerBoard);
  layer.size = 1;
  layer.cells.set(board);
  layer.gaps[0] = board.indexOf(0);
  layer.needs[0] = estimate.of(board);
  const links = new Int32Array(width * known);
  const seenBits = Math.ceil(Math.log2(width)) + 3;
  const seen = new Int32Array(1 << seenBits);
  const heads = new Int32Array(known);
  const chain = new Int32Array(4 * width);
  for (let depth = 1; depth < known && layer.size > 0; depth++) {
    heads.fill(-1);
    for (let parent = 0; parent < layer.size; parent++) {
      if (parent % pollInterval === 0 && spent() >= 1) return undefined;
      const gap = layer.gaps[parent];
      const back = depth === 1 ? -1 : (links[(depth - 1) * width + parent] & 3) ^ 1;
      for (let move = 0; move < 4; move++) {
        const from = neighbours[4 * gap + move];
        if (from < 0 || move === back) continue;
        const need =
          layer.needs[parent] + estimate.change(layer.cells, 4 * wordsPerBoard * parent, from, gap);
        if (depth + need >= known) continue;
        chain[4 * parent + move] = heads[need];
        heads[need] = 4 * parent + move;
      }
    }
    let size = 0;
    for (let need = 0; need < known && size < width; need++) {
      for (let link = heads[need]; link >= 0 && size < width; link = chain[link]) {
        const parent = link >> 2;
        const gap = layer.gaps[parent];
        const from = neighbours[4 * gap + (link & 3)];
        const tile = layer.cells[4 * wordsPerBoard * parent + from];
        const hash = layer.hashes[parent] ^ keyOf(tile, from) ^ keyOf(tile, gap);
        if (seen[hash >>> (32 - seenBits)] === hash) continue;
        seen[hash >>> (32 - seenBits)] = hash;
        for (let word = 0; word < wordsPerBoard; word++) {
          next.words[size * wordsPerBoard + word] = layer.words[parent * wordsPerBoard + word];
        }
        next.cells[4 * wordsPerBoard * size + gap] = tile;
        next.cells[4 * wordsPerBoard * size + from] = 0;
        next.gaps[size] = from;
        next.needs[size] = need;
        next.hashes[size] = hash;
        links[depth * width + size++] = link;
      }
    }
    next.size = size;
    [layer, next] = [next, layer];
    if (size > 0 && layer.needs[0] === 0) {
      const route: Direction[] = [];
      for (let at = 0; depth > 0; at = links[depth-- * width + at] >> 2) {
        route.push(directions[links[depth * width + at] & 3]);
      }
      return route.reverse();
    }
  }
  return undefined;
}

function keyOf(tile: number, cell: number): number {
  const key = Math.imul(64 * tile + cell, 0x9e3779b1);
  return Math.imul(key ^ (key >>> 15), 0x85ebca6b);
}
