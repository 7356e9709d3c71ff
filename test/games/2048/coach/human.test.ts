import { describe, expect, test } from 'vitest';
import { playRuns } from '../../../../build/human-games';
import { learnChances } from '../../../../build/human-network';
import { orderlyPlayers } from '../../../../build/orderly-players';
import { type Board, fillBoard, square } from '../../../../source/engine/board';
import {
  hasHumanChance,
  humanChances,
  isBeyondHumans,
} from '../../../../source/games/2048/coach/human/chances';
import { Network, weightUnit } from '../../../../source/games/2048/coach/human/network';
import { cornerPlayers } from '../../../../source/games/2048/coach/human/players';
import { bitboardOf, Simulation } from '../../../../source/games/2048/coach/human/simulation';
import { chancesOfBeingStuck } from '../../../../source/games/2048/coach/safety';
import { canMove, shiftTiles } from '../../../../source/games/2048/tiles';
import { boardFrom, randomBoards } from './boards';
import { legalMoves, playTo, recordTo } from './players';

function play(player, seed, tile = 2048) {
  const game = new Simulation(seed, 90);
  game.deal();
  return { turns: recordTo(game, tile, player), last: game.board };
}

const chancesOfMoves = (board, twos) =>
  Object.fromEntries(humanChances(board, twos).map(({ move, chance }) => [move, chance]));
const chanceOf = (text, twos = 90) => humanChances(boardFrom(text), twos)[0].chance;

describe('the simulated players', () => {
  test('play the same game from the same seed, and each its own', () => {
    const games = (seed) => cornerPlayers.map((player) => JSON.stringify(play(player, seed, 256)));
    expect(games('one')).toEqual(games('one'));
    expect(new Set([...games('one'), ...games('other')]).size).toBe(2 * cornerPlayers.length);
  });

  test('keep to the rules until they are stuck', () => {
    const { turns, last } = play(cornerPlayers[2], 'rules', 32768);
    for (const [index, { board, played }] of turns.entries()) {
      const shift = shiftTiles(board, played);
      const next = turns[index + 1]?.board ?? last;
      const added = next.cells.filter((tile, cell) => tile !== shift.board.cells[cell]);
      expect([shift.changed, added]).toEqual([true, [expect.toBeOneOf([2, 4])]]);
    }
    expect(canMove(last)).toBe(false);
  });

  test.each([
    ['a snake', cornerPlayers],
    ['only an order', orderlyPlayers],
  ])('who keep %s make 2048 in about two games of three', (_, family) => {
    const game = new Simulation('strength', 90);
    const made = Array.from({ length: 80 }, (_, count) => {
      game.deal();
      return playTo(game, 2048, family[count % family.length]);
    }).filter(Boolean);
    expect(made.length / 80).toBeGreaterThan(0.5);
    expect(made.length / 80).toBeLessThan(0.8);
  });
});

describe('the human chance', () => {
  test('is the same in all eight orientations, and is given for just the legal moves', () => {
    const mirror = (board: Board) => fillBoard(board, (cell) => board.cells[cell ^ 3]);
    const transpose = (board: Board) => fillBoard(board, (cell) => board.cells[(cell % 4) * 4 + (cell >> 2)]);
    // Two orientations of this one are equally near the corner.
    const tied = boardFrom('64 32 0 0/0 8 0 0/0 0 0 0/2 0 0 64');
    for (const board of [tied, ...randomBoards(200, square(4), 11)]) {
      const chances = chancesOfMoves(board, 75);
      const { L, R, U, D } = chances;
      expect(Object.keys(chances).sort()).toEqual(legalMoves(board).sort());
      expect(chancesOfMoves(mirror(board), 75)).toEqual({ L: R, R: L, U, D });
      expect(chancesOfMoves(transpose(board), 75)).toEqual({ L: U, R: D, U: L, D: R });
    }
  });

  test('starts near how often such players win, and falls with more fours', () => {
    const start = '2 0 0 0/0 0 0 0/0 0 2 0/0 0 0 0';
    expect(chanceOf(start, 90)).toBeCloseTo(0.65, 1);
    expect(chanceOf(start, 60)).toBeCloseTo(0.48, 1);
  });

  test('is 1 for a move that makes the tile, 0 for one that must lose, and then turns to the next tile', () => {
    expect(chancesOfMoves(boardFrom('1024 1024 4 2/0 0 0 0/0 0 0 0/0 0 0 0'), 90).L).toBe(1);
    expect(chancesOfMoves(boardFrom('2048 2048 4 2/8 4 2 4/4 2 4 2/2 4 2 0'), 90).L).toBe(1);
    expect(chancesOfMoves(boardFrom('512 256 128 64/4 8 16 32/64 32 64 128/8 16 8 0'), 90).R).toBe(0);
    expect(chanceOf('2048 8 4 2/2 0 0 0/0 0 0 0/0 0 0 0')).toBeLessThan(0.35);
  });

  test('is never more than the chance of lasting two moves', () => {
    const deadEnd = boardFrom('1024 512 0 2/256 64 8 16/128 8 2 4/32 2 16 2');
    const lastBoards = ['a', 'b', 'c', 'd'].flatMap((seed) =>
      play(cornerPlayers[6], seed, 8192).turns.slice(-8),
    );
    for (const board of [
      deadEnd,
      ...lastBoards.map(({ board }) => board).filter((each) => hasHumanChance(each, 60)),
    ])
      for (const { move, chance } of humanChances(board, 60))
        expect(chance + chancesOfBeingStuck(shiftTiles(board, move).board, 60, 2)[1]).toBeLessThan(1.001);
    expect(chancesOfMoves(deadEnd, 90).L).toBeLessThan(0.1);
  });

  test('prefers order to the same tiles scattered', () => {
    expect(chanceOf('1024 512 256 128/4 8 16 32/2 0 0 0/0 0 0 0')).toBeGreaterThan(0.8);
    expect(chanceOf('4 256 2 0/32 1024 8 0/128 16 512 0/0 0 0 0')).toBeLessThan(0.5);
  });

  test('covers 4×4 up to 4096, with half twos or more', () => {
    const [early, late] = [2048, 4096].map((tile) => boardFrom(`${tile} 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0`));
    expect([49, 50, 100].map((twos) => hasHumanChance(early, twos))).toEqual([false, true, true]);
    expect([late, boardFrom('2 0 0/0 0 0/0 0 2')].map((board) => hasHumanChance(board, 90))).toEqual([
      false,
      false,
    ]);
    expect([early, late].map(isBeyondHumans)).toEqual([false, true]);
  });
});

test('the trainer learns that an open board is better than a jammed one, the same each time', () => {
  const runs = playRuns(150_000);
  const weights = learnChances(runs, 2000);
  const network = new Network(weights, weightUnit);
  const [open, jammed] = [
    '128 64 32 8/4 2 0 0/0 0 0 0/0 0 0 0',
    '64 8 32 2/2 128 4 16/16 4 32 8/4 8 2 0',
  ].map((text) => network.chanceOf(...bitboardOf(boardFrom(text)), 90));
  expect(open - jammed).toBeGreaterThan(0.05);
  expect(Buffer.from(learnChances(runs, 2000).buffer).equals(Buffer.from(weights.buffer))).toBe(true);
});
