import type { Direction } from '../../../engine/board';
import { type Context, gradeMove, type Mistake, type PlayedMove, type Review } from '../../../engine/coach';
import type { Rules } from '../rules';
import { lessonOf, type Slip } from './lesson';
import type { RankedMove } from './rank-moves';
import { meaningOfSafety, rankUnder, rateMoves, safetiesUnder, usualEffort } from './ratings';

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
export function review2048(
  rules: Rules,
  turns: readonly PlayedMove[],
  { onProgress, isCancelled }: Pick<Context, 'onProgress' | 'isCancelled'>,
): Review | undefined {
  const quickShare = turns.length / (turns.length + mostSuspects * closerLookCost);
  const curve: number[] = [];
  const marks: number[] = [];
  const costs: number[] = [];
  for (const [index, { board, played }] of turns.entries()) {
    if (isCancelled()) return undefined;
    onProgress((quickShare * index) / turns.length);
    const ranking = rankUnder(rules, board, 2);
    if (ranking.length > 1) marks.push(markOf(played, ranking));
    const compared = ranking.filter(({ move }, place) => place === 0 || move === played);
    const safeties = safetiesUnder(rules, board, compared, quickTrials);
    curve.push(safeties[0].safety);
    costs.push(safeties[0].safety - ratingOf(played, safeties).safety);
  }

  const suspects = [...costs.keys()]
    .filter((index) => costs[index] >= leastSuspectCost)
    .sort((one, other) => costs[other] - costs[one])
    .slice(0, mostSuspects);
  const found: (Mistake & Slip)[] = [];
  for (const [done, index] of suspects.entries()) {
    if (isCancelled()) return undefined;
    onProgress(quickShare + ((1 - quickShare) * done) / suspects.length);
    const { board, played } = turns[index];
    const ratings = rateMoves(rules, board, rankUnder(rules, board, usualEffort), usualEffort);
    const [best] = ratings.moves;
    curve[index] = best.safety;
    const grade = gradeMove(ratings, played);
    if (grade !== 'inaccurate' && grade !== 'blunder') continue;
    const { safety, reason, habit } = ratingOf(played, ratings.moves);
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
    });
  }
  onProgress(1);

  const mistakes = found.sort((one, other) => other.cost - one.cost).slice(0, mostMistakes);
  return {
    accuracy: marks.length > 0 ? Math.round(marks.reduce((sum, mark) => sum + mark) / marks.length) : 100,
    moves: turns.length,
    curve,
    meaning: meaningOfSafety(rules.size),
    lesson: lessonOf(turns, mistakes, rules.twos),
    mistakes,
  };
}

function ratingOf<Rated extends { move: Direction }>(played: Direction, ratings: readonly Rated[]): Rated {
  return ratings[ratings.findIndex(({ move }) => move === played)];
}

/** 100 for the coach's first choice, 0 for its last, and in proportion between them. */
function markOf(played: Direction, ranking: readonly RankedMove[]): number {
  const values = ranking.map(({ value }) => value);
  const [best, worst] = [Math.max(...values), Math.min(...values)];
  const { value } = ratingOf(played, ranking);
  return played === ranking[0].move || value === best ? 100 : (100 * (value - worst)) / (best - worst);
}
