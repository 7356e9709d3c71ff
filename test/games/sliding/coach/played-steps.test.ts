import { describe, expect, it } from 'vitest';
import { directionsIn, opposite, square } from '../../../../source/engine/board';
import { draw, pick, seedFrom } from '../../../../source/engine/random';
import { methodMove, solveByMethod } from '../../../../source/games/sliding/coach/method';
import { splitIntoSteps } from '../../../../source/games/sliding/coach/played-steps';
import { reviewPuzzles } from '../../../../source/games/sliding/coach/review';
import { solvePuzzle } from '../../../../source/games/sliding/coach/solve';
import { movableTiles, reversed, solvedBoard } from '../../../../source/games/sliding/tiles';
import { solveAsPupil } from '../pupil';
import { afterPolls, boardFrom, play, playedMoves, seededBoards, shapeOf, unlimited } from './helpers';

const start = boardFrom('13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2');
const route = solveByMethod(start);
const steps = splitIntoSteps(playedMoves(start, route));
const review = (...stages) => reviewPuzzles(stages, { spent: afterPolls(20) });
const flawless = { accuracy: 100, mistakes: [], lesson: undefined };

/** Plays some moves after `count` of the method's, and goes on by the method from there. */
function strayed(board, count, detour) {
  const moves = [...solveByMethod(board).slice(0, count), ...detour];
  return playedMoves(board, [...moves, ...solveByMethod(play(board, moves))]);
}

describe('the steps of a solve', () => {
  it('end with the one that the player was still on', () => {
    const moves = route.slice(0, steps[1].start + 3);
    const played = splitIntoSteps(playedMoves(start, [...moves, opposite[moves.at(-1)]]));
    expect(played.slice(1)).toMatchObject([{ name: '2', moves: 4, par: 2, isFinished: false, ms: 400 }]);
  });

  it('follow a player who starts with the column', () => {
    const turn = { L: 'U', U: 'L', R: 'D', D: 'R' };
    const moves = route.map((move) => turn[move]);
    const played = playedMoves(play(solvedBoard(start), reversed(moves)), moves);
    expect(
      splitIntoSteps(played)
        .slice(0, 5)
        .map(({ name }) => name),
    ).toEqual(['1', '5', '9 and 13', '2', '3 and 4']);
    expect(review(played)).toMatchObject(flawless);
  });
});

describe('a solve by the method', () => {
  it.each(['3x3', '4x4', '2x6', '5x3'])(
    'has no fault on %s if it follows the coach or the lessons',
    (size) => {
      draw(seedFrom(size), (roll) => {
        for (const board of seededBoards(shapeOf(size), 8)) {
          const coached = [];
          for (let next; (next = methodMove(play(board, coached)));) coached.push(next.moves[0]);
          for (const moves of [coached, solveAsPupil(board, (options) => pick(options, roll))])
            expect(review(playedMoves(board, moves))).toMatchObject(flawless);
        }
      });
    },
  );

  it('is told its dearest step, which can be tried again', () => {
    const { board, moves: par, start: first } = steps[2];
    const [a, b] = route.slice(first);
    const { lesson, mistakes, accuracy } = review(strayed(start, first, [a, b, opposite[b], opposite[a]]));
    expect(lesson.text).toBe(
      `Placing 3 and 4 cost you most: ${par + 4} moves where the method takes ${par}.`,
    );
    expect(accuracy).toBe(Math.floor((100 * route.length) / (route.length + 4)));
    expect(mistakes).toMatchObject([{ number: first + 3, played: opposite[b] }]);
    expect(lesson.exercise).toMatchObject({
      source: 'own',
      topic: 'row-end',
      board,
      task: 'Bring 3 and 4 in together',
    });
    expect(
      [first + par - 1, first + par].map(
        (count) => !methodMove(play(start, route.slice(0, count)), lesson.exercise.goal),
      ),
    ).toEqual([false, true]);
  });

  it.each([
    ['', 'RDDR', 'Right takes the gap the wrong way; the method plays down. Take the gap over to 4'],
    ['', 'U', 'Up is taken back by the next move; the method plays down.'],
    ['DD', 'RULD', 'Right moves 2, which was finished; the method plays left. Take the gap round 4'],
  ])('is told what is wrong after %j with %s', (before, detour, reason) => {
    const board = play(boardFrom('1 2 4 3/9 7 12 8/5 6 0 15/13 10 14 11'), directionsIn(before));
    const [mistake] = review(strayed(board, 0, directionsIn(detour))).mistakes;
    expect(mistake.reason).toContain(reason);
    expect([mistake.best, mistake.played].map((move) => mistake.verdicts[move].grade)).toEqual([
      'best',
      'inaccurate',
    ]);
  });

  it('is still one when every third move is made at random', () => {
    draw(seedFrom('sloppy'), (roll) => {
      for (const dealt of seededBoards(square(4), 4)) {
        const moves = [];
        for (let board = dealt, next; (next = methodMove(board)); board = play(board, moves.slice(-1)))
          moves.push(roll(3) === 0 ? pick(movableTiles(board), roll).direction : next.moves[0]);
        const { isByMethod, accuracy, mistakes, lesson } = review(playedMoves(dealt, moves));
        expect([isByMethod, accuracy < 85, mistakes.length > 3, !!lesson.exercise]).toEqual([
          true,
          true,
          true,
          true,
        ]);
      }
    });
  });

  it('may have puzzles of several sizes', () => {
    const [large, small] = [4, 3].map((side) => seededBoards(square(side), 1)[0]);
    const [move] = solveByMethod(small);
    const first = strayed(large, 0, []);
    expect(review(first, strayed(small, 0, [move, opposite[move]]))).toMatchObject({
      isByMethod: true,
      mistakes: [{ number: first.length + 2, cost: 2 }],
      lesson: {
        text: expect.stringContaining('2 and 3 in puzzle 2'),
        topic: 'row-end',
        exercise: { board: { columns: 3 } },
      },
    });
  });
});

it('holds a short solve against the shortest', () => {
  for (const board of seededBoards(square(3), 20)) {
    const { moves } = solvePuzzle(board, { spent: unlimited });
    if (moves.length > solveByMethod(board).length - 10) continue;
    const played = playedMoves(board, [moves[0], opposite[moves[0]], ...moves]);
    expect(reviewPuzzles([played], { spent: unlimited })).toMatchObject({
      isByMethod: false,
      mistakes: [{ cost: 2 }],
    });
  }
});

it('names the longest pauses, and none at an even pace', () => {
  const waits = { [steps[2].start]: 4000, 3: 900, [route.length - 1]: 2000 };
  let ms = 0;
  const timed = playedMoves(start, route).map((move, index) => ({
    ...move,
    ms: (ms += waits[index] ?? 200),
  }));
  expect(review(timed).pauses).toEqual([
    { number: steps[2].start + 1, ms: 4000, name: '3 and 4' },
    { number: route.length, ms: 2000, name: steps.at(-1).name },
    { number: 4, ms: 900, name: '1' },
  ]);
  expect(review(timed.map((move, index) => ({ ...move, ms: 2000 * index }))).pauses).toEqual([]);
});
