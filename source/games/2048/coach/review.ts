import type { Direction } from '../../../engine/board';
import type { Mistake, PlayedMove, Review } from '../../../engine/coach';
import { type RankedMove, rankMoves } from './rank-moves';
import { safetyAfter } from './safety';

const quickTrials = 128;
/** A quick figure can be several points out, so no move is called a mistake without a closer look. */
const closeTrials = 1024;
const mostSuspects = 30;
const mostMistakes = 10;
const leastCost = 5;
const plainCost = 10;

/** Judges a game from the board before each move. Returns nothing when it was stopped. */
export function review2048(
  turns: readonly PlayedMove[],
  twos: number,
  onProgress?: (share: number) => void,
  shouldStop?: () => boolean,
): Review | undefined {
  const safety: number[] = [];
  const judge = (index: number, best: Direction, trials: number): Mistake => {
    const { board, played } = turns[index];
    const safetyOf = (move: Direction): number => Math.round(safetyAfter(board, move, twos, trials));
    safety[index] = safetyOf(best);
    const cost = played === best ? 0 : safety[index] - safetyOf(played);
    return { ...turns[index], number: index + 1, best, cost, exact: true };
  };
  const quickShare = turns.length / (turns.length + (mostSuspects * closeTrials) / quickTrials);

  const marks: number[] = [];
  const verdicts: Mistake[] = [];
  for (const [index, { board, played }] of turns.entries()) {
    if (shouldStop?.()) return undefined;
    onProgress?.((quickShare * index) / turns.length);
    const ranking = rankMoves(board, twos, 2);
    if (ranking.length > 1) marks.push(markOf(played, ranking));
    verdicts.push(judge(index, ranking[0].move, quickTrials));
  }

  const suspects = verdicts
    .filter(({ cost }) => cost >= leastCost)
    .sort(worstFirst)
    .slice(0, mostSuspects);
  const mistakes: Mistake[] = [];
  for (const [done, { number, board }] of suspects.entries()) {
    if (shouldStop?.()) return undefined;
    onProgress?.(quickShare + ((1 - quickShare) * done) / suspects.length);
    const verdict = judge(number - 1, rankMoves(board, twos, 3)[0].move, closeTrials);
    if (reallyHurt(verdict.cost, safety[number - 1])) mistakes.push(verdict);
  }
  onProgress?.(1);

  const accuracy = marks.length > 0 ? marks.reduce((sum, mark) => sum + mark) / marks.length : 100;
  return {
    accuracy: Math.round(accuracy),
    moves: turns.length,
    curve: safety,
    mistakes: mistakes.sort(worstFirst).slice(0, mostMistakes),
  };
}

/** 100 for the coach's first choice, 0 for its last, and in proportion between them. */
function markOf(played: Direction, ranking: readonly RankedMove[]): number {
  const best = ranking[0].value;
  const worst = ranking[ranking.length - 1].value;
  const value = ranking.find(({ move }) => move === played)?.value ?? worst;
  return value === best ? 100 : (100 * (value - worst)) / (best - worst);
}

/** In a safe position a smaller cost is enough, as long as it doubles the risk. */
function reallyHurt(cost: number, safety: number): boolean {
  return cost >= plainCost || cost >= Math.max(leastCost, 100 - safety);
}

function worstFirst(one: Mistake, other: Mistake): number {
  return other.cost - one.cost;
}
