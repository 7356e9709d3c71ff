import { describe, expect, test } from 'vitest';
import { createBitboards, pushedLeft, pushedRight } from '../../../../source/games/2048/coach/bitboards';
import { scoreBoard } from '../../../../source/games/2048/coach/evaluation';
import { ByteBoards } from '../../../../source/games/2048/coach/byte-boards';
import { exponentOf, scores } from '../../../../source/games/2048/coach/board-store';
import { shiftTiles } from '../../../../source/games/2048/tiles';
import { type Board, boardOf, directions, square } from '../../../../source/engine/board';
import { randomBoards, shapes } from './boards';

const bitboards = createBitboards();
const exponentsOf = (board: Board): Uint8Array => Uint8Array.from(board.cells, exponentOf);

test('the row tables agree with the rules on every row with at most one 32768', () => {
  const tilesOf = (row: number): number[] => [0, 4, 8, 12].map((shift) => (1 << ((row >> shift) & 15)) & ~1);
  const isRight = (row: number, table: Uint16Array, move: 'L' | 'R'): boolean => {
    const { board } = shiftTiles({ columns: 4, rows: 1, cells: tilesOf(row) }, move);
    return tilesOf(table[row]).every((tile, cell) => tile === board.cells[cell]);
  };
  const wrongRows = [...pushedLeft.keys()]
    .filter((row) => tilesOf(row).filter((tile) => tile === 32768).length < 2)
    .filter((row) => !isRight(row, pushedLeft, 'L') || !isRight(row, pushedRight, 'R'));
  expect(wrongRows).toEqual([]);
});

describe.each([
  { name: 'bitboards', store: bitboards, shape: square(4), highest: 14 },
  ...shapes.map((shape) => ({ name: 'byte boards', store: new ByteBoards(shape), shape, highest: 29 })),
])('$name of $shape.columns×$shape.rows', ({ store, shape, highest }) => {
  const boards = randomBoards(100, shape, highest);

  test('find the empty cells', () => {
    const cells = new Uint8Array(64);
    for (const board of boards) {
      store.load(0, exponentsOf(board));
      const found = [...cells.slice(0, store.findEmpty(0, cells)).sort()];
      expect(found).toEqual([...board.cells.keys()].filter((cell) => board.cells[cell] === 0));
    }
  });

  test('add a tile, move as the rules do, and score the result', () => {
    const contentOf = (index: number): number[] => [store.key(index, 0), store.key(index, 1)];
    for (const board of boards.filter(({ cells }) => cells.includes(0))) {
      const cell = board.cells.lastIndexOf(0);
      store.load(0, exponentsOf(board));
      store.expand(0, cell, 2, 4);
      for (const [index, move] of directions.entries()) {
        const { board: after, changed } = shiftTiles(boardOf(board, board.cells.with(cell, 4)), move);
        store.load(0, exponentsOf(after));
        expect(contentOf(4 + index)).toEqual(contentOf(0));
        expect(scores[4 + index]).toBe(changed ? scoreBoard(exponentsOf(after), shape) : -Infinity);
      }
    }
  });
});
