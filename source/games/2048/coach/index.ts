import type { Board } from '../../../engine/board';
import type { Coach, Context } from '../../../engine/coach';
import type { Rules } from '../rules';
import { buildExactTable, exactRanking, tableWaitMs } from './exact';
import { playGame } from './play-game';
import { efforts } from './rank-moves';
import { type Ranking, rateMoves, searchRanking, usualEffort } from './ratings';
import { review2048 } from './review';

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

export const coach: Coach<Rules> = {
  async advise(rules, board, ms, context) {
    const ranking = await rankInTime(rules, board, ms, context);
    lastTip = context.isCancelled() ? undefined : { question: JSON.stringify([rules, board]), ranking };
    return { moves: ranking.moves.slice(0, 1).map(({ move }) => move), optimal: false };
  },

  async rate(rules, board, context) {
    const ranking =
      lastTip?.question === JSON.stringify([rules, board])
        ? lastTip.ranking
        : await rankInTime(rules, board, mostTipMs, context);
    return rateMoves(rules, board, ranking, usualEffort);
  },

  async rateExactly(rules, board, context) {
    const ranking = await exactRanking(rules, board, context, tableWaitMs);
    return ranking && !context.isCancelled() ? rateMoves(rules, board, ranking, usualEffort) : undefined;
  },

  review: (rules, stages, context) => review2048(rules, stages.flat(), context),

  play: (rules, seed, effort, context) => playGame(rules, seed, efforts[effort - 1], context),

  buildTables: buildExactTable,
};
