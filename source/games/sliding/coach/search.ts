import { type Board, type Direction, directions, formatShape } from '../../../engine/board';
import type { Spent } from '../../../engine/coach';
import { movingCell } from '../tiles';

// What the searches share: IDA*, the rules as a table, and clocks that divide the time allowed.

/** A route, proof that there is none, or neither because the time ran out. */
export type Finding = Direction[] | 'none' | 'stopped';

/** A search that misses nothing, towards one goal. */
export type ExactSearch = {
  /** No route is shorter, and all differ from it by an even number of moves. */
  lowerBound: (board: Board) => number;
  routeWithin: (board: Board, limit: number, spent: Spent) => Finding;
};

/** How many boards a search expands between two looks at the clock. */
export const pollInterval = 2048;

type Limits = { from: number; known?: number; spent: Spent };

/**
 * IDA*: tries ever longer limits, starting at `from`, so the first route found is a shortest one. Without a
 * route it returns the length that it has proved necessary, which is `known` if it got that far.
 */
export function deepen(search: ExactSearch, board: Board, limits: Limits): Direction[] | number {
  const { from, known = Infinity, spent } = limits;
  for (let limit = from; limit < known; limit += 2) {
    const finding = search.routeWithin(board, limit, spent);
    if (finding !== 'none') return finding === 'stopped' ? limit : finding;
  }
  return known;
}

const neighboursByShape: Partial<Record<string, Int8Array>> = {};

/**
 * The rules as a table. Searches call a direction's place in `directions` a move; entry `4 * gap + move` is the
 * cell whose tile makes that move, and so where the gap goes, or -1 at an edge.
 */
export function neighboursFor(board: Board): Int8Array {
  const around = (gap: number): number[] => {
    const cells = board.cells.map((_, cell) => Number(cell !== gap));
    return directions.map((direction) => movingCell({ ...board, cells }, direction) ?? -1);
  };
  return (neighboursByShape[formatShape(board)] ??= Int8Array.from([...board.cells.keys()].flatMap(around)));
}

/** A clock that starts now and runs out when `spent` reaches `end`. */
export function until(spent: Spent, end: number): Spent {
  const start = spent();
  return start < end ? () => (spent() - start) / (end - start) : () => Infinity;
}

/** A clock that starts now and has a share of the time that `spent` has left. */
export function shareOfRest(spent: Spent, share: number): Spent {
  const rest = until(spent, 1);
  return () => rest() / Math.min(share, 1);
}
