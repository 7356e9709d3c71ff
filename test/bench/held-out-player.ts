// A simulated corner player that the network of chances never learns from. It has no snake and no weights for cells.
// It judges by the coach's evaluation, and thinks a move ahead only on a crowded board, and then only of twos.
import { createBitboards } from '../../source/games/2048/coach/bitboards';
import { bestOfFour, scores } from '../../source/games/2048/coach/board-store';
import { type Player, randomPlayer } from '../../source/games/2048/coach/human/simulation';

const store = createBitboards();
const exponents = new Uint8Array(16);
const cells = new Uint8Array(16);
const stuck = -1e8;

function prospects(move: number): number {
  const count = store.findEmpty(move, cells);
  let sum = 0;
  for (let place = 0; place < count; place++) {
    store.expand(move, cells[place], 1, 4);
    sum += Math.max(scores[bestOfFour(4)], stuck);
  }
  return sum / count;
}

export const heldOutPlayer: Player = (game) => {
  if (game.roll(1000) === 0) return randomPlayer(game);
  for (let cell = 0; cell < 16; cell++)
    exponents[cell] = ((cell < 8 ? game.top : game.bottom) >> ((cell & 7) * 4)) & 15;
  store.load(8, exponents);
  store.expand(8, 0, 0, 0);
  const isCrowded = store.findEmpty(8, cells) <= 3;
  let best = -1;
  let most = -Infinity;
  for (let move = 0; move < 4; move++) {
    const value = isCrowded && scores[move] > -Infinity ? prospects(move) : scores[move];
    if (value > most) [best, most] = [move, value];
  }
  return best;
};
