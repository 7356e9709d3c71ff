import { expect, test, vi } from 'vitest';
import { type Board, boardOf, directions, rowsOf, square } from '../../../../source/engine/board';
import { seedFrom } from '../../../../source/engine/random';
import { fillRowTables, wordsOf } from '../../../../source/games/2048/coach/bitboards';
import { rankOf } from '../../../../source/games/2048/coach/board-store';
import { Endgame, isEndgame } from '../../../../source/games/2048/coach/networks/endgame';
import { makeMoves } from '../../../../source/games/2048/coach/networks/network';
import { chanceOfBeingStuck } from '../../../../source/games/2048/coach/networks/search';
import { rankMoves } from '../../../../source/games/2048/coach/rank-moves';
import { chancesOfBeingStuck } from '../../../../source/games/2048/coach/safety';
import { advance, highestTile, shiftTiles } from '../../../../source/games/2048/tiles';
import { boardFrom, boardFromRows, randomBoards } from './boards';
import { legalMoves } from './players';

fillRowTables();

const endgame = boardFrom('16384 8192 4096 64/2048 1024 256 32/4 8 16 2/2 0 0 2');
const lateGame = boardFrom('8192 4096 512 8/1024 256 16 4/4 8 2 0/2 0 0 2');
const bitsOf = (board: Board) => wordsOf(Uint8Array.from(board.cells, rankOf));

/** In how many seeded games the coach gets from this board to one that `isWon`. */
function winsFrom(text: string, games: number, twos: number, isWon: (board: Board) => boolean): number {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let now = { board: boardFrom(text), random: seedFrom(`networks/${game}`), score: 0, moves: 0 };
    while (!isWon(now.board) && legalMoves(now.board).length > 0)
      now = advance(now, rankMoves(now.board, twos, 1)[0].move, twos)!.position;
    wins += Number(isWon(now.board));
  }
  return wins;
}

test('an endgame allows just the legal moves that leave the locked tiles alone', () => {
  const lockedCells = [0, 1, 2, 4, 5];
  const seen = new Set<number>();
  for (const { cells } of randomBoards(2000, square(4), 7)) {
    const board = boardOf(
      endgame,
      cells.map((tile, cell) => (lockedCells.includes(cell) ? endgame.cells[cell] : tile)),
    );
    const allowed = makeMoves(new Endgame(7), ...bitsOf(board), new Int32Array(8), 0);
    seen.add(allowed);
    expect(directions.filter((_, move) => allowed & (1 << move))).toEqual(
      legalMoves(board).filter((move) =>
        lockedCells.every((cell) => shiftTiles(board, move).board.cells[cell] === board.cells[cell]),
      ),
    );
  }
  expect(seen.size).toBeGreaterThan(5);
});

test.each([
  ['a large tile is out of place', '16384 8192 4096 1024/2048 64 256 32/4 8 16 2/2 0 0 2'],
  ['a large tile is in the bottom half', '16384 8192 4096 64/2048 1024 256 32/4 8 512 2/2 0 0 2'],
  ['two large tiles can join', '16384 8192 4096 64/1024 1024 256 32/4 8 16 2/2 0 0 2'],
  ['the anchor is too large', '32768 16384 8192 64/4096 2048 1024 32/4 8 16 2/2 0 0 2'],
  ['the anchor is too small', '16384 8192 4096 32/2048 1024 64 16/4 8 16 2/2 0 0 2'],
])('is no endgame when %s', (_, text) => {
  expect(isEndgame(...bitsOf(endgame))).toBe(true);
  expect(isEndgame(...bitsOf(boardFrom(text)))).toBe(false);
});

test.each([
  ['an endgame', endgame],
  ['a late game', lateGame],
])('ranks %s alike in every corner, and with tiles too large for four bits', (_, board) => {
  const ranking = rankMoves(board, 90, 1);
  const renamed = (names: string): unknown =>
    ranking.map(({ move, value }) => ({ move: names['LRUD'.indexOf(move)], value }));
  const rankingOf = (rows: number[][]): unknown => rankMoves(boardFromRows(rows), 90, 1);
  const rows = rowsOf(board);
  expect(ranking.map(({ move }) => move).sort()).toEqual(legalMoves(board).sort());
  expect(ranking[0].value).toBeCloseTo(0.95, 1);
  expect(ranking.at(-1)?.move).toBe('D');
  expect(rankingOf(rows.map((row) => row.toReversed()))).toEqual(renamed('RLUD'));
  expect(rankingOf(rows.toReversed())).toEqual(renamed('LRDU'));
  expect(rankingOf(rows.map((_, column) => rows.map((row) => row[column])))).toEqual(renamed('UDLR'));
  expect(rankingOf(rows.map((row) => row.map((tile) => (tile > 1024 ? tile * 64 : tile))))).toMatchObject([
    { move: ranking[0].move, value: expect.closeTo(ranking[0].value, 1) },
    ...ranking.slice(1).map(() => ({})),
  ]);
});

test('takes no join of tiles too large for four bits for two joins', () => {
  const board = boardFrom(
    '65536 8192 32768 8192/8192 2048 8192 2048/32768 2048 16384 32768/2048 2048 32768 2048',
  );
  expect(rankMoves(board, 90, 1).at(-1)).toEqual({ move: expect.stringMatching(/U|D/), value: 0 });
});

test('needs no smaller board to have been searched first', async () => {
  const board = boardFrom('65536 4096 512 8/1024 256 16 4/4 8 2 0/2 0 0 2');
  vi.resetModules();
  const fresh = await import('../../../../source/games/2048/coach/rank-moves');
  expect(fresh.rankMoves(board, 90, 1)).toEqual(rankMoves(board, 90, 1));
});

test('moves a locked tile when no other can move', () => {
  const ranking = rankMoves(boardFrom('16384 8192 4096 0/2048 1024 256 0/0 0 0 0/0 0 0 0'), 90, 1);
  expect(ranking.map(({ move }) => move).sort()).toEqual(['D', 'R']);
});

test('sees that doubling the anchor can be a dead end', () => {
  // Left joins the 128s at once, and then any new tile ends the game.
  const ranking = rankMoves(boardFrom('16384 8192 4096 8/2048 1024 128 128/16 32 8 16/4 2 32 8'), 90, 1);
  expect(ranking.find(({ move }) => move === 'L')?.value).toBeLessThan(0.5);
});

test('finds the chance of being stuck that the reasons give', () => {
  const chances = randomBoards(400, square(4), 8).flatMap((board) => {
    if (!board.cells.includes(0)) return [];
    const chance = chanceOfBeingStuck(...bitsOf(board), 0.6, 3);
    expect(chance).toBeCloseTo(chancesOfBeingStuck(board, 60, 3)[2], 9);
    return chance;
  });
  expect(chances.filter((chance) => chance > 0).length).toBeGreaterThan(3);
});

test.each([
  { anchor: 256, least: 18 },
  { anchor: 512, least: 12 },
])('doubles an anchor of $anchor in at least $least games of 20', ({ anchor, least }) => {
  const isDoubled = ({ cells }: Board): boolean => cells.filter((tile) => tile > anchor).length === 6;
  const wins = winsFrom(`16384 8192 4096 8/2048 1024 ${anchor} 4/2 4 2 2/0 0 0 0`, 20, 90, isDoubled);
  expect(wins).toBeGreaterThanOrEqual(least);
});

test('joins a corner of six large tiles into one in at least 17 games of 20', () => {
  const isJoined = (board: Board): boolean => highestTile(board) === 16384;
  const wins = winsFrom('8192 4096 512 4/2048 1024 512 2/2 4 8 0/0 0 2 0', 20, 90, isJoined);
  expect(wins).toBeGreaterThanOrEqual(17);
});
