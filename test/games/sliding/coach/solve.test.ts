import { describe, expect, it } from 'vitest';
import { square } from '../../../../source/engine/board';
import { solvePuzzle } from '../../../../source/games/sliding/coach/solve';
import { canReach, namedGoal } from '../../../../source/games/sliding/goals';
import { isSolved, solvedBoard } from '../../../../source/games/sliding/tiles';
import {
  afterPolls,
  boardFrom,
  boardsByDistance,
  play,
  sample,
  seededBoards,
  shapeOf,
  unlimited,
} from './helpers';

describe('solvePuzzle', () => {
  it.each([
    ['2x2', 'last', 6],
    ['3x2', 'first', 21],
    ['2x4', 'snail', 40],
    ['3x3', 'last', 18],
    ['3x3', 'snail', 16],
    ['2x6', 'first', 14],
    ['4x4', 'last', 10],
    ['5x6', 'snail', 8],
    ['10x10', 'last', 7],
  ])('matches breadth-first search on %s to %s, up to %i moves', (size, name, depth) => {
    const goal = namedGoal(name, shapeOf(size));
    for (const [distance, boards] of boardsByDistance(goal, depth).entries()) {
      for (const board of sample(boards, 10)) {
        const { moves, optimal } = solvePuzzle(board, { spent: unlimited, goal });
        expect([moves.length, optimal, play(board, moves)]).toEqual([distance, true, goal]);
      }
    }
  });

  it.each([
    ['8 6 7/2 5 4/3 0 1', 31],
    ['0 5 3 2 1/9 4 8 7 6', 55],
    ['0 11 4 3 2 1/6 5 10 9 8 7', 80],
    ['8 3 2 1/4 7 6 5/0 11 10 9', 53],
  ])('proves %s, which is among the hardest of its shape', (text, length) => {
    const { moves, optimal } = solvePuzzle(boardFrom(text), { spent: afterPolls(20_000) });
    expect([moves.length, optimal]).toEqual([length, true]);
  });

  it('reaches any goal on every shape with no time at all, with a proof up to nine cells', () => {
    for (let columns = 2; columns <= 10; columns++) {
      for (let rows = 2; rows <= 10; rows++) {
        const [board, goal] = seededBoards({ columns, rows }, 2);
        const { moves, optimal } = solvePuzzle(board, { spent: () => Infinity, goal });
        expect([play(board, moves), optimal || columns * rows > 9]).toEqual([goal, true]);
      }
    }
  });

  // The method alone needs about twice as many.
  it.each([
    ['5x5', 'last', 1000, 135],
    ['2x10', 'last', 2000, 170],
    ['7x6', 'snail', 2000, 330],
    ['10x10', 'last', 4000, 1450],
  ])('finds a short solution on %s to %s before its time is up', (size, name, polls, atMost) => {
    const goal = namedGoal(name, shapeOf(size));
    const [dealt] = seededBoards(goal, 1);
    const board = canReach(dealt, goal)
      ? dealt
      : { ...dealt, cells: dealt.cells.map((tile) => [0, 2, 1].at(tile) ?? tile) };
    const spent = afterPolls(polls);
    const { moves } = solvePuzzle(board, { spent, goal });
    expect(spent()).toBeLessThan(1);
    expect(play(board, moves)).toEqual(goal);
    expect(moves.length).toBeLessThanOrEqual(atMost);
  });

  it('claims a proof only for a shortest solution, wherever the time runs out', () => {
    const claims = new Set<boolean>();
    for (const board of seededBoards(square(4), 4, 60)) {
      const shortest = solvePuzzle(board, { spent: unlimited }).moves.length;
      for (const polls of [1, 10, 30, 100, 300]) {
        const { moves, optimal } = solvePuzzle(board, { spent: afterPolls(polls) });
        expect(isSolved(play(board, moves))).toBe(true);
        if (optimal) expect(moves).toHaveLength(shortest);
        claims.add(optimal);
      }
    }
    expect(claims).toEqual(new Set([false, true]));
  });

  it.each([5, 50, 500])('stops with a solution when cancelled after %i looks at the clock', (cancelAt) => {
    const [board] = seededBoards(square(6), 1);
    let polls = 0;
    const { moves } = solvePuzzle(board, { spent: () => (++polls > cancelAt ? Infinity : polls / 1000) });
    expect(play(board, moves)).toEqual(solvedBoard(board));
    expect(polls).toBeLessThan(cancelAt + 10);
  });
});
