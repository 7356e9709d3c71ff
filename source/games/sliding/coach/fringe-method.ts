import { type Board, type Direction, directions, sideOf } from '../../../engine/board';
import { slideTile } from '../tiles';
import { mirrorCell, neighboursFor } from './grid';

/** Solves as people do: top row, left column, and so on inwards. The route is long, but quick and certain. */
export function solveByFringes(start: Board): Direction[] {
  const route: Direction[] = [];
  const finished = new Uint8Array(start.length);
  let board = start;
  for (const homes of stagesFor(sideOf(start))) {
    for (const direction of bringHome(board, homes, finished)) {
      board = slideTile(board, direction) ?? board;
      route.push(direction);
    }
    for (const home of homes) finished[home] = 1;
  }
  return route;
}

/** The cells to fill, in order. A line's last tile cannot get in behind the others, so the last two go together. */
function stagesFor(side: number): number[][] {
  const stagesOf = (line: number[]): number[][] => [
    ...line.slice(0, -2).map((cell) => [cell]),
    line.slice(-2),
  ];
  return Array.from({ length: side - 1 }, (_, fringe) => {
    const row = Array.from({ length: side - fringe }, (_, step) => fringe * side + fringe + step);
    const column = row.slice(1).map((cell) => mirrorCell(cell, side));
    return [...stagesOf(row), ...stagesOf(column)];
  }).flat();
}

/** Breadth-first search that sees only the gap and one or two tiles: a state is their cells, six bits each. */
function bringHome(board: Board, homes: number[], finished: Uint8Array): Direction[] {
  const neighbours = neighboursFor(sideOf(board));
  const pack = (cells: number[]): number => (cells[0] << 6) | ((cells.at(1) ?? 63) << 12);
  const goal = pack(homes);
  const start = pack(homes.map((home) => board.indexOf(home + 1))) | board.indexOf(0);
  const slide = (state: number, move: number): number => {
    const gap = state & 63;
    const from = neighbours[4 * gap + move];
    if (from < 0 || finished[from]) return state;
    const swap = gap ^ from;
    return state ^ swap ^ (((state >> 6) & 63) === from ? swap << 6 : state >> 12 === from ? swap << 12 : 0);
  };

  // The move that first led to each state, counted from 1.
  const reachedBy = new Uint8Array(1 << 18);
  const queue = [start];
  let state = start;
  for (let head = 1; (state & ~63) !== goal; state = queue[head++]) {
    if (head > queue.length) throw new Error('The board cannot be solved.');
    for (let move = 0; move < 4; move++) {
      const next = slide(state, move);
      if (next === start || reachedBy[next] > 0) continue;
      reachedBy[next] = move + 1;
      queue.push(next);
    }
  }

  const route: Direction[] = [];
  while (state !== start) {
    const move = reachedBy[state] - 1;
    route.push(directions[move]);
    // Opposite moves differ in their lowest bit.
    state = slide(state, move ^ 1);
  }
  return route.reverse();
}
