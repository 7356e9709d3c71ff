// Simulated corner players that the network of chances never learns from. Neither scores a board as its players do.
// Each is as careful as it must be to make 2048 in 60 to 70% of games, at 90% twos.
import { thinkingPlayer } from '../../build/thinking-player';
import { scoreOf } from '../../source/games/2048/coach/bitboards';

/**
 * For two cells of the snake, by the least exponent before them: their score, times 16, plus the least after them.
 * An empty cell is worth something, and a tile costs as much as it tops the least before it.
 */
const [forwards, backwards] = [
  [0, 4],
  [4, 0],
].map((shifts) =>
  Int32Array.from({ length: 16 << 8 }, (_, index) => {
    let [score, least] = [0, index >> 8];
    for (const exponent of shifts.map((shift) => (index >> shift) & 15)) {
      if (exponent === 0) score += 22;
      if (exponent > least) score -= (1 << exponent) - (1 << least);
      else least = Math.max(exponent, 1);
    }
    return 16 * score + least;
  }),
);

function scoreSnake(top: number, bottom: number): number {
  let score = 0;
  for (let pair = 0, least = 15; pair < 8; pair++) {
    const isBackwards = (pair & 2) > 0;
    const cells = ((pair < 4 ? top : bottom) >> (8 * ((pair ^ +isBackwards) & 3))) & 0xff;
    const both = (isBackwards ? backwards : forwards)[(least << 8) | cells];
    score += both >> 4;
    least = both & 15;
  }
  return score;
}

export const heldOutPlayers = {
  /** Keeps no snake, and judges by the coach's evaluation. */
  loose: thinkingPlayer({ thinksUpTo: 2, movesPerSlip: 500 }, (top, bottom) => scoreOf(top, bottom) / 100),
  snake: thinkingPlayer({ thinksUpTo: 6, movesPerSlip: 2000 }, scoreSnake),
};
