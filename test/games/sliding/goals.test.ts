import { expect, it } from 'vitest';
import { formatBoard } from '../../../source/notation/board';
import { hasCornerGap, namedGoal, reachableGoals, restate } from '../../../source/games/sliding/goals';
import { isSolved } from '../../../source/games/sliding/tiles';
import { boardFrom, seededBoards, shapeOf } from './coach/helpers';

it.each([
  ['last', '3x2', '1 2 3/4 5 0'],
  ['first', '3x2', '0 1 2/3 4 5'],
  ['snail', '3x3', '1 2 3/8 0 4/7 6 5'],
  ['snail', '4x4', '1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7'],
  ['snail', '4x3', '1 2 3 4/10 11 0 5/9 8 7 6'],
  ['snail', '2x4', '1 2/0 3/7 4/6 5'],
])('%s on %s is %s', (name, size, text) => {
  expect(formatBoard(namedGoal(name, shapeOf(size)))).toBe(text);
});

it('knows which goals a board can reach', () => {
  expect(reachableGoals(boardFrom('7 2 4/5 0 6/8 3 1'))).toEqual(['last', 'first']);
  expect(reachableGoals(boardFrom('2 7 4/5 0 6/8 3 1'))).toEqual(['snail']);
});

it('restates a goal as the solved board exactly when its gap is in a corner', () => {
  const goals = seededBoards(shapeOf('4x3'), 60);
  const cornered = goals.filter(({ cells }) => [0, 3, 8, 11].includes(cells.indexOf(0)));
  expect(goals.filter(hasCornerGap)).toEqual(cornered);
  expect(goals.filter((goal) => isSolved(restate(goal, goal).goal))).toEqual(cornered);
});
