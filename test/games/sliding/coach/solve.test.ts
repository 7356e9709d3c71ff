import { describe, expect, it } from 'vitest';
import { solvePuzzle } from '../../../../source/games/sliding/coach/solve';
import { isSolved, solvedBoard } from '../../../../source/games/sliding/tiles';
import { afterPolls, boardsByDistance, play, sample, seededBoards, unlimited } from './helpers';

describe('solvePuzzle', () => {
  it.each([
    { side: 3, depth: 31 },
    { side: 4, depth: 12 },
    { side: 5, depth: 10 },
    { side: 6, depth: 10 },
  ])('matches breadth-first search on side $side, up to $depth moves', ({ side, depth }) => {
    for (const [distance, boards] of boardsByDistance(side, depth).entries()) {
      for (const board of sample(boards, 40)) {
        const { moves, optimal } = solvePuzzle(board, { spent: unlimited });
        expect([moves.length, optimal, isSolved(play(board, moves))]).toEqual([distance, true, true]);
      }
    }
  });

  it.each([3, 4, 5, 6])('solves side %i with no time at all', (side) => {
    for (const board of seededBoards(side, 20)) {
      const { moves, optimal } = solvePuzzle(board, { spent: () => Infinity });
      expect(play(board, moves)).toEqual(solvedBoard(side));
      expect(optimal).toBe(side === 3);
    }
  });

  it.each([
    { side: 4, atMost: 70 },
    { side: 5, atMost: 140 },
    { side: 6, atMost: 280 },
  ])('finds a short solution on side $side before its time is up', ({ side, atMost }) => {
    for (const board of seededBoards(side, 2)) {
      const spent = afterPolls(1000);
      const { moves } = solvePuzzle(board, { spent });
      expect(spent()).toBeLessThan(1);
      expect(isSolved(play(board, moves))).toBe(true);
      expect(moves.length).toBeLessThanOrEqual(atMost);
    }
  });

  it('claims a proof only for a shortest solution, wherever the time runs out', () => {
    const claims = new Set<boolean>();
    for (const board of seededBoards(4, 4, 44)) {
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
    const [board] = seededBoards(6, 1);
    let polls = 0;
    const { moves } = solvePuzzle(board, { spent: () => (++polls > cancelAt ? Infinity : polls / 1000) });
    expect(isSolved(play(board, moves))).toBe(true);
    expect(polls).toBeLessThan(cancelAt + 10);
  });
});
