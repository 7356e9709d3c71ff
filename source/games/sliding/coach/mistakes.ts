import type { Board, Direction } from '../../../engine/board';
import type { Game, Leg } from './legs';

export type Mistake = {
  /** Counts moves from 1. */
  number: number;
  /** As it was before the move. */
  board: Board;
  played: Direction;
  best: Direction;
  /** The moves wasted in the stretch that starts here. */
  cost: number;
  /** Judged against the solved board; otherwise `best` starts a shortcut to a board reached later. */
  exact: boolean;
};

/** The moves of a leg that did not shorten the way to its target. */
export function wastedIn({ routes }: Leg): number {
  const moves = routes.length - 1;
  return moves + routes[moves].length - routes[0].length;
}

/**
 * Each run of moves away from the leg's target is one mistake, and each of them needs another to make up for it.
 * `onward` is the move that follows the leg: the better one for a player who left the target and came back to it.
 */
export function mistakesIn(
  { boards, played }: Game,
  leg: Leg,
  exact: boolean,
  onward?: Direction,
): Mistake[] {
  const { start, routes } = leg;
  const isAway = routes.map((route, step) => (routes.at(step + 1)?.length ?? 0) > route.length);
  return routes.flatMap((route, step) => {
    const index = start + step;
    const best = route.at(0) ?? onward;
    if (!isAway[step] || isAway[step - 1] || !best || best === played[index]) return [];
    const cost = 2 * (isAway.indexOf(false, step) - step);
    return { number: index + 1, board: boards[index], played: played[index], best, cost, exact };
  });
}
