import { describe, expect, it } from 'vitest';
import { draw, pick, seedFrom } from '../../../../source/engine/random';
import { course, exercises } from '../../../../source/games/sliding/coach/course';
import { view } from '../../../../source/games/fewest/view';
import { isSolvable, isSolved, solvedBoard } from '../../../../source/games/sliding/tiles';
import { lessonNames } from '../../../../source/games/sliding/training';
import { wrapWords } from '../../../../source/ui/panel';
import { boardsByDistance, play, randomWalk, seededBoards, shapeOf } from './helpers';
import { knows, solveAsPupil } from '../pupil';

const { isDone, tipIn } = view;

function tipsThrough(task, board = task.board) {
  const tip = tipIn(task, board);
  expect(isDone(task, board)).toBe(!tip);
  return tip ? [tip, ...tipsThrough(task, play(board, [tip.move]))] : [];
}

const tasksOf = (topic, seed = 'a') => exercises({ topic, seed, skills: {} });
const dealsOf = (topic) => ['a', 'b', 'c'].flatMap((seed) => tasksOf(topic, seed).slice(1));
const meetsSwap = (task) => tipsThrough(task).some(({ how }) => how.includes('swapped'));

describe('a simulated pupil', () => {
  it('knows only what the lessons state', () => {
    const stated = course.flatMap(({ sentences }) => sentences).join(' ');
    for (const sentence of Object.values(knows)) expect(stated).toContain(sentence);
  });

  it('solves boards of every shape, whichever way it chooses', () => {
    draw(seedFrom('pupil'), (roll) => {
      for (let columns = 2; columns <= 10; columns++)
        for (let rows = 2; rows <= 10; rows++)
          for (const board of seededBoards({ columns, rows }, columns * rows <= 25 ? 10 : 1)) {
            const moves = solveAsPupil(board, (options) => pick(options, roll));
            expect(play(board, moves)).toEqual(solvedBoard(board));
          }
    });
  });

  it.each(['2x2', '2x3', '3x2'])('solves every %s board', (size) => {
    const boards = boardsByDistance(solvedBoard(shapeOf(size))).flat();
    expect(boards.filter((board) => !isSolved(play(board, solveAsPupil(board))))).toEqual([]);
  });
});

describe.each(course)('the lesson $id', (lesson) => {
  const tasks = [tasksOf(lesson.id)[0], ...dealsOf(lesson.id)];

  it('fits a side panel', () => {
    expect(lesson.sentences.flatMap((text) => wrapWords(text, 26)).length).toBeLessThanOrEqual(12);
    for (const line of [...lessonNames[lesson.id], ...tasks.map(({ task }) => task)])
      expect(line.length).toBeLessThanOrEqual(26);
  });

  it('sets tasks that its tips finish, also after the player has strayed', () => {
    for (const task of tasks) {
      expect([task.topic, isSolvable(task.board), isDone(task, task.board)]).toEqual([
        lesson.id,
        true,
        false,
      ]);
      tipsThrough(task);
      tipsThrough(task, play(task.board, randomWalk(task.board, 30)));
    }
  });

  it('deals by the seed', () => {
    expect(dealsOf(lesson.id)).toEqual(tasks.slice(1));
    expect(new Set(tasks.map(({ board }) => String(board.cells))).size).toBeGreaterThan(5);
  });
});

it('asks for no more than has been taught', () => {
  const goals = course.map((lesson) => [
    lesson.id,
    [...new Set(dealsOf(lesson.id).flatMap((task) => tipsThrough(task).flatMap(({ tiles }) => tiles)))]
      .sort((a, b) => a - b)
      .join(' '),
  ]);
  expect(goals).toEqual([
    ['gap', '1'],
    ['tile', '1 2'],
    ['row-end', '3 4'],
    ['column', '5 9 13'],
    ['two-rows', '1 2 3 4 5 6 7'],
    ['3x3', '1 2 3 4 5 6 7 8'],
    ['4x4', '1 2 3 4 5 6 7 8 9 10 11 12 13 14 15'],
  ]);
});

it('has the first lesson walk round its tile, and slide it once', () => {
  for (const task of [tasksOf('gap')[0], ...dealsOf('gap')])
    expect(
      tipsThrough(task)
        .map(({ why }) => why)
        .join('|'),
    ).toMatch(/^(Take the gap [^|]*\|)+Take the gap round 1[^|]*\|Slide 1 \w+, into its place\.$/);
});

it.each(['row-end', 'column'])('deals the swapped case in every second round of %s', (id) => {
  expect(dealsOf(id).map(meetsSwap)).toEqual(Array(6).fill([false, true]).flat());
});

it('does not count a task as done while finished tiles are out of place', () => {
  const [example] = tasksOf('row-end');
  const cells = [2, 1, ...solvedBoard(example.board).cells.slice(2)];
  expect(isDone(example, { ...example.board, cells })).toBe(false);
});
