import type { Board } from '../../../engine/board';
import type { Advice, Coach, Context, Questions } from '../../../engine/coach';
import type { Random } from '../../../engine/random';
import type { Rules } from '../rules';
import { buildExactTable, exactRanking, tableWaitMs } from './exact';
import type { Ratings } from './grades';
import { playGame } from './play-game';
import { efforts } from './rank-moves';
import { type Ranking, rateMoves, searchRanking, usualEffort } from './ratings';
import { type Review2048, review2048 } from './review';

/** The search seldom needs a tenth of this, and a tip should feel instant. */
const mostTipMs = 100;
/** The first tip has also had to wait for the coach's thread to start. */
const mostFirstTipMs = 40;
let hasSearched = false;

/** A search that the clock cut short might end otherwise a second time, so `rate` takes up the tip's. */
let lastTip: { readonly question: string; readonly ranking: Ranking } | undefined;

/** The search answers while a small board's tables are being built. */
async function rankInTime(rules: Rules, board: Board, ms: number, context: Context): Promise<Ranking> {
  const exact = await exactRanking(rules, board, context, 0);
  const spent = context.startClock(Math.min(ms, hasSearched ? mostTipMs : mostFirstTipMs));
  hasSearched = true;
  return exact ?? searchRanking(rules, board, usualEffort, () => spent() >= 1);
}

type OnBoard = { readonly board: Board };

export const questions = {
  /** The best move, after a search of at most `ms`. */
  async advise(rules, { board, ms }: OnBoard & { readonly ms: number }, context): Promise<Advice> {
    const ranking = await rankInTime(rules, board, ms, context);
    lastTip = context.isCancelled() ? undefined : { question: JSON.stringify([rules, board]), ranking };
    return { moves: ranking.moves.slice(0, 1).map(({ move }) => move), optimal: false };
  },

  /** Its first move is the one that `advise` gives. */
  async rate(rules, { board }: OnBoard, context): Promise<Ratings> {
    const ranking =
      lastTip?.question === JSON.stringify([rules, board])
        ? lastTip.ranking
        : await rankInTime(rules, board, mostTipMs, context);
    return rateMoves(rules, board, ranking, usualEffort);
  },

  /** Waits for the tables that `rate` does without. Gives nothing where there are no exact figures. */
  async rateExactly(rules, { board }: OnBoard, context): Promise<Ratings | undefined> {
    const ranking = await exactRanking(rules, board, context, tableWaitMs);
    return ranking && !context.isCancelled() ? rateMoves(rules, board, ranking, usualEffort) : undefined;
  },

  play: (rules, { seed, effort }: { readonly seed: Random; readonly effort: number }, context) =>
    playGame(rules, seed, efforts[effort - 1], context),
} satisfies Questions<Rules>;

export const coach: Coach<Rules, Review2048> = {
  questions,
  review: (rules, stages, context) => review2048(rules, stages.flat(), context),
  details: () => ({}),
  buildTables: buildExactTable,
};
