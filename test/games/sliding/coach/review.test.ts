import { describe, expect, it } from 'vitest';
import { type Board, type Direction, directionsIn, opposite, square } from '../../../../source/engine/board';
import { reviewPuzzles } from '../../../../source/games/sliding/coach/review';
import { solvePuzzle } from '../../../../source/games/sliding/coach/solve';
import { movableTiles, solvedBoard } from '../../../../source/games/sliding/tiles';
import { afterPolls, play, playedMoves, randomWalk, seededBoards, shapeOf, unlimited } from './helpers';

function review(start: Board, played: Direction[], polls = Infinity) {
  return reviewPuzzles([playedMoves(start, played)], { spent: afterPolls(polls) });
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

describe('a review where every board can be proved', () => {
  it('finds no fault in optimal play, finished or not', () => {
    for (const board of seededBoards(square(3), 10)) {
      const moves = shortest(board);
      for (const played of [moves, moves.slice(0, 5)]) {
        expect(review(board, played)).toMatchObject({
          fewest: { moves: moves.length, exact: true },
          lesson: undefined,
          moves: played.length,
          accuracy: 100,
          curve: Array.from({ length: played.length }, (_, index) => moves.length - index),
          mistakes: [],
        });
      }
    }
  });

  it('blames no step for more moves than the whole solve wasted', () => {
    const board = { ...square(3), cells: [8, 2, 0, 4, 6, 1, 3, 7, 5] };
    const result = review(board, withDetour(board, shortest(board), 0));
    expect(Math.max(...result.steps!.map(({ moves, par }) => moves - par))).toBeGreaterThan(2);
    expect(result).toMatchObject({ lesson: undefined, mistakes: [{ cost: 2 }] });
  });

  it('counts a run of wrong moves as one mistake, and lists the worst first', () => {
    const start = play(solvedBoard(square(3)), directionsIn('RR'));
    expect(review(start, directionsIn('DULDDUUL'))).toMatchObject({
      fewest: { moves: 2, exact: true },
      moves: 8,
      accuracy: 25,
      curve: [2, 3, 2, 1, 2, 3, 2, 1],
      mistakes: [
        { number: 4, board: play(start, ['L']), played: 'D', best: 'L', cost: 4, exact: true },
        { number: 1, board: start, played: 'D', best: 'L', cost: 2, exact: true },
      ],
    });
  });

  it('knows the true distances, and a better move, all through a long random game', () => {
    const [start] = seededBoards(square(3), 1);
    const played = randomWalk(start, 500);
    const { curve, mistakes, accuracy } = review(start, played);
    let board = start;
    for (const [index, move] of played.entries()) {
      expect(curve[index]).toBe(shortest(board).length);
      board = play(board, [move]);
    }
    expect(accuracy).toBe(0);
    expect(mistakes).toHaveLength(10);
    for (const { number, board, best } of mistakes) {
      expect(shortest(play(board, [best]))).toHaveLength(curve[number - 1] - 1);
    }
  });
});

describe('a review where it has to estimate', () => {
  const [large] = seededBoards(square(6), 1);
  const route = solvePuzzle(large, { spent: afterPolls(1000) }).moves;

  it.each([20, 100, 400])('invents no mistakes in optimal play with %i looks at the clock', (polls) => {
    for (const board of seededBoards(square(5), 2, 50)) {
      const moves = shortest(board);
      for (const played of [moves, moves.slice(0, 8)]) {
        const { accuracy, mistakes, curve } = review(board, played, polls);
        expect([accuracy, mistakes]).toEqual([100, []]);
        expect(curve.filter((bound, index) => bound < moves.length - index)).toEqual([]);
      }
    }
  });

  it('finds a detour far from the goal, and marks it as an estimate', () => {
    const played = withDetour(large, route.slice(0, 30), 12);
    const { fewest, accuracy, mistakes } = review(large, played, 1500);
    expect([fewest.exact, accuracy]).toEqual([false, 93]);
    expect(mistakes).toMatchObject([
      { number: 13, played: played[12], best: route[12], cost: 2, exact: false },
    ]);
  });

  it('sees the waste in a game that ends where it began', () => {
    expect(review(large, [route[0], opposite[route[0]]], 200).accuracy).toBe(0);
  });

  it('gives estimates that one slide changes by one move, and progress that only rises', () => {
    const progress: number[] = [];
    const { curve, fewest } = reviewPuzzles([playedMoves(large, randomWalk(large, 200))], {
      spent: afterPolls(2000),
      onProgress: (share) => progress.push(share),
    });
    expect(curve[0]).toBe(fewest.moves);
    expect(curve.slice(1).map((bound, index) => Math.abs(bound - curve[index]))).toEqual(
      new Array(199).fill(1),
    );
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  it('still answers when cancelled', () => {
    const { curve, fewest } = reviewPuzzles([playedMoves(large, route)], { spent: () => Infinity });
    expect([curve.length, curve.at(-1), fewest.exact]).toEqual([route.length, 1, false]);
    expect(fewest.moves).toBeLessThanOrEqual(route.length);
  });

  it.each(['2x2', '2x6', '10x3', '10x10'])('accounts for every move of a solve on %s', (size) => {
    const [board] = seededBoards(shapeOf(size), 1);
    const { moves } = solvePuzzle(board, { spent: () => Infinity });
    const { steps, curve } = review(board, moves, 100);
    expect([curve.length, steps.reduce((sum, step) => sum + step.moves, 0)]).toEqual([
      moves.length,
      moves.length,
    ]);
  });
});

describe('a review of several puzzles', () => {
  it('counts their moves together', () => {
    const start = play(solvedBoard(square(3)), directionsIn('RR'));
    const stages = ['LL', 'DULL'].map((moves) => playedMoves(start, directionsIn(moves)));
    expect(reviewPuzzles(stages, { spent: unlimited })).toMatchObject({
      accuracy: 66,
      fewest: { moves: 4 },
      mistakes: [{ number: 3 }],
      lesson: { text: expect.stringContaining('in puzzle 2') },
    });
  });

  it('has nothing against a game without moves', () => {
    expect(reviewPuzzles([], { spent: unlimited })).toMatchObject({ accuracy: 100, mistakes: [], steps: [] });
  });
});
