import type { Board } from '../../../engine/board';
import type { Advice, Coach, Host, Questions } from '../../../engine/coach';
import type { Random } from '../../../engine/random';
import type { Rules } from '../rules';
import { buildExactTable, exactMoves, tableWaitMs } from './exact';
import type { Ratings } from './grades';
import { playGame } from './play-game';
import { efforts } from './sort-moves';
import { type SortedMoves, rateMoves, searchedMoves, usualEffort } from './ratings';
import { type Review2048, review2048 } from './review';

/** The search seldom needs a tenth of this, and a tip should feel instant. */
const mostTipMs = 100;
/** The first tip has also had to wait for the coach's thread to start. */
const mostFirstTipMs = 40;
let hasSearched = false;

/** A search that the clock cut short might end otherwise a second time, so `rate` takes up the tip's. */
let lastTip: { readonly question: string; readonly sorted: SortedMoves } | undefined;

/** The search answers while a small board's tables are being built. */
async function exponentInTime(rules: Rules, board: Board, ms: number, host: Host): Promise<SortedMoves> {
  const exact = await exactMoves(rules, board, host, 0);
  const spent = host.startClock(Math.min(ms, hasSearched ? mostTipMs : mostFirstTipMs));
  hasSearched = true;
  return exact ?? searchedMoves(rules, board, usualEffort, () => spent() >= 1);
}

type OnBoard = { readonly board: Board };

export const questions = {
  /** The best move, after a search of at most `ms`. */
  async advise(rules, { board, ms }: OnBoard & { readonly ms: number }, host): Promise<Advice> {
    const sorted = await exponentInTime(rules, board, ms, host);
    lastTip = host.isCancelled() ? undefined : { question: JSON.stringify([rules, board]), sorted };
    return { moves: sorted.moves.slice(0, 1).map(({ move }) => move), optimal: false };
  },

  /** Its first move is the one that `advise` gives. */
  async rate(rules, { board }: OnBoard, host): Promise<Ratings> {
    const sorted =
      lastTip?.question === JSON.stringify([rules, board])
        ? lastTip.sorted
        : await exponentInTime(rules, board, mostTipMs, host);
    return rateMoves(rules, board, sorted, usualEffort);
  },

  /** Waits for the tables that `rate` does without. Gives nothing where there are no exact figures. */
  async rateExactly(rules, { board }: OnBoard, host): Promise<Ratings | undefined> {
    const sorted = await exactMoves(rules, board, host, tableWaitMs);
    return sorted && !host.isCancelled() ? rateMoves(rules, board, sorted, usualEffort) : undefined;
  },

  play: (rules, { seed, effort }: { readonly seed: Random; readonly effort: number }, host) =>
    playGame(rules, seed, efforts[effort - 1], host),
} satisfies Questions<Rules>;

export const coach: Coach<Rules, Review2048> = {
  questions,
  review: (rules, stages, host) => review2048(rules, stages.flat(), host),
  details: () => ({}),
  buildTables: buildExactTable,
};
