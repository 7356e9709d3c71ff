import { describe, expect, it } from 'vitest';
import { LineEstimate } from '../../../../source/games/sliding/coach/line-estimate';
import { solvedBoard } from '../../../../source/games/sliding/tiles';
import { play, randomWalk, seededBoards } from './helpers';

describe('LineEstimate', () => {
  it.each([
    { name: 'nothing for the goal', board: [1, 2, 3, 4, 5, 6, 7, 8, 0], moves: 0 },
    { name: 'a swap in a row', board: [2, 1, 3, 4, 5, 6, 7, 8, 0], moves: 2 + 2 },
    { name: 'a swap in a column', board: [4, 2, 3, 1, 5, 6, 7, 8, 0], moves: 2 + 2 },
    { name: 'two detours, not three, for a reversed row', board: [3, 2, 1, 4, 5, 6, 7, 8, 0], moves: 4 + 4 },
  ])('counts $name', ({ board, moves }) => {
    expect(new LineEstimate(solvedBoard(3)).of(board)).toBe(moves);
  });

  it.each([3, 4, 5, 6])('follows slides on side %i, one move up or down each, for any goal', (side) => {
    const [goal] = seededBoards(side, 1);
    const estimate = new LineEstimate(goal);
    let board = goal;
    for (const move of randomWalk(goal, 500)) {
      const next = play(board, [move]);
      const change = estimate.change(Uint8Array.from(board), 0, next.indexOf(0), board.indexOf(0));
      expect(change).toBe(estimate.of(next) - estimate.of(board));
      expect(Math.abs(change)).toBe(1);
      board = next;
    }
  });
});
