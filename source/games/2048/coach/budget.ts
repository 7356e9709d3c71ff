import type { Ranks } from './ranks';

export type Effort = 1 | 2 | 3 | 4;

/** No search does more work than this, so that even the hardest position gets a prompt answer. */
export const workLimit = 4_000_000;

const scales: Record<Effort, number> = { 1: 2.6, 2: 11, 3: 55, 4: 1000 };

/**
 * The work that a search may have done and still go one step deeper. Most games are lost with many different
 * large tiles on the board, so that is where the work goes, and more yet once losses are in sight.
 */
export function budgetFor(effort: Effort, ranks: Ranks): (shareOfLosses: number) => number {
  let crowding = 1;
  let seen = 0;
  let empty = 0;
  for (const rank of ranks) {
    if (rank === 0) empty++;
    // A larger board has room for more kinds of tile before they count as large.
    else if (rank >= ranks.length / 4 && !(seen & (1 << rank))) crowding *= 1.8;
    seen |= 1 << rank;
  }
  // Each empty cell makes the next step dearer, so an open board stops sooner.
  const budget = (scales[effort] * (10 + crowding) * 8) / (4 + empty);
  return (shareOfLosses) => Math.min(budget * (1 + 35 * shareOfLosses), workLimit / 4);
}
