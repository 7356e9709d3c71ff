import { expect, test } from 'vitest';
import { run } from '../support/program';

const textbook = '7 2 4/5 0 6/8 3 1';
const solve = (goal) => run(['solve', textbook, '--goal', goal, '--json']);

test.each([
  ['last', '1 2 3/4 5 6/7 8 0', 'last', 20],
  ['First', '0 1 2/3 4 5/6 7 8', 'first', 26],
  ['1 0 2/3 4 5/6 7 8', '1 0 2/3 4 5/6 7 8', null, 25],
])('solve --goal %s names the goal that it reached', (flag, goal, goalName, length) => {
  expect(solve(flag).json()).toMatchObject({ goal, goalName, length, optimal: true });
});

test.each([
  ['snail', 1, 'it can reach --goal last or --goal first'],
  ['1 2/3 0', 1, 'the board is 3x3, but --goal is 2x2'],
  ['frist', 2, '--goal takes last, first, snail or a board, not "frist"'],
  ['1 1/2 0', 2, 'tile 1 appears twice'],
])('solve --goal %s exits %i', (flag, status, message) => {
  expect(solve(flag)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
