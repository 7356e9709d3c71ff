import { expect, test } from 'vitest';
import { gradeMove } from '../../../../source/games/2048/coach/grades';

const ratings = (best, other) => ({
  moves: [
    { move: 'L', chance: best / 100 },
    { move: 'U', chance: other / 100 },
  ],
});

test.each([
  [100, 100, 'good'],
  [100, 97, 'good'],
  [70, 63, 'good'],
  [97, 90, 'inaccurate'],
  [70, 60, 'inaccurate'],
  [9, 2, 'inaccurate'],
  [100, 80, 'blunder'],
  [18, 6, 'blunder'],
])('against a best move at %i, one at %i is %s', (best, other, grade) => {
  expect(gradeMove(ratings(best, other), 'U')).toBe(grade);
});

test('the first move is the best, and a blocked one has no grade', () => {
  expect(gradeMove(ratings(0, 0), 'L')).toBe('best');
  expect(gradeMove(ratings(0, 0), 'D')).toBeUndefined();
});

test("the coach's own move is no mistake, however hard it is for a person to follow up", () => {
  expect(gradeMove({ ...ratings(80, 50), choice: 'U' }, 'U')).toBe('good');
});
