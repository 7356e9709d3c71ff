import type { Board, Direction } from '../../../engine/board';
import type { Host, Mistake, PlayedMove, Review } from '../../../engine/coach';
import { meanOf } from '../../../engine/scores';
import type { Rules } from '../rules';
import { highestTile, shiftTiles } from '../tiles';
import { exactMoves, tableWaitMs } from './exact';
import { gradeMove, type Ratings, verdictsOn } from './grades';
import { lessonOf, type Slip } from './lesson';
import type { Effort } from './sort-moves';
import {
  meaningOfSafety,
  type SortedMoves,
  rateMoves,
  safetiesUnder,
  searchedMoves,
  usualEffort,
} from './ratings';
import { isCornered } from './reasons/outcome';

export type Mistake2048 = Mistake & Slip & { readonly ratings: Ratings };

export type Review2048 = Omit<Review, 'mistakes'> & {
  readonly mistakes: readonly Mistake2048[];
  /** The position's safety before each move. */
  readonly curve: readonly number[];
  /** What the curve shows, as in `Ratings`. */
  readonly meaning: string;
};

const quickTrials = 96;
const mostSuspects = 30;
const leastSuspectCost = 5;
const mostMistakes = 10;
/** A closer look takes about as long as this many quick ones. */
const closerLookCost = 20;

/**
 * Takes a quick look at every move, whose figures can be several points out, and then a closer one at those that seem
 * to have cost most. Returns nothing when it was cancelled.
 */
export async function review2048(
  rules: Rules,
  turns: readonly PlayedMove[],
  host: Host,
): Promise<Review2048 | undefined> {
  const { onProgress, isCancelled } = host;
  const goal =
    turns.length > 0 ? (await exactMoves(rules, turns[0].board, host, tableWaitMs))?.goal : undefined;
  const exponent = async (board: Board, effort: Effort): Promise<SortedMoves> =>
    (goal ? await exactMoves(rules, board, host, tableWaitMs) : undefined) ??
    searchedMoves(rules, board, effort);

  const quickShare = turns.length / (turns.length + mostSuspects * closerLookCost);
  const curve: number[] = [];
  // The curve keeps to one meaning, though moves are judged otherwise once the goal is made or out of reach.
  const plot = (index: number, sorted: SortedMoves, safety: number): void => {
    curve[index] = !goal || sorted.goal === goal ? safety : highestTile(turns[index].board) >= goal ? 100 : 0;
  };
  const marks: number[] = [];
  const costs: number[] = [];
  for (const [index, { board, played }] of turns.entries()) {
    if (isCancelled()) return undefined;
    onProgress((quickShare * index) / turns.length);
    const sorted = await exponent(board, 2);
    if (sorted.moves.length > 1) marks.push(markOf(played, sorted));
    const compared = sorted.moves.filter(({ move }, place) => place === 0 || move === played);
    const [best, own = best] = safetiesUnder(rules, board, compared, quickTrials);
    plot(index, sorted, best);
    const [kept, left] = [compared[0].move, played].map((move) => isCornered(shiftTiles(board, move).board));
    // The few points that leaving the corner costs at first are easily lost in a quick look's noise.
    costs.push(best - own + (kept && !left ? leastSuspectCost : 0));
  }

  const suspects = [...costs.keys()]
    .filter((index) => costs[index] >= leastSuspectCost)
    .sort((one, other) => costs[other] - costs[one])
    .slice(0, mostSuspects);
  const found: Mistake2048[] = [];
  for (const [done, index] of suspects.entries()) {
    if (isCancelled()) return undefined;
    onProgress(quickShare + ((1 - quickShare) * done) / suspects.length);
    const { board, played } = turns[index];
    const sorted = await exponent(board, usualEffort);
    const ratings = rateMoves(rules, board, sorted, usualEffort);
    const [best] = ratings.moves;
    plot(index, sorted, best.safety);
    const grade = gradeMove(ratings, played);
    if (grade !== 'inaccurate' && grade !== 'blunder') continue;
    const { safety, reason, habit } = ratings.moves[placeOf(played, sorted)];
    const cost = best.safety - safety;
    found.push({
      ...turns[index],
      number: index + 1,
      best: best.move,
      cost,
      exact: true,
      reason,
      habit,
      ratings,
      verdicts: verdictsOn(ratings),
    });
  }
  onProgress(1);

  const mistakes = found.sort((one, other) => other.cost - one.cost).slice(0, mostMistakes);
  return {
    accuracy: Math.round(meanOf(marks) ?? 100),
    moves: turns.length,
    curve,
    meaning: meaningOfSafety(rules.size, goal),
    lesson: lessonOf(turns, mistakes, rules.twos),
    mistakes,
  };
}

function placeOf(played: Direction, { moves }: SortedMoves): number {
  return moves.findIndex(({ move }) => move === played);
}

/** 100 for the coach's first choice, 0 for its last, and in proportion between them. */
function markOf(played: Direction, sorted: SortedMoves): number {
  const values = sorted.moves.map(({ chance, value }) => chance ?? value);
  const [best, worst] = [Math.max(...values), Math.min(...values)];
  const place = placeOf(played, sorted);
  return place === 0 || values[place] === best ? 100 : (100 * (values[place] - worst)) / (best - worst);
}
