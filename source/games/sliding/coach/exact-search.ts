import type { Board, Direction } from '../../../engine/board';
import type { Spent } from './clock';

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

/**
 * IDA*: tries ever longer limits, starting at `from`, so the first route found is a shortest one. Without a
 * route it returns the length that it has proved necessary, which is `known` if it got that far.
 */
export function deepen(
  search: ExactSearch,
  board: Board,
  { from, known = Infinity, spent }: { from: number; known?: number; spent: Spent },
): Direction[] | number {
  for (let limit = from; limit < known; limit += 2) {
    const finding = search.routeWithin(board, limit, spent);
    if (finding !== 'none') return finding === 'stopped' ? limit : finding;
  }
  return known;
}
