import { expect, test } from 'vitest';
import { formatCode, parseCode } from '../../source/engine/code';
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
  variant,
} from '../support/games';

test('a timeline gives the game as it stood after any move', () => {
  const start = newGame(variant('2048 classic 6'));
  const timeline = timelineOf(playRandomly(start, 'a', 300));
  expect(timeline.length).toBe(300);
  for (const step of [0, 1, 127, 128, 129, 256, 300])
    expect(timeline.at(step)).toEqual(playRandomly(start, 'a', step));
});

test('a branch is unranked, also through its code', () => {
  expect(parseCode(formatCode(branchFrom(playRandomly(newGame(classic), 'a', 5))), games).ranked).toBe(false);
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
