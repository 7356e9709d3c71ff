import { expect, test, vi } from 'vitest';
import { PerfectPlay } from '../../../../build/endgames';
import { type Board, rowsOf } from '../../../../source/engine/board';
import { seedFrom } from '../../../../source/engine/random';
import { fillRowTables, wordsOf } from '../../../../source/games/2048/coach/bitboards';
import { exponentOf } from '../../../../source/games/2048/coach/board-store';
import { isEndgame, riskOfBookMove } from '../../../../source/games/2048/coach/late-game/endgames';
import { sortMoves } from '../../../../source/games/2048/coach/sort-moves';
import { advance, highestTile, shiftTiles } from '../../../../source/games/2048/tiles';
import { boardFrom, boardFromRows } from './boards';
import { legalMoves } from './players';

fillRowTables();

const endgame = boardFrom('16384 8192 4096 64/2048 1024 256 32/4 8 16 2/2 0 0 2');
const lateGame = boardFrom('8192 4096 512 8/1024 32 16 4/4 8 2 0/2 0 0 2');
const bitsOf = (board: Board) => wordsOf(Uint8Array.from(board.cells, exponentOf));

/** In how many seeded games the coach gets from this board to one that `isWon`. */
function winsFrom(text: string, games: number, isWon: (board: Board) => boolean): number {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let now = { board: boardFrom(text), random: seedFrom(`late-game/${game}`), score: 0, moves: 0 };
    while (!isWon(now.board) && legalMoves(now.board).length > 0)
      now = advance(now, sortMoves(now.board, 90, 1)[0].move, 90)!.position;
    wins += Number(isWon(now.board));
  }
  return wins;
}

test('the solver agrees with plain recursion on the way to a 16', () => {
  const start = boardFrom('32768 16384 32768 0/16384 32768 0 0/0 0 0 0/0 0 0 0');
  const isLocked = (cell: number): boolean => start.cells[cell] > 0;
  const known = new Map<string, number>();
  const afterTile = (board: Board): number => {
    const risks = legalMoves(board)
      .map((move) => shiftTiles(board, move).board)
      .filter(({ cells }) => cells.every((tile, cell) => !isLocked(cell) || tile === start.cells[cell]))
      .map(afterMove);
    return risks.length > 0 ? Math.min(...risks) : 1 - 0.07 * board.cells.filter((tile) => !tile).length;
  };
  const afterMove = (board: Board): number => {
    const { cells } = board;
    if (cells[6] >= 16) return 0;
    if (cells.reduce((sum, tile, cell) => sum + (isLocked(cell) || cell === 6 ? 0 : tile), 0) > 14) return 1;
    if (!known.has(`${cells}`)) {
      const withTile = (cell: number, tile: number) => afterTile({ ...board, cells: cells.with(cell, tile) });
      const risks = cells.flatMap((tile, cell) =>
        tile ? [] : 0.9 * withTile(cell, 2) + 0.1 * withTile(cell, 4),
      );
      known.set(`${cells}`, risks.reduce((sum, risk) => sum + risk) / risks.length);
    }
    return known.get(`${cells}`)!;
  };
  afterMove(start);

  const perfect = new PerfectPlay(3, 6);
  expect(new Set(known.values()).size).toBeGreaterThan(100);
  for (const [cells, risk] of known)
    expect(perfect.riskAfterMove(...bitsOf({ ...start, cells: cells.split(',').map(Number) }))).toBeCloseTo(
      risk,
      3,
    );
});

test.each([
  ['a large tile is out of place', '16384 8192 4096 1024/2048 64 256 32/4 8 16 2/2 0 0 2'],
  ['a large tile is in the bottom half', '16384 8192 4096 64/2048 512 256 32/4 8 1024 2/2 0 0 2'],
  ['two large tiles can join', '16384 8192 4096 64/1024 1024 256 32/4 8 16 2/2 0 0 2'],
  ['the anchor is too large', '32768 16384 8192 64/4096 2048 1024 32/4 8 16 2/2 0 0 2'],
  ['the anchor can join a locked tile', '16384 8192 4096 32/2048 256 256 16/4 8 16 2/2 0 0 2'],
  ['a locked tile is small', '16384 8192 4096 32/2048 64 32 16/4 8 16 2/2 0 0 2'],
])('is no endgame when %s', (_, text) => {
  expect(isEndgame(...bitsOf(endgame))).toBe(true);
  expect(isEndgame(...bitsOf(boardFrom(text)))).toBe(false);
});

test.each([
  ['an endgame', endgame],
  ['a late game', lateGame],
])('sorts the moves of %s alike in every corner, and with tiles too large for four bits', (_, board) => {
  const sorted = sortMoves(board, 90, 1);
  const renamed = (names: string): unknown =>
    sorted.map(({ move, value }) => ({ move: names['LRUD'.indexOf(move)], value }));
  const sortedOf = (rows: number[][]): unknown => sortMoves(boardFromRows(rows), 90, 1);
  const rows = rowsOf(board);
  expect(sorted.map(({ move }) => move).sort()).toEqual(legalMoves(board).sort());
  expect(sorted[0].value).toBeGreaterThan(0.8);
  expect(sorted.at(-1)?.move).toBe('D');
  expect(sortedOf(rows.map((row) => row.toReversed()))).toEqual(renamed('RLUD'));
  expect(sortedOf(rows.toReversed())).toEqual(renamed('LRDU'));
  expect(sortedOf(rows.map((_, column) => rows.map((row) => row[column])))).toEqual(renamed('UDLR'));
  expect(sortedOf(rows.map((row) => row.map((tile) => (tile > 1024 ? tile * 64 : tile))))).toMatchObject([
    { move: sorted[0].move, value: expect.closeTo(sorted[0].value, 1) },
    ...sorted.slice(1).map(() => ({})),
  ]);
});

test('takes no join of tiles too large for four bits for two joins', () => {
  const board = boardFrom(
    '65536 8192 32768 8192/8192 2048 8192 2048/32768 2048 16384 32768/2048 2048 32768 2048',
  );
  expect(sortMoves(board, 90, 1).at(-1)).toEqual({ move: expect.stringMatching(/U|D/), value: 0 });
});

test('needs no smaller board to have been searched first', async () => {
  const board = boardFrom('65536 4096 512 8/1024 32 16 4/4 8 2 0/2 0 0 2');
  vi.resetModules();
  const fresh = await import('../../../../source/games/2048/coach/sort-moves');
  expect(fresh.sortMoves(board, 90, 1)).toEqual(sortMoves(board, 90, 1));
});

test('moves a locked tile when no other can move', () => {
  const sorted = sortMoves(boardFrom('16384 8192 4096 0/2048 1024 256 0/0 0 0 0/0 0 0 0'), 90, 1);
  expect(sorted.map(({ move }) => move).sort()).toEqual(['D', 'R']);
});

test('sees that doubling the anchor can be a dead end', () => {
  // Left joins the 128s at once, and then any new tile ends the game.
  const sorted = sortMoves(boardFrom('16384 8192 4096 8/2048 1024 128 128/16 32 8 16/4 2 32 8'), 90, 1);
  expect(sorted.find(({ move }) => move === 'L')?.value).toBeLessThan(0.5);
});

test('takes a board with a stray 1024 for no other in the book', () => {
  const riskOf = (text: string) => riskOfBookMove(bitsOf(endgame)[0], ...bitsOf(boardFrom(text)));
  expect(riskOf('16384 8192 4096 2/2048 1024 128 4/32 8 2 2/0 2 0 0')).toBeLessThan(0.01);
  expect(riskOf('16384 8192 4096 2/2048 1024 128 4/32 8 2 0/1024 2 0 0')).toBeNaN();
});

test('answers an endgame from the book at any effort, unless fours are more common than it was solved for', () => {
  const board = boardFrom('16384 8192 4096 128/2048 1024 512 64/2 4 8 32/0 2 0 4');
  expect(sortMoves(board, 90, 3)).toEqual(sortMoves(board, 90, 1));
  expect(sortMoves(board, 60, 3)).not.toEqual(sortMoves(board, 60, 1));
});

test('makes 1024 beside five locked tiles in at least 29 games of 40', () => {
  const isDone = ({ cells }: Board): boolean => cells.filter((tile) => tile >= 1024).length === 6;
  const wins = winsFrom('16384 8192 4096 8/2048 1024 4 4/2 4 2 2/0 0 0 0', 40, isDone);
  expect(wins).toBeGreaterThanOrEqual(29);
});

test('joins a corner of six large tiles into one in at least 17 games of 20', () => {
  const isJoined = (board: Board): boolean => highestTile(board) === 16384;
  const wins = winsFrom('8192 4096 512 4/2048 1024 512 2/2 4 8 0/0 0 2 0', 20, isJoined);
  expect(wins).toBeGreaterThanOrEqual(17);
});
