import type { Board } from '../../../engine/board';
import type { Advice, Coach, Host, Questions } from '../../../engine/coach';
import type { Random } from '../../../engine/random';
import type { Rules } from '../rules';
import { buildExactTable, tableWaitMs, usualChances } from './exact';
import { percentOf, type Ratings } from './grades';
import { playGame } from './play-game';
import { estimateChances, rateMoves, searchMoves, usualEffort } from './ratings';
import { type Review2048, review2048 } from './review';
import { efforts } from './sort-moves';
import { exercises } from './training';

/** The search seldom needs a tenth of this, and a tip should feel instant. */
const mostTipMs = 60;

function within(ms: number, host: Host): () => boolean {
  const spent = host.startClock(Math.min(ms, mostTipMs));
  return () => spent() >= 1;
}

type OnBoard = { readonly board: Board };

// The search answers while a small board's tables are being built.
export const questions = {
  /** The coach's own move, after a search of at most `ms`. */
  async advise(rules, { board, ms }: OnBoard & { readonly ms: number }, host): Promise<Advice> {
    const moves =
      (await usualChances(rules, board, host, 0))?.moves ??
      searchMoves(rules, board, usualEffort, within(ms, host));
    return { moves: moves.slice(0, 1).map(({ move }) => move), optimal: false };
  },

  async rate(rules, { board }: OnBoard, host): Promise<Ratings> {
    const exact = await usualChances(rules, board, host, 0);
    const shouldStop = within(mostTipMs, host);
    return rateMoves(rules, board, exact ?? estimateChances(rules, board, usualEffort, { shouldStop }));
  },

  /** Waits for the tables that `rate` does without. Gives nothing where there are no exact figures. */
  async rateExactly(rules, { board }: OnBoard, host): Promise<Ratings | undefined> {
    const exact = await usualChances(rules, board, host, tableWaitMs);
    return exact && !host.isCancelled() ? rateMoves(rules, board, exact) : undefined;
  },

  play: (rules, { seed, effort }: { readonly seed: Random; readonly effort: number }, host) =>
    playGame(rules, seed, efforts[effort - 1], host),
} satisfies Questions<Rules>;

export const coach: Coach<Rules, Review2048> = {
  questions,
  review: (rules, stages, host, isPatient) =>
    review2048(rules, stages.flat(), host, isPatient ? tableWaitMs : 0),
  details({ story, turningPoint }) {
    if (!turningPoint) return { story, turningPoint: null };
    const { number, cause, before, after } = turningPoint;
    return { story, turningPoint: { number, cause, before: percentOf(before), after: percentOf(after) } };
  },
  exercises,
  buildTables: buildExactTable,
};
