import type { Board, Direction } from '../../engine/board';
import { draw, pick, type Random } from '../../engine/random';
import type { Rules2048 } from './rules';
import { type Shift, shiftTiles } from './shift';

/** All that undo restores. */
export type Position = {
  readonly board: Board;
  readonly score: number;
  readonly moves: number;
  readonly random: Random;
};

/** What one move did, for the view to animate. */
export type Turn = { readonly direction: Direction; readonly shift: Shift; readonly spawned: number };

/** The order of the two draws, cell and then value, is part of the stored format. */
function spawnTile(
  board: Board,
  random: Random,
  twos: number,
): { board: Board; random: Random; cell: number } {
  const empty = [...board.keys()].filter((cell) => board[cell] === 0);
  const [[cell, value], next] = draw(random, (roll) => [pick(empty, roll), roll(100) < twos ? 2 : 4]);
  return { board: board.with(cell, value), random: next, cell };
}

export function dealPosition({ size, twos }: Rules2048, seed: Random): Position {
  const first = spawnTile(new Array<number>(size * size).fill(0), seed, twos);
  const { board, random } = spawnTile(first.board, first.random, twos);
  return { board, random, score: 0, moves: 0 };
}

/** Plays one move, or returns nothing when it is blocked. */
export function advance(
  from: Position,
  direction: Direction,
  twos: number,
): { position: Position; turn: Turn } | undefined {
  const shift = shiftTiles(from.board, direction);
  if (!shift.changed) return undefined;
  const { board, random, cell } = spawnTile(shift.board, from.random, twos);
  return {
    position: { board, random, score: from.score + shift.gain, moves: from.moves + 1 },
    turn: { direction, shift, spawned: cell },
  };
}
