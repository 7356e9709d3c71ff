import { type Board, type Direction, sideOf } from '../../../engine/board';
import { scoreBoard } from './evaluation';
import { rankOf, type Ranks } from './ranks';

export type Orientation = {
  readonly ranks: Ranks;
  /** The moves on the real board that are left, right, up and down on the turned one. */
  readonly moves: string;
};

/** The eight ways to turn and mirror a square, each named by its `moves`. */
const symmetries = ['LRUD', 'RLUD', 'LRDU', 'RLDU', 'UDLR', 'DULR', 'UDRL', 'DURL'];

/** Turns the board the way that the evaluation likes best, so that the coach keeps to the player's corner. */
export function orient(board: Board): Orientation {
  const side = sideOf(board);
  const stepAwayFrom = { L: 1, R: -1, U: side, D: -side };
  const turned = new Uint8Array(board.length);
  const best = { ranks: new Uint8Array(board.length), moves: '' };
  let bestScore = -Infinity;
  for (const moves of symmetries) {
    const across = stepAwayFrom[moves[0] as Direction];
    const down = stepAwayFrom[moves[2] as Direction];
    const corner = (1 - side) * (Math.min(across, 0) + Math.min(down, 0));
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        turned[row * side + column] = rankOf(board[corner + row * down + column * across]);
      }
    }
    const score = scoreBoard(turned, side);
    if (score > bestScore) {
      bestScore = score;
      best.ranks.set(turned);
      best.moves = moves;
    }
  }
  return best;
}
