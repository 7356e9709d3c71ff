import { type Board, isSameShape } from '../../../engine/board';
import type { Advice, Coach, Host, Questions } from '../../../engine/coach';
import { exercises } from './course';
import { buildPatternTables, cachedPatterns, type Tables } from './pattern-tables';
import { type PuzzleReview, reviewPuzzles } from './review';
import { solvePuzzle } from './solve';

const reviewMs = 3000;
const reviewWaitMs = 30_000;

/** Only 4×4 boards have tables that are worth keeping. */
export async function tablesFor(boards: readonly Board[], host: Host, waitMs: number): Promise<Tables> {
  const areNeeded = boards.some((board) => isSameShape(board, cachedPatterns.goal));
  return areNeeded ? host.tables(cachedPatterns.name, waitMs) : undefined;
}

export const questions = {
  /** The shortest solution that a search of `ms` finds. */
  async advise(_rules, { board, ms }: { readonly board: Board; readonly ms: number }, host): Promise<Advice> {
    // Building the tables takes seconds, so a short search does not wait for them.
    const tables = await tablesFor([board], host, ms < 1000 ? 0 : ms / 2);
    return solvePuzzle(board, { spent: host.startClock(ms), tables });
  },
} satisfies Questions<unknown>;

export const coach: Coach<unknown, PuzzleReview> = {
  questions,

  async review(_rules, stages, host) {
    const deals = stages.map(([{ board }]) => board);
    const tables = await tablesFor(deals, host, reviewWaitMs);
    const spent = host.startClock(reviewMs);
    const review = reviewPuzzles(stages, { spent, tables, onProgress: host.onProgress });
    return host.isCancelled() ? undefined : review;
  },

  details({ fewest, isByMethod, pauses }) {
    return { fewest: fewest.moves, exact: fewest.exact, method: isByMethod, pauses };
  },

  exercises,

  buildTables: (_name, onProgress) => buildPatternTables(cachedPatterns, { onProgress }).tables,
};
