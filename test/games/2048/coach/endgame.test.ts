import { expect, test } from 'vitest';
import { type Board, boardOf, directions, rowsOf, square } from '../../../../source/engine/board';
import { seedFrom } from '../../../../source/engine/random';
import { fillRowTables } from '../../../../source/games/2048/coach/bitboards';
import { rankOf } from '../../../../source/games/2048/coach/board-store';
import {
  lockedCells,
  lockedTiles,
  makeLockedMoves,
} from '../../../../source/games/2048/coach/endgame/network';
import { endgameRisks } from '../../../../source/games/2048/coach/endgame/search';
import { rankMoves } from '../../../../source/games/2048/coach/rank-moves';
import { advance, shiftTiles } from '../../../../source/games/2048/tiles';
import { boardFrom, boardFromRows, randomBoards } from './boards';
import { legalMoves } from './players';

fillRowTables();

const endgame = boardFrom('16384 8192 4096 64/2048 1024 256 32/4 8 16 2/2 0 0 2');
const risksOf = (board: Board): unknown => endgameRisks(Uint8Array.from(board.cells, rankOf), 90, 1000);

test('allows just the legal moves that leave the locked tiles alone', () => {
  const seen = new Set<number>();
  for (const { cells } of randomBoards(2000, square(4), 7)) {
    const board = boardOf(
      endgame,
      cells.map((tile, cell) => (lockedCells.includes(cell) ? endgame.cells[cell] : tile)),
    );
    const words = [lockedTiles, 0];
    for (const [cell, tile] of cells.entries())
      if (!lockedCells.includes(cell)) words[cell >> 3] |= rankOf(tile) << ((cell & 7) * 4);
    const allowed = makeLockedMoves(words[0], words[1], new Int32Array(8), 0);
    seen.add(allowed);
    expect(directions.filter((_, move) => allowed & (1 << move))).toEqual(
      legalMoves(board).filter((move) =>
        lockedCells.every((cell) => shiftTiles(board, move).board.cells[cell] === board.cells[cell]),
      ),
    );
  }
  expect(seen.size).toBeGreaterThan(5);
});

test('ranks an endgame alike in every corner, whatever the locked tiles are', () => {
  const ranking = rankMoves(endgame, 90, 1);
  const renamed = (names: string): unknown =>
    ranking.map(({ move, value }) => ({ move: names['LRUD'.indexOf(move)], value }));
  const rankingOf = (rows: number[][]): unknown => rankMoves(boardFromRows(rows), 90, 1);
  const rows = rowsOf(endgame);
  expect(ranking.map(({ move }) => move).sort()).toEqual(legalMoves(endgame).sort());
  expect(ranking.at(-1)?.move).toBe('D');
  expect(rankingOf(rows.map((row) => row.toReversed()))).toEqual(renamed('RLUD'));
  expect(rankingOf(rows.toReversed())).toEqual(renamed('LRDU'));
  expect(rankingOf(rows.map((_, column) => rows.map((row) => row[column])))).toEqual(renamed('UDLR'));
  expect(rankingOf(rows.map((row) => row.map((tile) => (tile > 256 ? tile * 64 : tile))))).toEqual(ranking);
});

test.each([
  ['a large tile is out of place', '16384 8192 4096 1024/2048 64 256 32/4 8 16 2/2 0 0 2'],
  ['two large tiles can join', '16384 8192 4096 64/1024 1024 256 32/4 8 16 2/2 0 0 2'],
  ['the anchor can be doubled at once', '16384 8192 4096 2/2048 1024 256 256/4 8 16 2/2 0 0 2'],
  ['the anchor is too large', '65536 32768 16384 64/8192 4096 1024 32/4 8 16 2/2 0 0 2'],
  ['only a locked tile can move', '16384 8192 4096 0/2048 1024 256 0/0 0 0 0/0 0 0 0'],
])('leaves it to the general search when %s', (_, text) => {
  expect(risksOf(endgame)).toHaveLength(4);
  expect(risksOf(boardFrom(text))).toBeUndefined();
});

test.each([
  { anchor: 256, least: 18 },
  { anchor: 512, least: 14 },
])('doubles an anchor of $anchor in at least $least games of 20', ({ anchor, least }) => {
  const board = boardFrom(`16384 8192 4096 8/2048 1024 ${anchor} 4/2 4 2 2/0 0 0 0`);
  let wins = 0;
  for (let game = 0; game < 20; game++) {
    let now = { board, random: seedFrom(`endgame/${game}`), score: 0, moves: 0 };
    while (now.board.cells.filter((tile) => tile > anchor).length === 5) {
      const best = rankMoves(now.board, 90, 1).at(0);
      if (!best) break;
      now = advance(now, best.move, 90)!.position;
    }
    wins += Number(now.board.cells.filter((tile) => tile > anchor).length === 6);
  }
  expect(wins).toBeGreaterThanOrEqual(least);
});
