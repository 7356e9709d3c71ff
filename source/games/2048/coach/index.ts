import type { Coach } from '../../../engine/coach';
import type { Rules } from '../rules';
import { playGame } from './play-game';
import { efforts, rankMoves } from './rank-moves';
import { review2048 } from './review';

/** A deeper search seldom changes the move, and a tip should feel instant. */
const mostTipMs = 60;

export const coach: Coach<Rules> = {
  advise({ twos }, board, ms, context) {
    const spent = context.startClock(Math.min(ms, mostTipMs));
    const ranking = rankMoves(board, twos, 4, () => spent() >= 1);
    return Promise.resolve({ moves: ranking.slice(0, 1).map(({ move }) => move), optimal: false });
  },

  review: ({ twos }, stages, { onProgress, isCancelled }) =>
    Promise.resolve(review2048(stages.flat(), twos, onProgress, isCancelled)),

  play(rules, seed, effort, context) {
    // With one millisecond allowed, the share that is spent is the time in milliseconds.
    const elapsed = context.startClock(1);
    return Promise.resolve({ ...playGame(rules, seed, efforts[effort - 1]), ms: elapsed() });
  },
};
