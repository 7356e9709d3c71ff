import {
  type Board,
  type Direction,
  directions,
  directionsIn,
  square,
} from '../../../../source/engine/board';
import type { PlayedMove } from '../../../../source/engine/coach';
import { draw, pick, seedFrom } from '../../../../source/engine/random';
import { holdsExponent, Simulation } from '../../../../source/games/2048/coach/human/simulation';
import { review2048 } from '../../../../source/games/2048/coach/review';
import { sortMoves } from '../../../../source/games/2048/coach/sort-moves';
import { rulesFor } from '../../../../source/games/2048/rules';
import {
  advance,
  canMove,
  dealPosition,
  type Position,
  shiftTiles,
} from '../../../../source/games/2048/tiles';
import { hostWith } from './host';

export type Player = (position: Position) => Direction;

export const twos = 90;

/** Has no tables, so that small boards too are searched. */
export const host = hostWith(() => undefined);

export async function review(turns: readonly PlayedMove[], odds = twos) {
  return (await review2048(rulesFor('classic', turns.at(0)?.board, odds), turns, host, 0))!;
}

export function legalMoves(board: Board, order: readonly Direction[] = directions): Direction[] {
  return order.filter((move) => shiftTiles(board, move).changed);
}

export const players = {
  coach: ({ board }) => sortMoves(board, twos, 1)[0].move,
  corner: ({ board }) => legalMoves(board, directionsIn('DLRU'))[0],
  random: ({ board, moves }) =>
    draw(seedFrom(`${moves} ${board.cells.join()}`), (roll) => pick(legalMoves(board), roll))[0],
} satisfies Record<string, Player>;

export function playTurns(player: Player, seed: string, mostMoves: number, size = square(4)): PlayedMove[] {
  const turns: PlayedMove[] = [];
  let now = dealPosition(size, twos, seedFrom(seed));
  while (turns.length < mostMoves && canMove(now.board)) {
    const played = player(now);
    const next = advance(now, played, twos)!.position;
    turns.push({ board: now.board, played, after: next.board, step: now.moves });
    now = next;
  }
  return turns;
}

/** Picks out a bad move by the rules alone, so that the review is not marking its own work. */
export type Blunder = (board: Board) => Direction | undefined;

export const blunders = {
  /** At least even odds that the next tile ends the game, where another move has no such risk. */
  fatal(board) {
    const moves = legalMoves(board);
    if (moves.every((move) => riskOf(board, move) > 0)) return undefined;
    return moves.find((move) => riskOf(board, move) >= 0.5);
  },
} satisfies Record<string, Blunder>;

function riskOf(board: Board, move: Direction): number {
  const after = shiftTiles(board, move).board;
  const kills = (tile: number): number =>
    Number(!canMove({ ...after, cells: after.cells.with(after.cells.indexOf(0), tile) }));
  return (twos * kills(2) + (100 - twos) * kills(4)) / 100;
}

/** A coach's game with one blunder, at the first chance after `from` moves, and up to `more` moves after that. */
export function plantBlunder(
  blunder: Blunder,
  seed: string,
  from: number,
  more: number,
): { turns: PlayedMove[]; number?: number } {
  const turns: PlayedMove[] = [];
  let number: number | undefined;
  let now = dealPosition(square(4), twos, seedFrom(seed));
  while (canMove(now.board) && now.moves < (number ?? Infinity) + more) {
    const planted = number === undefined && now.moves >= from ? blunder(now.board) : undefined;
    if (planted) number = now.moves + 1;
    const played = planted ?? players.coach(now);
    const next = advance(now, played, twos)!.position;
    turns.push({ board: now.board, played, after: next.board, step: now.moves });
    now = next;
  }
  return { turns, number };
}

/** Plays a simulation on until this tile is made or the player is stuck. Tells whether it was made. */
export function playTo(game: Simulation, tile: number, player): boolean {
  while (!holdsExponent(game.top, game.bottom, Math.log2(tile))) if (!game.step(player)) return false;
  return true;
}

/** Like `playTo`, and lists the moves with the board before each. */
export function recordTo(game: Simulation, tile: number, player): { board: Board; played: Direction }[] {
  const turns = [];
  playTo(game, tile, () => {
    const move = player(game);
    if (move >= 0) turns.push({ board: game.board, played: directions[move] });
    return move;
  });
  return turns;
}

/** A simulated player as one that plays a real game. */
export function asPlayer(simulated, seed: string): Player {
  const game = new Simulation(seed, twos);
  return ({ board }) => {
    game.board = board;
    return directions[simulated(game)];
  };
}
