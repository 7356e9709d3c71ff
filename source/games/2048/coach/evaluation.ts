import type { Ranks } from './ranks';

// The evaluation wants tiles to fall away from the top left corner. Its numbers were tuned by self-play
// on 4×4; each list runs outwards from that corner, and larger boards repeat its last entry.
export const rowWeights = [1, 1.15, 1.8, 1.1];
export const columnWeights = [1.27, 1, 0.88, 0.86];
const tileWeights = [1.4, 1.95, 0.87, 0.4];
const climbWeights = [1, 1, 0.29, 0.29];

/** Multiplies out a worth for each rank, because `**` may round differently from machine to machine. */
function byRank(first: number, growth: number): Float64Array {
  const worths = new Float64Array(40);
  for (let rank = 1; rank < worths.length; rank++)
    worths[rank] = rank === 1 ? first : worths[rank - 1] * growth;
  return worths;
}

/** It more than doubles with each rank, so that every merge gains. */
const tileWorth = byRank(3.36, 2.58);
/** Two equal neighbours are a merge to come. */
const pairWorth = byRank(22.4, 2.28);
/** A tile behind a smaller one walls that one in. */
const height = byRank(230, 2.08);
/** A tile behind an empty cell will have a new tile put in front of it. */
const looseCost = byRank(81, 2.25);

export function scoreLine(ranks: Ranks, first: number, step: number, side: number): number {
  let near = ranks[first];
  let score = tileWeights[0] * tileWorth[near];
  for (let place = 1; place < side; place++) {
    const far = ranks[first + place * step];
    score += tileWeights[Math.min(place, 3)] * tileWorth[far];
    if (far === near) score += pairWorth[far];
    if (far > near) {
      score -=
        climbWeights[Math.min(place - 1, 3)] * (near === 0 ? looseCost[far] : height[far] - height[near]);
    }
    near = far;
  }
  return score;
}

export function scoreBoard(ranks: Ranks, side: number): number {
  let rows = 0;
  let columns = 0;
  for (let line = 0; line < side; line++) {
    rows += rowWeights[Math.min(line, 3)] * scoreLine(ranks, line * side, 1, side);
    columns += columnWeights[Math.min(line, 3)] * scoreLine(ranks, line, side, side);
  }
  return rows + columns;
}
