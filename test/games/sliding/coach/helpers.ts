import type { PlayedMove, Spent } from '../../../../source/engine/coach';
import {
  type Board,
  boardOf,
  type Direction,
  formatShape,
  type Shape,
} from '../../../../source/engine/board';
import { randomBoard } from '../../../../source/games/sliding/rules';
import { movableTiles, slideTile, solvedBoard } from '../../../../source/games/sliding/tiles';
import { draw, pick, type Roll, seedFrom } from '../../../../source/engine/random';

export const unlimited: Spent = () => 0;

/** A clock that runs out after so many looks, which gives the same answers on any machine. */
export function afterPolls(limit: number): Spent {
  let polls = 0;
  return () => polls++ / limit;
}

export function play(board: Board, moves: readonly Direction[]): Board {
  return moves.reduce((before, move) => {
    const after = slideTile(before, move);
    if (!after) throw new Error(`${move} slides no tile on ${before.cells.join(' ')}`);
    return after;
  }, board);
}

/** Boards shuffled by a number of slides, or else fully random ones. */
export function seededBoards(shape: Shape, count: number, slides?: number): Board[] {
  return draw(seedFrom(`boards ${formatShape(shape)}`), (roll) =>
    Array.from({ length: count }, () => (slides ? shuffled(shape, slides, roll) : randomBoard(shape, roll))),
  )[0];
}

export function randomWalk(start: Board, length: number): Direction[] {
  let board = start;
  return draw(seedFrom('walk'), (roll) =>
    Array.from({ length }, () => {
      const { direction } = pick(movableTiles(board), roll);
      board = play(board, [direction]);
      return direction;
    }),
  )[0];
}

/** The boards that need 0, 1, 2, … moves, by breadth-first search over the game's own rules. */
export function boardsByDistance(goal: Board, maxDistance = Infinity): Board[][] {
  const levels = [[goal]];
  const seen = new Set([String.fromCharCode(...goal.cells)]);
  while (levels.length <= maxDistance) {
    const level = levels[levels.length - 1]
      .flatMap((board) => movableTiles(board).map(({ direction }) => play(board, [direction])))
      .filter((board) => seen.size < seen.add(String.fromCharCode(...board.cells)).size);
    if (level.length === 0) break;
    levels.push(level);
  }
  return levels;
}

/** Up to `count` items, evenly spread. */
export function sample<Item>(items: Item[], count: number): Item[] {
  return items.filter((_, index) => index % Math.ceil(items.length / count) === 0);
}

function shuffled(shape: Shape, slides: number, roll: Roll): Board {
  let board = solvedBoard(shape);
  for (let left = slides, last = 0; left > 0; left--) {
    const { tile, direction } = pick(
      movableTiles(board).filter((each) => each.tile !== last),
      roll,
    );
    [board, last] = [play(board, [direction]), tile];
  }
  return board;
}

export function shapeOf(text: string): Shape {
  const [columns, rows] = text.split('x').map(Number);
  return { columns, rows };
}

export function boardFrom(text: string): Board {
  const cells = text.split(/[ /]/).map(Number);
  const rows = text.split('/').length;
  return boardOf({ columns: cells.length / rows, rows }, cells);
}

/** The moves as a review gets them, a tenth of a second apart. */
export function playedMoves(start: Board, moves: readonly Direction[]): PlayedMove[] {
  let next = start;
  return moves.map((played, step) => {
    const board = next;
    next = play(board, [played]);
    return { board, played, after: next, step, ms: 100 * step };
  });
}
