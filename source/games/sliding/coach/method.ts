import { type Board, type Direction, directions, type Shape } from '../../../engine/board';
import { slideAll } from '../tiles';
import { neighboursFor } from './search';

/**
 * The cells that each step fills: the top row, the left column, and so on inwards, always the shorter of the two.
 * A line's last tile cannot get in behind the others, so the last two go together, as do the board's last three.
 */
export function stepsFor({ columns, rows }: Shape): number[][] {
  const steps: number[][] = [];
  for (let top = 0, left = 0; rows - top > 2 || columns - left > 2;) {
    const corner = top * columns + left;
    const line =
      rows - top >= columns - left
        ? Array.from({ length: columns - left }, (_, place) => corner + place)
        : Array.from({ length: rows - top }, (_, place) => corner + place * columns);
    if (line[1] === corner + 1) top++;
    else left++;
    steps.push(...line.slice(0, -2).map((cell) => [cell]), line.slice(-2));
  }
  const last = columns * rows - 1;
  return [...steps, [last - columns - 1, last - columns, last - 1]];
}

/** Solves as people do. The route is long, but quick to find and certain. */
export function solveByMethod(start: Board): Direction[] {
  const route: Direction[] = [];
  const finished: number[] = [];
  let board = start;
  const bring = (tiles: number[], targets: number[], locked: number[]): void => {
    const moves = shortestWay(board, tiles, targets, locked) ?? [];
    board = slideAll(board, moves);
    route.push(...moves);
  };
  for (const homes of stepsFor(start)) {
    const tiles = homes.map((home) => home + 1);
    if (homes.length === 2 && !isFilled(board, homes)) {
      // Fetching them one by one leaves little for the search of both, which is slow over a distance.
      const [first, corner] = homes;
      bring([tiles[0]], [corner], finished);
      bring([tiles[1]], [corner + (corner - first === 1 ? start.columns : 1)], [...finished, corner]);
    }
    bring(tiles, homes, finished);
    finished.push(...homes);
  }
  return route;
}

export function isFilled({ cells }: Board, homes: readonly number[]): boolean {
  return homes.every((home) => cells[home] === home + 1);
}

/**
 * The fewest moves that take some tiles to their targets and leave the locked cells alone, if any do. It is a
 * breadth-first search that sees only the gap and those tiles: a state is their places among the open cells.
 */
function shortestWay(
  board: Board,
  tiles: readonly number[],
  targets: readonly number[],
  locked: readonly number[],
): Direction[] | undefined {
  if (tiles.every((tile, index) => board.cells[targets[index]] === tile)) return [];
  const neighbours = neighboursFor(board);
  const open = [...board.cells.keys()].filter((cell) => !locked.includes(cell));
  const exits = new Int8Array(4 * open.length).map((_, exit) =>
    open.indexOf(neighbours[4 * open[exit >> 2] + (exit & 3)]),
  );
  const bits = Math.ceil(Math.log2(open.length));
  const pack = (cells: readonly number[]): number =>
    cells.reduce((state, cell, index) => state | (open.indexOf(cell) << (bits * index)), 0);
  const start = pack([0, ...tiles].map((tile) => board.cells.indexOf(tile)));
  const goal = pack(targets);

  // The move that first led to each state, counted from 1.
  const reachedBy = new Uint8Array(1 << (bits * (tiles.length + 1)));
  const queue = new Int32Array(open.length ** (tiles.length + 1));
  let state = start;
  for (let head = 0, tail = 0; state >> bits !== goal; state = queue[head++]) {
    for (let move = 0; move < 4; move++) {
      const next = slide(state, move, exits, bits, tiles.length);
      if (next === start || reachedBy[next] > 0) continue;
      reachedBy[next] = move + 1;
      queue[tail++] = next;
    }
    if (head === tail) return undefined;
  }

  const route: Direction[] = [];
  while (state !== start) {
    const move = reachedBy[state] - 1;
    route.push(directions[move]);
    // Opposite moves differ in their lowest bit.
    state = slide(state, move ^ 1, exits, bits, tiles.length);
  }
  return route.reverse();
}

/** A blocked move leaves the state as it is. */
function slide(state: number, move: number, exits: Int8Array, bits: number, tileCount: number): number {
  const mask = (1 << bits) - 1;
  const from = exits[4 * (state & mask) + move];
  if (from < 0) return state;
  const swap = (state & mask) ^ from;
  for (let shift = bits * tileCount; shift > 0; shift -= bits)
    if (((state >> shift) & mask) === from) return state ^ swap ^ (swap << shift);
  return state ^ swap;
}
