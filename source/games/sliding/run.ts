import type { Standing } from '../../engine/game';
import type { Random } from '../../engine/random';
import { type Attempt, tilesHome } from './rules';
import { isSolved } from './tiles';

// Boards that are dealt one after another from one stream. A solved board stays until `continue` deals the next, so
// that every move begins and ends on the same board.

/** `Result` is what a game keeps of each solved board. */
export type Run<Result> = {
  readonly random: Random;
  /** It includes the present board, once that is solved. */
  readonly cleared: readonly (Result & { readonly tiles: number })[];
  /** Over the whole run. */
  readonly moves: number;
};

export function clearedWith<Result>(
  run: Run<Result>,
  { board }: Attempt,
  result: Result,
): Run<Result>['cleared'] {
  return [...run.cleared, { ...result, tiles: board.cells.length - 1 }];
}

export function standingIn(
  { cleared, moves }: Run<unknown>,
  { board, lastMove }: Attempt,
): Pick<Standing, 'board' | 'moves' | 'lastMove' | 'stage'> {
  return { board, moves, lastMove, stage: cleared.length - Number(isSolved(board)) };
}

/** The tiles brought home over the whole run. */
export function progressIn({ cleared }: Run<unknown>, attempt: Attempt, hidden?: readonly number[]): number {
  const earlier = cleared.reduce((sum, { tiles }) => sum + tiles, 0);
  return isSolved(attempt.board) ? earlier : earlier + tilesHome(attempt, hidden);
}
