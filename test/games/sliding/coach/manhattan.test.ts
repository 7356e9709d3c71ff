import { expect, it } from 'vitest';
import { Manhattan } from '../../../../source/games/sliding/coach/manhattan';
import { solvedBoard } from '../../../../source/games/sliding/tiles';
import { boardFrom, play, randomWalk, seededBoards, shapeOf } from './helpers';

it.each([
  ['nothing for the goal', '1 2 3/4 5 6/7 8 0', 0],
  ['a swap in a row', '2 1 3/4 5 6/7 8 0', 2 + 2],
  ['a swap in a column', '4 2 3/1 5 6/7 8 0', 2 + 2],
  ['two detours, not three, for a reversed row', '3 2 1/4 5 6/7 8 0', 4 + 4],
  ['one detour for a tile behind nine', '10 1 2 3 4 5 6 7 8 9/11 12 13 14 15 16 17 18 19 0', 18 + 2],
])('counts %s', (_name, text, moves) => {
  const board = boardFrom(text);
  expect(new Manhattan(solvedBoard(board)).of(board)).toBe(moves);
});

it.each(['3x3', '2x7', '10x2', '4x5', '10x10'])(
  'follows slides on %s, one move up or down each, for any goal',
  (size) => {
    const [goal] = seededBoards(shapeOf(size), 1);
    const estimate = new Manhattan(goal);
    let board = goal;
    for (const move of randomWalk(goal, 300)) {
      const next = play(board, [move]);
      const change = estimate.change(
        Uint8Array.from(board.cells),
        0,
        next.cells.indexOf(0),
        board.cells.indexOf(0),
      );
      expect(change).toBe(estimate.of(next) - estimate.of(board));
      expect(Math.abs(change)).toBe(1);
      board = next;
    }
  },
);
