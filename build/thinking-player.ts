// Makes a simulated player of any way to score a bitboard.
import { listEmpty, makeMoves } from '../source/games/2048/coach/bitboards';
import type { Style } from '../source/games/2048/coach/human/players';
import { type Player, randomPlayer } from '../source/games/2048/coach/human/simulation';

export type Care = Pick<Style, 'thinksUpTo' | 'movesPerSlip'>;
type Score = (top: number, bottom: number) => number;

const stuck = -1e6;
const moved = new Int32Array(8);
const replies = new Int32Array(8);
const emptyCells = new Uint8Array(16);

/** A hundred times the mean score after a new tile and the best move. */
function scoreAhead(score: Score, top: number, bottom: number, twos: number): number {
  const count = listEmpty(top, bottom, emptyCells);
  let sum = 0;
  for (let place = 0; place < count; place++) {
    const cell = emptyCells[place];
    for (let exponent = 1; exponent <= 2; exponent++) {
      const tile = exponent << ((cell & 7) * 4);
      const legal = makeMoves(cell < 8 ? top | tile : top, cell < 8 ? bottom : bottom | tile, replies, 0);
      let best = stuck;
      for (let move = 0; move < 4; move++)
        if (legal & (1 << move)) best = Math.max(best, score(replies[move * 2], replies[move * 2 + 1]));
      sum += best * (exponent === 1 ? twos : 100 - twos);
    }
  }
  return sum / count;
}

export function thinkingPlayer({ thinksUpTo, movesPerSlip }: Care, score: Score): Player {
  return (game) => {
    if (game.roll(movesPerSlip) === 0) return randomPlayer(game);
    const thinks = listEmpty(game.top, game.bottom, emptyCells) <= thinksUpTo;
    const legal = makeMoves(game.top, game.bottom, moved, 0);
    let best = -1;
    let bestScore = -Infinity;
    for (let move = 0; move < 4; move++) {
      if (!(legal & (1 << move))) continue;
      const top = moved[move * 2];
      const bottom = moved[move * 2 + 1];
      const value = thinks ? scoreAhead(score, top, bottom, game.twos) : score(top, bottom);
      if (value > bestScore) {
        best = move;
        bestScore = value;
      }
    }
    return best;
  };
}
