import { expect, test } from 'vitest';
import { square } from '../../../source/engine/board';
import { layerOf } from '../../../source/games/sliding/layers';
import { randomBoard } from '../../../source/games/sliding/rules';
import {
  isSolvable,
  lineSlide,
  movableTiles,
  slideTile,
  solvedBoard,
} from '../../../source/games/sliding/tiles';
import { dice, shapeFrom } from '../../support/games';

test.each([3, 4, '5x3'])(
  'at size %s every tile is dealt as often to every cell, and every board is solvable',
  (size) => {
    const roll = dice('uniform');
    const { length } = solvedBoard(shapeFrom(size)).cells;
    const counts = new Array(length * length).fill(0);
    const boards = Array.from({ length: 400 * length }, () => randomBoard(shapeFrom(size), roll));
    for (const { cells } of boards)
      for (const [cell, tile] of cells.entries()) counts[tile * length + cell]++;
    const freedom = (length - 1) ** 2;
    const chiSquared = counts.reduce((sum, count) => sum + (count - 400) ** 2 / 400, 0);
    expect(chiSquared).toBeLessThan(freedom + 5 * Math.sqrt(2 * freedom));
    expect(boards.every(isSolvable)).toBe(true);
  },
);

test.each(['2x2', '3x2', '2x3'])('at size %s the solvable boards are those that slides can reach', (size) => {
  const solved = solvedBoard(shapeFrom(size));
  const reached = new Map([[String(solved.cells), solved]]);
  for (const board of reached.values()) {
    for (const { direction } of movableTiles(board)) {
      const next = slideTile(board, direction);
      if (!reached.has(String(next.cells))) reached.set(String(next.cells), next);
    }
  }
  const orders = (items) =>
    items.length < 2
      ? [items]
      : items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
  const solvable = orders(solved.cells).filter((cells) => isSolvable({ ...solved, cells }));
  expect(solvable.map(String).sort()).toEqual([...reached.keys()].sort());
});

test('a line slide moves every tile between the chosen one and the gap', () => {
  const slides = [12, 3, 14, 0, 15].map((cell) => lineSlide(solvedBoard(square(4)), cell).join(''));
  expect(slides).toEqual(['RRR', 'DDD', 'R', '', '']);
});

test('a fringe is a row and a column of the goal', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((tile) => layerOf(tile, square(3), 'fringes'))).toEqual([
    0, 0, 0, 0, 1, 1, 0, 1,
  ]);
});
