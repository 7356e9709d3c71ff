import type { Direction } from '../../engine/board';
import { type PlayedMove, playedMovesOf } from '../../engine/played-moves';
import type { Recording } from '../../engine/recording';
import { review2048 } from '../../games/2048/coach/review';
import { type Context, startClock } from '../../engine/coach';
import { reviewPuzzle } from '../../games/sliding/coach/review';

export type Mistake = PlayedMove & {
  /** Counts moves from 1. */
  readonly number: number;
  readonly best: Direction;
  /** Points of safety in 2048; wasted moves in the puzzles. */
  readonly cost: number;
  readonly exact: boolean;
};

export type Review = {
  readonly accuracy: number;
  readonly moves: number;
  /** For each move: the safety of the position in 2048, the moves still needed in the puzzles. */
  readonly curve: readonly number[];
  /** Worst first. */
  readonly mistakes: readonly Mistake[];
  /** Puzzles only. */
  readonly fewest?: { readonly moves: number; readonly exact: boolean };
};

const puzzleMs = 3000;
const mostMistakes = 10;

/** Gives nothing when cancelled. */
export function reviewGame(recording: Recording, context: Context): Review | undefined {
  const { rules } = recording.setup;
  const stages = playedMovesOf(recording);
  const review =
    rules.game === '2048' ? reviewMerges(stages.flat(), rules.twos, context) : reviewSlides(stages, context);
  return context.isCancelled() ? undefined : review;
}

function reviewMerges(
  moves: PlayedMove[],
  twos: number,
  { onProgress, isCancelled }: Context,
): Review | undefined {
  const review = review2048(moves, twos, onProgress, isCancelled);
  return (
    review && {
      accuracy: review.accuracy,
      moves: moves.length,
      curve: review.safety,
      mistakes: review.mistakes.map((mistake) => ({ ...moves[mistake.number - 1], ...mistake, exact: true })),
    }
  );
}

/** Each level has a share of the time, and of the accuracy, by its number of moves. */
function reviewSlides(stages: PlayedMove[][], { tables, onProgress, isCancelled }: Context): Review {
  const all = stages.flat();
  const levels = stages.map((moves) => {
    const earlier = all.indexOf(moves[0]);
    const weight = moves.length / all.length;
    const review = reviewPuzzle(
      moves[0].board,
      moves.map(({ played }) => played),
      {
        tables,
        budget: (share) => startClock(puzzleMs * weight * share, isCancelled),
        onProgress: (share) => onProgress(earlier / all.length + weight * share),
      },
    );
    const mistakes = review.mistakes.map((mistake) => ({
      ...moves[mistake.number - 1],
      ...mistake,
      number: earlier + mistake.number,
    }));
    return { ...review, weight, mistakes };
  });
  return {
    accuracy:
      Math.round(10 * levels.reduce((sum, { accuracy, weight }) => sum - (100 - accuracy) * weight, 100)) /
      10,
    moves: all.length,
    curve: levels.flatMap(({ remaining }) => remaining.slice(0, -1)),
    mistakes: levels
      .flatMap(({ mistakes }) => mistakes)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, mostMistakes),
    fewest: {
      moves: levels.reduce((sum, { fewest }) => sum + fewest, 0),
      exact: levels.every(({ exact }) => exact),
    },
  };
}
