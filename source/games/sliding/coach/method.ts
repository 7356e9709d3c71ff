import { type Board, type Direction, directions, type Shape } from '../../../engine/board';
import { slideAll } from '../tiles';
import { neighboursFor } from './search';

/** One step of the way that people solve a puzzle. */
export type MethodStep = {
  /** As "Bring 3 and 4 in together". */
  readonly text: string;
  /** Its tiles, apart from hidden ones. */
  readonly tiles: readonly number[];
  /** The cells that it fills. */
  readonly homes: readonly number[];
  /** A shortest way through it that leaves finished tiles alone. */
  readonly moves: readonly Direction[];
};

/** The cells that one step of the method fills, and those that the steps before it have. */
export type Step = { readonly homes: readonly number[]; readonly finished: readonly number[] };

/**
 * The method fills the top row or the left column of what is left, until that is 2×2. `choose` is offered those of
 * the two that can be done, the shorter first. A line's last tile cannot get in behind the others, so the last
 * two go together, as do the board's last three.
 */
export function stepsFor({ columns, rows }: Shape, choose: (lines: number[][]) => number[]): Step[] {
  const groups: number[][] = [];
  for (let top = 0, left = 0; rows - top > 2 || columns - left > 2;) {
    const corner = top * columns + left;
    const row = Array.from({ length: columns - left }, (_, place) => corner + place);
    const column = Array.from({ length: rows - top }, (_, place) => corner + place * columns);
    const lines = [...(column.length > 2 ? [row] : []), ...(row.length > 2 ? [column] : [])];
    const line = choose(lines.sort((a, b) => a.length - b.length));
    if (line === row) top++;
    else left++;
    groups.push(...line.slice(0, -2).map((cell) => [cell]), line.slice(-2));
  }
  const last = columns * rows - 1;
  groups.push([last - columns - 1, last - columns, last - 1]);
  return groups.map((homes, index) => ({ homes, finished: groups.slice(0, index).flat() }));
}

export function isFilled({ cells }: Board, homes: readonly number[]): boolean {
  return homes.every((home) => cells[home] === home + 1);
}

/** A line that is complete stays so, even where the method would have done the other first. */
export function stepsLeft(board: Board): Step[] {
  const steps = stepsFor(board, (lines) => lines.find((line) => isFilled(board, line)) ?? lines[0]);
  const first = steps.findIndex(({ homes }) => !isFilled(board, homes));
  return first < 0 ? [] : steps.slice(first);
}

/** Gives nothing for a solved board. */
export function nextStep(board: Board, hidden: readonly number[] = []): MethodStep | undefined {
  const step = stepsLeft(board).at(0);
  if (!step) return undefined;
  const { homes } = step;
  const tiles = tilesOf(step).filter((tile) => !hidden.includes(tile));
  const name = nameStep(step, hidden);
  const text = [`Bring ${name} home`, `Bring ${name} in together`, `Turn ${name} into place`][
    homes.length - 1
  ];
  return { text, tiles, homes, moves: fewestMoves(board, step) };
}

/** As "3 and 4", or "4 and a hidden tile". */
export function nameStep(step: Step, hidden: readonly number[] = []): string {
  const names = tilesOf(step)
    .filter((tile) => !hidden.includes(tile))
    .map(String);
  const hiddenCount = step.homes.length - names.length;
  if (hiddenCount > 0)
    names.push(['a hidden tile', 'two hidden tiles', 'three hidden tiles'][hiddenCount - 1]);
  return names.join(', ').replace(/, (?!.*,)/, ' and ');
}

function tilesOf({ homes }: Step): number[] {
  return homes.map((home) => home + 1);
}

/** A shortest way through a step that leaves the finished tiles alone. */
export function fewestMoves(board: Board, step: Step): Direction[] {
  const moves = shortestWay(board, tilesOf(step), step.homes, step.finished);
  if (!moves) throw new Error('The board cannot be solved.');
  return moves;
}

/** A way through a step that is quicker to find: the search for two tiles is slow unless both are near. */
export function quickMoves(board: Board, step: Step): Direction[] {
  const { homes, finished } = step;
  const moves: Direction[] = [];
  if (homes.length === 2 && !isFilled(board, homes)) {
    const [first, corner] = homes;
    const outside = corner + (corner - first === 1 ? board.columns : 1);
    moves.push(...(shortestWay(board, [first + 1], [corner], finished) ?? []));
    moves.push(
      ...(shortestWay(slideAll(board, moves), [corner + 1], [outside], [...finished, corner]) ?? []),
    );
  }
  return [...moves, ...fewestMoves(slideAll(board, moves), step)];
}

/** Solves as people do. The route is long, but quick to find and certain. */
export function solveByMethod(start: Board): Direction[] {
  let board = start;
  return stepsLeft(start).flatMap((step) => {
    const moves = quickMoves(board, step);
    board = slideAll(board, moves);
    return moves;
  });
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
  const places = new Int8Array(board.cells.length);
  for (const cell of locked) places[cell] = -1;
  const open = [...places.keys()].filter((cell) => places[cell] === 0);
  open.forEach((cell, place) => (places[cell] = place));
  const exits = new Int8Array(4 * open.length).map((_, exit) => {
    const cell = neighbours[4 * open[exit >> 2] + (exit & 3)];
    return cell < 0 ? -1 : places[cell];
  });
  const bits = Math.ceil(Math.log2(open.length));
  const pack = (cells: readonly number[]): number =>
    cells.reduce((state, cell, index) => state | (places[cell] << (bits * index)), 0);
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
