import type { Action } from '../../engine/action';
import { type Board, type Direction, directionsIn, opposite } from '../../engine/board';
import { slideTile } from './tiles';

/** One puzzle being worked on, as both puzzle games keep it. */
export type Attempt = {
  readonly board: Board;
  readonly moves: number;
  /** The moves that have not been taken back. */
  readonly trail: string;
};

export function startAttempt(board: Board): Attempt {
  return { board, moves: 0, trail: '' };
}

/** The slide that an action asks for: undo is one more slide, the other way. */
export function slideFor({ trail }: Attempt, action: Action): Direction | undefined {
  if (action.type === 'move') return action.direction;
  return action.type === 'undo' ? reversed(trail.slice(-1)).at(0) : undefined;
}

/** Returns nothing when the action slides no tile. */
export function advanceAttempt(attempt: Attempt, action: Action): Attempt | undefined {
  const direction = slideFor(attempt, action);
  const board = direction && slideTile(attempt.board, direction);
  if (!board) return undefined;
  const trail = action.type === 'undo' ? attempt.trail.slice(0, -1) : attempt.trail + direction;
  return { board, trail, moves: attempt.moves + 1 };
}

/** The way back along some moves, without the pairs that cancel. */
export function reversed(moves: string): Direction[] {
  const back: Direction[] = [];
  for (const direction of directionsIn(moves).reverse()) {
    if (back.at(-1) === direction) back.pop();
    else back.push(opposite[direction]);
  }
  return back;
}
