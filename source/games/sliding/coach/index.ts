import type { Board } from '../../../engine/board';
import type { Coach, Context } from '../../../engine/coach';
import { buildPatternTables } from './pattern-tables';
import { reviewPuzzles } from './review';
import { solvePuzzle } from './solve';

const reviewMs = 3000;
const reviewWaitMs = 30_000;

/** Only 4×4 boards have tables that are worth keeping. */
export async function tablesFor(
  boards: readonly Board[],
  context: Context,
  waitMs: number,
): Promise<Uint8Array | undefined> {
  const areNeeded = boards.some(({ columns, rows }) => columns === 4 && rows === 4);
  return areNeeded ? context.tables('pattern-tables-1', waitMs) : undefined;
}

export const coach: Coach<unknown> = {
  async advise(_rules, board, ms, context) {
    const tables = await tablesFor([board], context, ms / 2);
    return solvePuzzle(board, { spent: context.startClock(ms), tables });
  },

  async review(_rules, stages, context) {
    const tables = await tablesFor(
      stages.map(([{ board }]) => board),
      context,
      reviewWaitMs,
    );
    const review = reviewPuzzles(stages, {
      spent: context.startClock(reviewMs),
      tables,
      onProgress: context.onProgress,
    });
    return context.isCancelled() ? undefined : review;
  },

  buildTables: (_name, onProgress) => buildPatternTables(onProgress),
};
