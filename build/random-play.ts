// One board in play, for the programs that make the 2048 coach's tables.
import { listEmpty } from '../source/games/2048/coach/bitboards';

/** The board in play, and in turn the four that its moves make. */
export const boards = new Int32Array(8);
const cells = new Uint8Array(16);
const random = new Int32Array(1);

export function startAfresh(): void {
  random[0] = 2048;
  boards.fill(0);
}

/** A xorshift: the game's own generator would cost more than a move does. */
export function roll(sides: number): number {
  let bits = random[0];
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  random[0] = bits ^= bits << 5;
  return ((bits >>> 12) * sides) >> 20;
}

export function exponentAt(cell: number): number {
  return (boards[cell >> 3] >> ((cell & 7) * 4)) & 15;
}

export function putTile(cell: number, exponent: number): void {
  boards[cell >> 3] |= exponent << ((cell & 7) * 4);
}

export function addTile(exponent: number): void {
  putTile(cells[roll(listEmpty(boards[0], boards[1], cells))], exponent);
}

/** Makes one of the four boards the board in play. */
export function choose(move: number): void {
  boards[0] = boards[move * 2];
  boards[1] = boards[move * 2 + 1];
}
