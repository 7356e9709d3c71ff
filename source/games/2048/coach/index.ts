import type { Board } from '../../../engine/board';
import type { Coach, Context } from '../../../engine/coach';
import type { Rules } from '../rules';
import { buildExactTable } from './exact';
import { playGame } from './play-game';
import { efforts, type RankedMove } from './rank-moves';
import { rankUnder, rateMoves, usualEffort } from './ratings';
import { review2048 } from './review';

/** The search seldom needs a tenth of this, and a tip should feel instant. */
const mostTipMs = 100;

/** A search that the clock cut short might end otherwise a second time, so `rate` takes up the tip's. */
let lastTip: { readonly question: string; readonly ranking: RankedMove[] } | undefined;

function rankInTime(rules: Rules, board: Board, ms: number, context: Context): RankedMove[] {
  const spent = context.startClock(Math.min(ms, mostTipMs));
  return rankUnder(rules, board, usualEffort, () => spent() >= 1);
}

export const coach: Coach<Rules> = {
  advise(rules, board, ms, context) {
    const ranking = rankInTime(rules, board, ms, context);
    lastTip = context.isCancelled() ? undefined : { question: JSON.stringify([rules, board]), ranking };
    return Promise.resolve({ moves: ranking.slice(0, 1).map(({ move }) => move), optimal: false });
  },

  rate(rules, board, context) {
    const ranking =
      lastTip?.question === JSON.stringify([rules, board])
        ? lastTip.ranking
        : rankInTime(rules, board, mostTipMs, context);
    return Promise.resolve(rateMoves(rules, board, ranking, usualEffort));
  },

  review: (rules, stages, context) => Promise.resolve(review2048(rules, stages.flat(), context)),

  play: (rules, seed, effort, context) => playGame(rules, seed, efforts[effort - 1], context),

  buildTables: buildExactTable,
};
