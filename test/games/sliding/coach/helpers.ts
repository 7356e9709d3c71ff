import type { Spent } from '../../../../source/games/sliding/coach/clock';
import type { Board, Direction } from '../../../../source/engine/board';
import { randomBoard, shuffleBySlides } from '../../../../source/games/sliding/shuffle';
import { movableTiles, slideTile, solvedBoard } from '../../../../source/games/sliding/tiles';
import { draw, pick, seedFrom } from '../../../../source/engine/random';

export const unlimited: Spent = () => 0;

/** A clock that runs out after so many looks, which gives the same answers on any machine. */
export function afterPolls(limit: number): Spent {
  let polls = 0;
  return () => polls++ / limit;
}

export function play(board: Board, moves: readonly Direction[]): Board {
  return moves.reduce((before, move) => {
    const after = slideTile(before, move);
    if (!after) throw new Error(`${move} slides no tile on ${before.join(' ')}`);
    return after;
  }, board);
}

/** Boards shuffled by a number of slides, or else fully random ones. */
export function seededBoards(side: number, count: number, slides?: number): Board[] {
  return draw(seedFrom(`boards ${side}`), (roll) =>
    Array.from({ length: count }, () =>
      slides ? shuffleBySlides(side, slides, roll).board : randomBoard(side, roll),
    ),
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
export function boardsByDistance(side: number, maxDistance = Infinity): Board[][] {
  const levels = [[solvedBoard(side)]];
  const seen = new Set([String.fromCharCode(...solvedBoard(side))]);
  while (levels.length <= maxDistance) {
    const level = levels[levels.length - 1]
      .flatMap((board) => movableTiles(board).map(({ direction }) => play(board, [direction])))
      .filter((board) => seen.size < seen.add(String.fromCharCode(...board)).size);
    if (level.length === 0) break;
    levels.push(level);
  }
  return levels;
}

/** Up to `count` items, evenly spread. */
export function sample<Item>(items: Item[], count: number): Item[] {
  return items.filter((_, index) => index % Math.ceil(items.length / count) === 0);
}
