import { describe, expect, test } from 'vitest';
import { createBitboards } from '../../../../source/games/2048/coach/bitboards';
import { scoreBoard } from '../../../../source/games/2048/coach/evaluation';
import { Grids } from '../../../../source/games/2048/coach/grids';
import { rankOf } from '../../../../source/games/2048/coach/ranks';
import { pushedLeft, pushedRight } from '../../../../source/games/2048/coach/row-tables';
import { scores } from '../../../../source/games/2048/coach/slots';
import { shiftTiles } from '../../../../source/games/2048/shift';
import { type Board, directions } from '../../../../source/engine/board';
import { randomBoards } from './boards';

const bitboards = createBitboards();
const ranksOf = (board: Board): Uint8Array => Uint8Array.from(board, rankOf);

test('the row tables agree with the rules on every row with at most one 32768', () => {
  const tilesOf = (row: number): number[] => [0, 4, 8, 12].map((shift) => (1 << ((row >> shift) & 15)) & ~1);
  const emptyRows = new Array<number>(12).fill(0);
  const isRight = (row: number, table: Uint16Array, move: 'L' | 'R'): boolean => {
    const { board } = shiftTiles([...tilesOf(row), ...emptyRows], move);
    return tilesOf(table[row]).every((tile, cell) => tile === board[cell]);
  };
  const wrongRows = [...pushedLeft.keys()]
    .filter((row) => tilesOf(row).filter((tile) => tile === 32768).length < 2)
    .filter((row) => !isRight(row, pushedLeft, 'L') || !isRight(row, pushedRight, 'R'));
  expect(wrongRows).toEqual([]);
});

describe.each([
  { name: 'bitboards', slots: bitboards, side: 4, highest: 14 },
  ...[3, 4, 5, 6, 7, 8].map((side) => ({ name: 'grids', slots: new Grids(side), side, highest: 29 })),
])('$name of side $side', ({ slots, side, highest }) => {
  const boards = randomBoards(100, side, highest);

  test('find the empty cells', () => {
    const cells = new Uint8Array(64);
    for (const board of boards) {
      slots.load(0, ranksOf(board));
      const found = [...cells.slice(0, slots.findEmpty(0, cells)).sort()];
      expect(found).toEqual([...board.keys()].filter((cell) => board[cell] === 0));
    }
  });

  test('add a tile, move as the rules do, and score the result', () => {
    const contentOf = (slot: number): number[] => [slots.key(slot, 0), slots.key(slot, 1)];
    for (const board of boards.filter((cells) => cells.includes(0))) {
      const cell = board.lastIndexOf(0);
      slots.load(0, ranksOf(board));
      slots.expand(0, cell, 2, 4);
      for (const [index, move] of directions.entries()) {
        const { board: after, changed } = shiftTiles(board.with(cell, 4), move);
        slots.load(0, ranksOf(after));
        expect(contentOf(4 + index)).toEqual(contentOf(0));
        expect(scores[4 + index]).toBe(changed ? scoreBoard(ranksOf(after), side) : -Infinity);
      }
    }
  });
});
