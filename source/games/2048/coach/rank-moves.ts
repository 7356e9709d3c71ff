import type { Board, Direction } from '../../../engine/board';
import { budgetFor, type Effort, workLimit } from './budget';
import { Expectimax, hopelessMargin, maxDepth } from './expectimax';
import { orient } from './orientation';
import { scores } from './slots';
import { slotsFor } from './slots-for';

export type { Effort };

/** Values are in the evaluation's own units: they compare the moves of one position, and nothing else. */
export type RankedMove = { move: Direction; value: number };

/**
 * Every legal move, best first. Effort is a budget of work, so the answer is the same on any machine.
 * Once `shouldStop` says so, the deepest search that has finished gives the answer.
 */
export function rankMoves(
  board: Board,
  twos: number,
  effort: Effort,
  shouldStop?: () => boolean,
): RankedMove[] {
  const { ranks, moves } = orient(board);
  const slots = slotsFor(board);
  slots.load(0, ranks);
  // With no new tile, this puts the four moves into slots 0 to 3.
  slots.expand(0, 0, 0, 0);
  const search = new Expectimax(slots, twos);
  const budget = budgetFor(effort, ranks);
  const workDone = (): number => search.positions * slots.cost;

  const legal = [0, 1, 2, 3].filter((slot) => scores[slot] > -Infinity);
  let ranking = legal.map((slot) => ({ slot, value: search.valueAfterMove(slot, 1) })).sort(bestFirst);
  // Only now may the search be stopped: one step ahead is the least that sees the end of a game coming.
  search.shouldStop = () => workDone() > workLimit || shouldStop?.() === true;

  for (let depth = 2; depth <= maxDepth && legal.length > 1; depth++) {
    if (workDone() > budget(search.losses / search.positions)) break;
    let best = -Infinity;
    const deeper = ranking.map((option) => {
      if (option.value + 2 * hopelessMargin < best) return option;
      const value = search.valueAfterMove(option.slot, depth);
      best = Math.max(best, value);
      return { slot: option.slot, value };
    });
    if (search.stopped) break;
    ranking = deeper.sort(bestFirst);
  }
  return ranking.map(({ slot, value }) => ({ move: moves[slot] as Direction, value }));
}

function bestFirst(one: { value: number }, other: { value: number }): number {
  return other.value - one.value;
}
