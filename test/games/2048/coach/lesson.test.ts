import { expect, test } from 'vitest';
import { lessonOf } from '../../../../source/games/2048/coach/lesson';
import { habits } from '../../../../source/games/2048/habits';
import { boardFrom } from './boards';
import { players, playTurns, review, twos } from './players';

const tidy = boardFrom('256 128 64 32/2 4 8 16/0 2 0 0/0 0 0 0');
const adrift = boardFrom('2 8 32 8/16 32 256 4/0 4 16 32/0 0 2 8');
/** Left ends the game. */
const doomed = boardFrom('2 8 32 8/16 32 256 4/8 4 16 32/0 2 16 8');
const gameOf = (...boards) => boards.map((board, step) => ({ board, played: 'L', step }));

test('the lesson is the commonest cause, and of two as common the one with the worse mistake', () => {
  const pageOf = (...causes) =>
    lessonOf(
      gameOf(tidy),
      causes.map((habit) => ({ board: tidy, habit })),
      twos,
    )?.page;
  expect(pageOf('way-out', 'room', undefined, undefined, undefined, 'room')).toBe('room');
  expect(pageOf('pairs', 'room', 'room', 'pairs')).toBe('pairs');
  expect(pageOf(undefined)).toBeUndefined();
  expect(pageOf()).toBeUndefined();
});

test('a mistake with the highest tile out of its corner is put down to that', () => {
  const slips = [{ board: adrift, habit: 'pairs' }];
  expect(lessonOf(gameOf(adrift), slips, twos)?.page).toBe('corner');
  expect(lessonOf(gameOf(...Array(9).fill(tidy), adrift), slips, twos)?.page).toBe('full-row');
});

test.each([
  ['no mistake', []],
  ['mistakes of another kind', [{ board: tidy, habit: 'room' }]],
])('a game lost with the 256 in mid-board teaches the corner, with %s', (_, slips) => {
  expect(lessonOf(gameOf(adrift, doomed), slips, twos)).toEqual({
    text: 'Your 256 strayed: keep your biggest tile in one corner all game.',
    page: 'corner',
  });
  expect(lessonOf(gameOf(...Array(9).fill(tidy), doomed), slips, twos)?.text).toContain('corner');
});

test('the review of a game of random keys teaches the corner', async () => {
  expect((await review(playTurns(players.random, 'newcomer', 1000))).lesson?.page).toBe('corner');
});

test.each(habits)('the lesson of $id fits a line', ({ id }) => {
  const board = boardFrom('131072 2/4 0');
  const lesson = lessonOf(gameOf(tidy), [{ board, habit: id }], twos)!;
  expect(lesson.page).toBe(id);
  expect(lesson.text.length).toBeLessThanOrEqual(70);
});
