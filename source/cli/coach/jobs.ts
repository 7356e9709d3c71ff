import type { Rules2048 } from '../../games/2048/rules';
import type { Board } from '../../engine/board';
import type { Random } from '../../engine/random';
import { playGame } from '../../games/2048/coach/play-game';
import { type Effort, rankMoves } from '../../games/2048/coach/rank-moves';
import { type Context, startClock } from '../../engine/coach';
import { type Solution, solvePuzzle } from '../../games/sliding/coach/solve';
import { reviewGame } from './review';

export type GameResult = ReturnType<typeof playGame> & { readonly ms: number };

/** Leaves room within the 150 ms of a tip for a worker that has yet to start. */
const tipMs = 60;

/** The work that the coach does in a thread of its own. */
export const jobs = {
  tip(
    { board, twos, effort }: { board: Board; twos: number; effort: Effort },
    { isCancelled }: Context,
  ): Solution {
    const spent = startClock(tipMs, isCancelled);
    const ranking = rankMoves(board, twos, effort, () => spent() >= 1);
    return { moves: ranking.slice(0, 1).map(({ move }) => move), optimal: false };
  },

  solve({ board, ms }: { board: Board; ms: number }, { isCancelled, tables }: Context): Solution {
    return solvePuzzle(board, { spent: startClock(ms, isCancelled), tables });
  },

  review: reviewGame,

  play({ rules, seed, effort }: { rules: Rules2048; seed: Random; effort: Effort }): GameResult {
    const started = performance.now();
    return { ...playGame(rules, seed, effort), ms: performance.now() - started };
  },
};
