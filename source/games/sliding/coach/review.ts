import { type Board, type Direction, sideOf } from '../../../engine/board';
import { slideTile } from '../tiles';
import { shareOfRest, type Spent, until } from './clock';
import { type Leg, endOf, traceLeg, traceShortcuts } from './legs';
import { type Mistake, mistakesIn, wastedIn } from './mistakes';
import { estimateRemaining } from './remaining';
import { exactSearchFor, solvePuzzle } from './solve';

export type PuzzleReview = {
  fewest: number;
  /** Whether `fewest` is proved. */
  exact: boolean;
  moves: number;
  /** The percentage of the moves that are not shown to be wasted. */
  accuracy: number;
  /** The moves still needed before each move and after the last; upper bounds where not proved. */
  remaining: number[];
  /** Worst first. */
  mistakes: Mistake[];
};

type Options = {
  /** Starts a clock for a share of the review's time. */
  budget: (share: number) => Spent;
  tables?: Uint8Array;
  onProgress?: (share: number) => void;
};

const maxMistakes = 10;
/** When each step must be over. One that finishes early leaves its time to the next. */
const deadlines = { lastBoard: 0.15, exactLeg: 0.55, shortcuts: 0.67, firstBoard: 0.85, estimates: 0.98 };

export function reviewPuzzle(start: Board, played: readonly Direction[], options: Options): PuzzleReview {
  const { tables, onProgress } = options;
  const spent = reporting(options.budget(1), onProgress);
  const moves = played.length;
  const boards = [start];
  for (const [index, move] of played.entries()) boards.push(slideTile(boards[index], move) ?? boards[index]);
  const game = { boards, played };
  const search = exactSearchFor(sideOf(start), tables);

  const lastClock = until(spent, moves > 0 ? deadlines.lastBoard : deadlines.estimates);
  const last = solvePuzzle(boards[moves], { spent: lastClock, tables });
  const legClock = until(spent, deadlines.exactLeg);
  const finalLeg = last.optimal
    ? traceLeg(game, moves, last.moves, search, () => shareOfRest(legClock, 0.5))
    : { start: moves, routes: [last.moves] };
  const shortcuts = traceShortcuts(game, finalLeg.start, until(spent, deadlines.shortcuts));
  const first =
    finalLeg.start === 0
      ? { moves: finalLeg.routes[0], optimal: last.optimal }
      : solvePuzzle(start, { spent: until(spent, deadlines.firstBoard), tables });
  const estimateClock = until(spent, deadlines.estimates);
  const remaining = estimateRemaining(game, first.moves, finalLeg, shortcuts, {
    spent: estimateClock,
    tables,
  });

  const moveAfter = (leg: Leg): Direction => played.at(endOf(leg)) ?? last.moves[0];
  const mistakes = [
    ...mistakesIn(game, finalLeg, true),
    ...shortcuts.flatMap((leg) => mistakesIn(game, leg, false, moveAfter(leg))),
  ].sort((a, b) => b.cost - a.cost || a.number - b.number);
  // Both counts can only be too low, so a loose estimate never costs the player accuracy.
  const stillNeeded = last.optimal ? last.moves.length : search.lowerBound(boards[moves]);
  const wastedInLegs = [finalLeg, ...shortcuts].reduce((sum, leg) => sum + wastedIn(leg), 0);
  const wasted = Math.max(moves + stillNeeded - remaining[0], wastedInLegs);
  onProgress?.(1);
  return {
    fewest: remaining[0],
    exact: first.optimal,
    moves,
    accuracy: wasted === 0 ? 100 : Math.max(0, Math.floor((100 * (moves - wasted)) / moves)),
    remaining,
    mistakes: mistakes.slice(0, maxMistakes),
  };
}

/** The searches look at the clock all the time, which makes it the place to tell of progress. */
function reporting(spent: Spent, onProgress: Options['onProgress']): Spent {
  let reported = 0;
  return () => {
    const share = spent();
    if (share >= reported + 0.01 && share < 1) onProgress?.((reported = share));
    return share;
  };
}
