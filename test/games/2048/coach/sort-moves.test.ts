import { expect, test } from 'vitest';
import { createBitboards } from '../../../../source/games/2048/coach/bitboards';
import { Expectimax } from '../../../../source/games/2048/coach/expectimax';
import { ByteBoards } from '../../../../source/games/2048/coach/byte-boards';
import { orient } from '../../../../source/games/2048/coach/evaluation';
import { sortMoves } from '../../../../source/games/2048/coach/sort-moves';
import { bestOfFour } from '../../../../source/games/2048/coach/board-store';
import { type Board, rowsOf, square } from '../../../../source/engine/board';
import { boardFrom, boardFromRows, randomBoards, shapes } from './boards';
import { blunders, legalMoves } from './players';

const crowded = boardFrom('4096 1024 512 256/16 32 64 128/8 4 2 0/2 0 0 2');
const movesOf = (board: Board): string =>
  sortMoves(board, 90, 2)
    .map(({ move }) => move)
    .join('');

test.each(shapes)('gives just the legal moves, best first, on $columns×$rows', (shape) => {
  for (const [index, board] of randomBoards(12, shape, 30).entries()) {
    const sorted = sortMoves(board, [0, 60, 100][index % 3], 1);
    const values = sorted.map(({ value }) => value);
    expect(sorted.map(({ move }) => move).sort()).toEqual(legalMoves(board).sort());
    expect(values).toEqual(values.filter(Number.isFinite).sort((one, other) => other - one));
  }
});

test('has nothing to exponent when the game is over', () => {
  expect(sortMoves(boardFrom('2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2'), 90, 4)).toEqual([]);
});

test.each([32768, 65536, 2 ** 30])('merges two tiles of %i', (tile) => {
  expect(movesOf(boardFrom(`${tile} ${tile} 8 4/4 8 4 2/2 4 8 4/4 2 4 2`))).toBe('LR');
});

test('does not risk the game for a tidier board, however large the tiles', () => {
  const boards = randomBoards(3000, square(4), 30).filter((board) => blunders.fatal(board));
  expect(boards.length).toBeGreaterThan(20);
  for (const board of boards) expect(sortMoves(board, 90, 1)[0].move).not.toBe(blunders.fatal(board));
});

test.each([crowded, boardFrom('512 256 128 64/4 8 16 0/2 0 0 2')])(
  'keeps to the player’s corner on $columns×$rows',
  (board) => {
    const rows = rowsOf(board);
    const renamed = (names: string): string =>
      movesOf(board).replace(/./g, (move) => names['LRUD'.indexOf(move)]);
    expect(movesOf(board).at(-1)).toBe('D');
    expect(movesOf(boardFromRows(rows.map((row) => row.toReversed())))).toBe(renamed('RLUD'));
    expect(movesOf(boardFromRows(rows.toReversed()))).toBe(renamed('LRDU'));
    expect(movesOf(boardFromRows(rows[0].map((_, column) => rows.map((row) => row[column]).reverse())))).toBe(
      renamed('UDRL'),
    );
  },
);

test('weighs new tiles by their real odds', () => {
  // Either move leaves one gap: left under a 4, right under a 2.
  const fork = boardFrom('128 256 512 1024/64 32 16 256/2 64 128 4/16 0 8 32');
  expect(sortMoves(fork, 100, 1)[0].move).toBe('R');
  expect(sortMoves(fork, 0, 1)[0].move).toBe('L');
});

test('the general search gives the values of the fast one', () => {
  const kinds = [createBitboards(), new ByteBoards(square(4))];
  for (const board of randomBoards(30, square(4), 11).filter((cells) => legalMoves(cells).length > 0)) {
    const [fast, general] = kinds.map((store) => {
      store.load(0, orient(board).exponents);
      store.expand(0, 0, 0, 0);
      return new Expectimax(store, 60).valueAfterMove(bestOfFour(0), 3);
    });
    expect(general).toBeCloseTo(fast, 5);
  }
});

test('gives the same answers in any order, also after a stopped search', () => {
  const boards = [crowded, ...randomBoards(10, square(4), 16), ...randomBoards(3, square(3), 8)];
  const forwards = boards.map((board) => sortMoves(board, 90, 1));
  const backwards = boards.toReversed().map((board) => {
    sortMoves(board, 50, 4, () => true);
    return sortMoves(board, 90, 1);
  });
  expect(backwards.reverse()).toEqual(forwards);
});

test.each([1, 5, 50])('ends at poll %i with the sorted of a finished search', (lastPoll) => {
  const stoppedAt = (last: number): [unknown, number] => {
    let polls = 0;
    return [sortMoves(crowded, 90, 4, () => ++polls >= last), polls];
  };
  const [sorted, polls] = stoppedAt(lastPoll);
  expect(polls).toBe(lastPoll);
  expect(sorted).toMatchObject([{}, {}, {}, { move: 'D' }]);
  // Work on an unfinished depth leaves no trace.
  expect(stoppedAt(lastPoll + 1)[0]).toEqual(sorted);
});
