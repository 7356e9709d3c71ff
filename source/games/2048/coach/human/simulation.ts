import { type Board, fillBoard, square } from '../../../../engine/board';
import { hashText } from '../../../../engine/random';
import { fillRowTables, listEmpty, makeMoves, wordsOf } from '../bitboards';
import { exponentOf } from '../board-store';

/** Gives the place in `directions` of its move, or -1 when it is stuck. Its corner is the top left. */
export type Player = (game: Simulation) => number;

const moved = new Int32Array(8);
const emptyCells = new Uint8Array(16);

/** A seeded 4×4 game on a bitboard, for playing millions of moves. It rests just after a move, before the new tile. */
export class Simulation {
  top = 0;
  bottom = 0;
  private random: number;

  constructor(
    seed: string,
    public twos: number,
  ) {
    fillRowTables();
    this.random = hashText(seed) | 1;
  }

  get board(): Board {
    return fillBoard(square(4), (cell) => {
      const exponent = ((cell < 8 ? this.top : this.bottom) >> ((cell & 7) * 4)) & 15;
      return exponent === 0 ? 0 : 1 << exponent;
    });
  }

  set board(board: Board) {
    [this.top, this.bottom] = bitboardOf(board);
  }

  /** Starts a game with one tile, since a step begins by adding another. */
  deal(): void {
    this.top = this.bottom = 0;
    this.addTile();
  }

  /** A xorshift: the game's own generator would cost more than a move does. */
  roll(sides: number): number {
    let bits = this.random;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    this.random = bits ^= bits << 5;
    return Math.floor(((bits >>> 0) * sides) / 0x100000000);
  }

  private addTile(): void {
    const cell = emptyCells[this.roll(listEmpty(this.top, this.bottom, emptyCells))];
    const tile = (this.roll(100) < this.twos ? 1 : 2) << ((cell & 7) * 4);
    if (cell < 8) this.top |= tile;
    else this.bottom |= tile;
  }

  /** Slides the tiles, and adds none. */
  slide(move: number): void {
    makeMoves(this.top, this.bottom, moved, 0);
    this.top = moved[move * 2];
    this.bottom = moved[move * 2 + 1];
  }

  /** Adds a tile and lets the player move. Tells whether it could. */
  step(player: Player): boolean {
    this.addTile();
    const move = player(this);
    if (move >= 0) this.slide(move);
    return move >= 0;
  }
}

export const randomPlayer: Player = (game) => {
  const legal = makeMoves(game.top, game.bottom, moved, 0);
  const moves = [0, 1, 2, 3].filter((move) => legal & (1 << move));
  return moves.at(game.roll(moves.length)) ?? -1;
};

export function bitboardOf({ cells }: Board): [top: number, bottom: number] {
  return wordsOf(Uint8Array.from(cells, exponentOf));
}

/** Whether a bitboard has a tile of this exponent. */
export function holdsExponent(top: number, bottom: number, exponent: number): boolean {
  const everywhere = Math.imul(exponent, 0x11111111);
  return listEmpty(top ^ everywhere, bottom ^ everywhere, emptyCells) > 0;
}
