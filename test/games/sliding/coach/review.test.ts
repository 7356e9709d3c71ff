import { describe, expect, it } from 'vitest';
import { type PuzzleReview, reviewPuzzle } from '../../../../source/games/sliding/coach/review';
import { solvePuzzle } from '../../../../source/games/sliding/coach/solve';
import { type Board, type Direction, directionsIn, opposite } from '../../../../source/engine/board';
import { movableTiles, solvedBoard } from '../../../../source/games/sliding/tiles';
import { afterPolls, play, randomWalk, seededBoards, unlimited } from './helpers';

function review(start: Board, played: Direction[], polls = Infinity): PuzzleReview {
  return reviewPuzzle(start, played, { budget: (share) => afterPolls(share * polls) });
}

function shortest(board: Board): Direction[] {
  return solvePuzzle(board, { spent: unlimited }).moves;
}

/** Adds a slide off the route, and the slide back, after some moves. */
function withDetour(start: Board, moves: Direction[], after: number): Direction[] {
  const [{ direction }] = movableTiles(play(start, moves.slice(0, after))).filter(
    (tile) => tile.direction !== moves[after] && tile.direction !== opposite[moves[after - 1]],
  );
  return moves.toSpliced(after, 0, direction, opposite[direction]);
}

describe('reviewPuzzle, where every board can be proved', () => {
  it('finds no fault in optimal play, finished or not', () => {
    for (const board of seededBoards(3, 10)) {
      const moves = shortest(board);
      for (const played of [moves, moves.slice(0, 5), []]) {
        expect(review(board, played)).toEqual({
          fewest: moves.length,
          exact: true,
          moves: played.length,
          accuracy: 100,
          remaining: Array.from({ length: played.length + 1 }, (_, index) => moves.length - index),
          mistakes: [],
        });
      }
    }
  });

  it('counts a run of wrong moves as one mistake, and lists the worst first', () => {
    const start = play(solvedBoard(3), directionsIn('RR'));
    expect(review(start, directionsIn('DULDDUUL'))).toEqual({
      fewest: 2,
      exact: true,
      moves: 8,
      accuracy: 25,
      remaining: [2, 3, 2, 1, 2, 3, 2, 1, 0],
      mistakes: [
        { number: 4, board: play(start, ['L']), played: 'D', best: 'L', cost: 4, exact: true },
        { number: 1, board: start, played: 'D', best: 'L', cost: 2, exact: true },
      ],
    });
  });

  it('knows the true distances, and a better move, all through a long random game', () => {
    const [start] = seededBoards(3, 1);
    const played = randomWalk(start, 2000);
    const { remaining, mistakes, accuracy } = review(start, played);
    let board = start;
    for (const [index, move] of played.entries()) {
      expect(remaining[index]).toBe(shortest(board).length);
      board = play(board, [move]);
    }
    expect(accuracy).toBe(0);
    expect(mistakes).toHaveLength(10);
    for (const { number, board, best } of mistakes) {
      expect(shortest(play(board, [best]))).toHaveLength(remaining[number - 1] - 1);
    }
  });
});

describe('reviewPuzzle, where it has to estimate', () => {
  const [large] = seededBoards(6, 1);
  const route = solvePuzzle(large, { spent: afterPolls(1000) }).moves;

  it.each([20, 100, 400])('invents no mistakes in optimal play with %i looks at the clock', (polls) => {
    for (const board of seededBoards(5, 2, 50)) {
      const moves = shortest(board);
      for (const played of [moves, moves.slice(0, 8)]) {
        const { accuracy, mistakes, remaining } = review(board, played, polls);
        expect([accuracy, mistakes]).toEqual([100, []]);
        expect(remaining.filter((bound, index) => bound < moves.length - index)).toEqual([]);
      }
    }
  });

  it('finds a detour far from the goal, and marks it as an estimate', () => {
    const played = withDetour(large, route.slice(0, 30), 12);
    const { exact, accuracy, mistakes } = review(large, played, 1500);
    expect([exact, accuracy]).toEqual([false, 93]);
    expect(mistakes).toMatchObject([
      { number: 13, played: played[12], best: route[12], cost: 2, exact: false },
    ]);
  });

  it('sees the waste in a game that ends where it began', () => {
    expect(review(large, [route[0], opposite[route[0]]], 200).accuracy).toBe(0);
  });

  it('gives estimates that one slide changes by one move, and progress that only rises', () => {
    const progress: number[] = [];
    const { remaining, fewest } = reviewPuzzle(large, randomWalk(large, 200), {
      budget: () => afterPolls(2000),
      onProgress: (share) => progress.push(share),
    });
    expect(remaining[0]).toBe(fewest);
    expect(remaining.slice(1).map((bound, index) => Math.abs(bound - remaining[index]))).toEqual(
      new Array(200).fill(1),
    );
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  it('still answers when cancelled', () => {
    const { remaining, fewest, exact } = reviewPuzzle(large, route, { budget: () => () => Infinity });
    expect([remaining.length, remaining.at(-1), exact]).toEqual([route.length + 1, 0, false]);
    expect(fewest).toBeLessThanOrEqual(route.length);
  });
});
