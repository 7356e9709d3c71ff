import { type Board, type Direction, directions, placeOf, type Shape } from '../../../engine/board';
import { slideAll } from '../tiles';
import { neighboursFor } from './search';

// The way that people solve a puzzle, as course.ts teaches it. A solve is made of steps, which fill cells for good,
// and a step of legs, which each take one tile to one cell. The next move depends on the board alone, so a player
// can stray and ask again.

/** The cells that one step of the method fills, and those that the steps before it have. */
export type Step = { readonly homes: readonly number[]; readonly finished: readonly number[] };

/**
 * The method fills the top row or the left column of what is left, until that is 2×2. `choose` is offered those of
 * the two that can be done, the shorter first. A line's last tile cannot get in behind the others, so the last
 * two go together, as do the board's last three.
 */
export function stepsFor({ columns, rows }: Shape, choose = (lines: number[][]) => lines[0]): Step[] {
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

/** Takes `tile` to the cell `target`. Besides the finished tiles, the one in the cell `held` stays put. */
export type Leg = {
  readonly kind: 'home' | 'corner' | 'beside' | 'swapped' | 'in' | 'turn';
  readonly tile: number;
  readonly target: number;
  readonly held?: number;
};

export type MethodMove = {
  readonly step: Step;
  readonly leg: Leg;
  /** The way that the leg's tile slides next. */
  readonly heading: Direction;
  /** The moves that the method allows. The coach plays the first. */
  readonly moves: readonly Direction[];
};

/**
 * Walks the gap to the nearest side of the leg's tile that faces its target. Gives nothing once all steps are done.
 * Unless it `looksAhead`, it sees a swapped pair no sooner than the lessons do, and without a memory would circle.
 */
export function methodMove(
  board: Board,
  steps: readonly Step[] = stepsLeft(board),
  looksAhead = true,
): MethodMove | undefined {
  const step = steps.find(({ homes }) => !isFilled(board, homes));
  if (!step) return undefined;
  const leg = legOf(board, step, looksAhead);
  const cell = board.cells.indexOf(leg.tile);
  const held = [...step.finished, cell, leg.held ?? cell];
  const walks = headings(board, cell, leg.target)
    .filter(({ side }) => !held.includes(side))
    .map(({ heading, side }) => ({ heading, ...walkTo(board, side, held) }))
    .sort((a, b) => a.length - b.length);
  const [{ heading, length }] = walks;
  const moves =
    length === 0 ? [heading] : walks.flatMap((walk) => (walk.length === length ? walk.moves : []));
  if (moves.length === 0) throw new Error('The board cannot be solved.');
  return { step, leg, heading, moves };
}

/** The method's moves through these steps. The route is long, but quick to find and certain. */
export function solveByMethod(start: Board, steps: readonly Step[] = stepsLeft(start)): Direction[] {
  const route: Direction[] = [];
  let board = start;
  for (let next = methodMove(board, steps); next; next = methodMove(board, steps)) {
    route.push(next.moves[0]);
    board = slideAll(board, [next.moves[0]]);
  }
  return route;
}

export function isRowEnd({ homes }: Step): boolean {
  return homes.length === 2 && homes[1] - homes[0] === 1;
}

function legOf({ cells, columns }: Board, step: Step, looksAhead: boolean): Leg {
  const [first, corner] = step.homes;
  if (step.homes.length === 1) return { kind: 'home', tile: first + 1, target: first };
  if (step.homes.length === 3) {
    const last = cells[cells.length - 1];
    return cells[first] === first + 1
      ? { kind: 'home', tile: last, target: last - 1, held: first }
      : { kind: 'turn', tile: first + 1, target: first };
  }

  const [leader, follower] = [first + 1, corner + 1];
  const outwards = isRowEnd(step) ? columns : 1;
  const beside = corner + outwards;
  if (cells[first] === leader && cells[corner] === 0 && cells[beside] === follower)
    return { kind: 'in', tile: follower, target: corner };
  // With the leader in the corner, its own place is a dead end. The follower must not be in there, nor shut the gap in.
  const isInDoor = cells[first + outwards] === follower;
  const isSwapped =
    cells[corner] === leader
      ? cells[first] === follower || (cells[first] === 0 && isInDoor)
      : looksAhead && cells[first] === leader && isInDoor;
  if (isSwapped) return { kind: 'swapped', tile: follower, target: first + 2 * outwards };
  if (cells[corner] !== leader) return { kind: 'corner', tile: leader, target: corner };
  return cells[beside] === follower
    ? { kind: 'in', tile: leader, target: first, held: beside }
    : { kind: 'beside', tile: follower, target: beside, held: corner };
}

/** The ways that take a cell's tile nearer to a target, with the cells that it would enter. The longer comes first. */
function headings(shape: Shape, cell: number, target: number): { heading: Direction; side: number }[] {
  const [from, to] = [placeOf(cell, shape), placeOf(target, shape)];
  const [across, down] = [to.column - from.column, to.row - from.row];
  const ways = [
    { heading: across < 0 ? 'L' : 'R', side: cell + Math.sign(across) },
    { heading: down < 0 ? 'U' : 'D', side: cell + Math.sign(down) * shape.columns },
  ] as const;
  return (Math.abs(across) < Math.abs(down) ? ways.toReversed() : ways).filter(({ side }) => side !== cell);
}

/** The length of the gap's shortest walks to a cell round the held ones, and the moves that start them. */
function walkTo(board: Board, goal: number, held: readonly number[]): { length: number; moves: Direction[] } {
  const neighbours = neighboursFor(board);
  const gap = board.cells.indexOf(0);
  const distances = new Array<number>(board.cells.length).fill(Infinity);
  for (const cell of held) distances[cell] = NaN;
  distances[goal] = 0;
  const queue = [goal];
  for (const cell of queue) {
    if (cell === gap) break;
    for (let move = 0; move < 4; move++) {
      const next = neighbours[4 * cell + move];
      if (next < 0 || distances[next] !== Infinity) continue;
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
  const length = distances[gap];
  return { length, moves: directions.filter((_, move) => distances[neighbours[4 * gap + move]] < length) };
}
