import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCode, parseCode } from '../../source/engine/code';
import { movesOf, noMoves, peek, pop, push } from '../../source/engine/move-stack';
import { branchFrom, standingOf } from '../../source/engine/recording';
import { playedMovesOf, timelineOf } from '../../source/engine/timeline';
import { games } from '../../source/games';
import {
  classic,
  newGame,
  play,
  playRandomly,
  practice,
  solveLevel,
  speedslide,
  sprint,
  variant,
} from '../support/games';

test('a timeline gives the game as it stood after any move', () => {
  const start = newGame(variant('2048 classic 6'));
  const timeline = timelineOf(playRandomly(start, 'a', 300));
  expect(timeline.length).toBe(300);
  for (const step of [0, 1, 127, 128, 129, 256, 300])
    expect(timeline.at(step)).toEqual(playRandomly(start, 'a', step));
});

test('a branch is unranked, and comes back from its code also when the game had been unranked', () => {
  const timed = play(newGame(sprint(3), 'a', '1 2 3/4 5 6/0 7 8'), 'D', 100, 'unrank', 250, 'U');
  for (const game of [playRandomly(newGame(classic), 'a', 5), timed]) {
    expect(parseCode(formatCode(branchFrom(game)), games)).toEqual({ ...branchFrom(game), ranked: false });
  }
  expect(branchFrom(timed).log).toBe('D350U');
});

test('the moves to review leave out what was undone, and point at their boards', () => {
  const game = playRandomly(play(playRandomly(newGame(practice), 'a', 10), 'undo', 'undo', 'redo'), 'b', 12);
  const run = solveLevel(play(solveLevel(newGame(speedslide)), 'continue'));
  expect(playedMovesOf(game).map((stage) => stage.length)).toEqual([12]);
  expect(playedMovesOf(run)).toHaveLength(2);
  for (const each of [game, run]) {
    const timeline = timelineOf(each);
    for (const { step, board } of playedMovesOf(each).flat())
      expect(standingOf(timeline.at(step)).board).toEqual(board);
  }
});

test('a stack of moves behaves as an array does, across its chunks', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -700, max: 900 }), { maxLength: 8 }), (changes) => {
      let stack = noMoves;
      const moves = [];
      for (const change of changes) {
        for (let count = 0; count < Math.abs(change); count++) {
          const direction = 'LRUD'[(count * count + moves.length) % 4];
          stack = change > 0 ? push(stack, direction) : pop(stack);
          if (change > 0) moves.push(direction);
          else moves.pop();
        }
        expect([peek(stack), movesOf(stack)]).toEqual([moves.at(-1), moves]);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
