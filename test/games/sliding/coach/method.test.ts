import { expect, it } from 'vitest';
import { square } from '../../../../source/engine/board';
import { nextStep } from '../../../../source/games/sliding/coach/method';
import { isSolved, solvedBoard } from '../../../../source/games/sliding/tiles';
import { boardFrom, boardsByDistance, play, seededBoards, shapeOf } from './helpers';

/** Follows the method, checking that each step does what it says and that no finished tile ever moves. */
function follow(start, hidden = []) {
  const steps = [];
  const finished = [];
  let board = start;
  const isHome = (cell) => board.cells[cell] === cell + 1;
  for (let step = nextStep(board, hidden); step; step = nextStep(board, hidden)) {
    const disturbed = step.moves.filter((move) => {
      board = play(board, [move]);
      return !finished.every(isHome);
    });
    finished.push(...step.homes);
    expect([disturbed, step.homes.every(isHome)]).toEqual([[], true]);
    expect(steps.push(step)).toBeLessThan(board.cells.length);
  }
  expect(isSolved(board)).toBe(true);
  return steps;
}

it('solves every shape without disturbing finished tiles', () => {
  for (let columns = 2; columns <= 10; columns++) {
    for (let rows = 2; rows <= 10; rows++)
      expect(follow(seededBoards({ columns, rows }, 1)[0])).not.toEqual([]);
  }
});

it.each(['2x2', '2x3', '3x2'])('solves every %s board when asked again after each move', (size) => {
  for (let board of boardsByDistance(solvedBoard(shapeOf(size))).flat()) {
    for (let left = 40; left > 0 && !isSolved(board); left--)
      board = play(board, nextStep(board).moves.slice(0, 1));
    expect(isSolved(board)).toBe(true);
  }
});

it('goes row, then column', () => {
  expect(follow(boardFrom('13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2')).map(({ text }) => text))
    .toMatchInlineSnapshot(`
    [
      "Bring 1 home",
      "Bring 2 home",
      "Bring 3 and 4 in together",
      "Bring 5 home",
      "Bring 9 and 13 in together",
      "Bring 6 home",
      "Bring 7 and 8 in together",
      "Bring 10 and 14 in together",
      "Turn 11, 12 and 15 into place",
    ]
  `);
});

it('keeps a complete line that was done out of turn', () => {
  expect(nextStep(boardFrom('1 2 3 4/5 6 7 8/13 10 11 12/14 9 15 0'))).toMatchObject({ tiles: [9, 13] });
  expect(nextStep(boardFrom('1 3 5/4 2 6/7 8 0'))).toMatchObject({ tiles: [2, 3], homes: [1, 2] });
});

it('gives the fewest moves for a step', () => {
  for (const board of seededBoards(shapeOf('2x4'), 3)) {
    const { tiles, moves } = nextStep(board);
    const isDone = ({ cells }) => tiles.every((tile) => cells[tile - 1] === tile);
    expect(boardsByDistance(board, moves.length).findIndex((level) => level.some(isDone))).toBe(moves.length);
  }
});

it('neither names nor marks a hidden tile', () => {
  const hidden = [1, 4, 9, 13, 15];
  const steps = follow(seededBoards(square(4), 1)[0], hidden);
  const told = steps.flatMap(({ text, tiles }) => [...tiles, ...(text.match(/\d+/g) ?? []).map(Number)]);
  expect(told.filter((tile) => hidden.includes(tile))).toEqual([]);
  expect(steps.map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      'Bring a hidden tile home',
      'Bring 3 and a hidden tile in together',
      'Bring two hidden tiles in together',
    ]),
  );
});
