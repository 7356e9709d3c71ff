import { expect, test } from 'vitest';
import { parseMoves } from '../../../source/engine/notation/moves';
import { randomBoard } from '../../../source/games/sliding/shuffle';
import { fringeOf, isSolvable, lineSlide, solvedBoard } from '../../../source/games/sliding/tiles';
import { playMoves, statusOf } from '../../../source/engine/recording';
import { averageOf } from '../../../source/games/sprint/averages';
import { dice, newGame, play, sprint } from '../../support/games';

const example = () => newGame(sprint(3), 'a', '8 2 0/4 6 1/3 7 5');

test('R2U2LDLDRURDLULDRULURDLU solves its board in 24 moves', () => {
  const game = playMoves(example(), parseMoves('R2U2LDLDRURDLULDRULURDLU'));
  expect([statusOf(game), game.state.attempt.moves]).toEqual(['won', 24]);
  expect(play(game, 'R', 500)).toBe(game);
});

test('the clock reads zero until the first move, and its ticks share one entry of the log', () => {
  expect(play(example(), 5000, 'L', 5000).state.ms).toBe(0);
  expect(play(example(), 5000, 'R', 100, 950, 'R')).toMatchObject({ log: 'R1050R', state: { ms: 1050 } });
});

test.each([3, 4])('on side %i every tile is as likely in every cell, and every board solvable', (side) => {
  const roll = dice('uniform');
  const cells = side * side;
  const counts = new Array(cells * cells).fill(0);
  const boards = Array.from({ length: 400 * cells }, () => randomBoard(side, roll));
  for (const board of boards) for (const [cell, tile] of board.entries()) counts[tile * cells + cell]++;
  const freedom = (cells - 1) ** 2;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 400) ** 2 / 400, 0);
  expect(chiSquared).toBeLessThan(freedom + 5 * Math.sqrt(2 * freedom));
  expect(boards.every(isSolvable)).toBe(true);
});

test('a line slide moves every tile between the chosen one and the gap', () => {
  expect([12, 3, 14, 0, 15].map((cell) => lineSlide(solvedBoard(4), cell).join(''))).toEqual([
    'RRR',
    'DDD',
    'R',
    '',
    '',
  ]);
});

test('a fringe is a row and a column of the goal', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((tile) => fringeOf(tile, 3))).toEqual([0, 0, 0, 0, 1, 1, 0, 1]);
});

test.each([
  [[10, 20, 30, 40], undefined],
  [[50, 10, 9, 30, 20, 1], 20],
  [[Infinity, 10, 20, 30, 40], 30],
  [[Infinity, Infinity, 20, 30, 40], Infinity],
])('the ao5 of %j is %s', (times, average) => {
  expect(averageOf(5, times)).toBe(average);
});
