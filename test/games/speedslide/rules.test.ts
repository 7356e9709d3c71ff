import { describe, expect, test } from 'vitest';
import { square } from '../../../source/engine/board';
import { standingOf, statusOf } from '../../../source/engine/recording';
import { startAttempt } from '../../../source/games/sliding/rules';
import {
  isSolvable,
  isSolved,
  movableTiles,
  slideTile,
  solvedBoard,
} from '../../../source/games/sliding/tiles';
import {
  awardsFor,
  dealLevel,
  drawEvent,
  levelName,
  meetEvent,
  shuffleBySlides,
} from '../../../source/games/speedslide/level';
import { boardFrom, dawdle, dice, newGame, play, solveLevel, speedslide, variant } from '../../support/games';

/** A level one slide from solved, with a target of 20 and a max of 60. */
function levelAt(moves, more = {}) {
  const game = newGame(speedslide);
  const attempt = { ...startAttempt(boardFrom('1 2 3/4 5 6/7 0 8')), moves };
  return {
    ...game,
    state: { ...game.state, level: { ...game.state.level, target: 20, max: 60, attempt, ...more } },
  };
}

describe('the limits', () => {
  test.each([
    ['under target', 15, 3000 + 900 * 5, '2-1'],
    ['exactly on target', 20, 3000, '2-1'],
    ['one over target', 21, 3000, '1-2'],
    ['exactly on max', 60, 3000, '1-2'],
  ])('solved %s', (_, moves, total, next) => {
    const solved = play(levelAt(moves - 1), 'L');
    expect(standingOf(solved)).toMatchObject({ phase: 'waiting', score: total });
    expect(levelName(play(solved, 'continue').state.level)).toBe(next);
  });

  test('unsolved on max is Game Over', () => {
    expect(statusOf(play(levelAt(58), 'R'))).toBe('playing');
    expect(statusOf(play(levelAt(59), 'R'))).toBe('lost');
  });

  test('6×6 stays, with the next attempt', () => {
    let game = newGame(speedslide);
    const names = [];
    for (let level = 0; level < 5; level++) {
      game = play(solveLevel(game), 'continue');
      names.push(levelName(game.state.level));
    }
    expect(names).toEqual(['2-1', '3-1', '4-1', '4-2', '4-3']);
  });
});

test('each award is paid in the summary, and not before', () => {
  const events = ['coin', 'coin', 'angel', 'mouse', 'curse', 'spell'].map((name) => ({ name, move: 30 }));
  const game = levelAt(40, { events });
  const solved = play(game, 'L');
  expect(awardsFor(solved.state.level)).toEqual([
    { reason: 'solved', count: 1, points: 3000 },
    { reason: 'coin', count: 2, points: 200 },
    { reason: 'angel', count: 1, points: 500 },
    { reason: 'mouse', count: 1, points: -100 },
    { reason: 'curse', count: 1, points: -300 },
  ]);
  expect([solved, play(game, 'stop')].map((each) => standingOf(each).score)).toEqual([3300, 0]);
});

test('undo slides back and counts; a blocked move is free', () => {
  const game = levelAt(0);
  expect(play(game, 'U', 'undo')).toBe(game);
  expect(play(game, 'RD', 'undo', 'undo').state.level.attempt).toEqual({
    ...game.state.level.attempt,
    moves: 4,
    lastMove: 'L',
  });
});

describe.each([3, 4, 5, 6])('on side %i', (side) => {
  test('1,000 shuffles are all solvable, none solved, and within their bounds', () => {
    const roll = dice(`shuffles ${side}`);
    const levels = Array.from({ length: 1000 }, () => dealLevel(side, 1, false, roll));
    expect(levels.filter(({ attempt }) => !isSolvable(attempt.board) || isSolved(attempt.board))).toEqual([]);
    expect(
      levels.filter(({ shuffle, target, max }) => target !== 2 * shuffle.length || max !== 3 * target),
    ).toEqual([]);
    const lengths = levels.map(({ shuffle }) => shuffle.length);
    expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([side ** 2, side ** 3]);
  });

  test('a shuffle leaves the last tiles alone while it can', () => {
    let board = solvedBoard(square(side));
    const moved = [];
    for (const direction of shuffleBySlides(side, 200, dice('a')).shuffle) {
      const choices = movableTiles(board);
      const rested = choices.filter(({ tile }) => !moved.slice(-side).includes(tile));
      expect((rested.length > 0 ? rested : choices).map((each) => each.direction)).toContain(direction);
      moved.push(choices.find((each) => each.direction === direction).tile);
      board = slideTile(board, direction);
    }
  });

  test('events come as often as the table says', () => {
    const roll = dice(`events ${side}`);
    const draws = Array.from({ length: 100_000 }, () => drawEvent(side, roll));
    const weights = {
      spell: 5,
      coin: (16 * side) / (side + 1),
      angel: (4 * side) / (side + 1),
      mouse: 16 / (side + 1),
      curse: 4 / (side + 1),
    };
    for (const [name, weight] of Object.entries(weights)) {
      const expected = 300 * weight;
      expect(Math.abs(draws.filter((each) => each === name).length - expected)).toBeLessThan(
        4 * Math.sqrt(expected),
      );
    }
  });

  test('the witch hides two tiles at a time, at most side - 2 times', () => {
    const roll = dice('witch');
    let level = dealLevel(side, 1, false, roll);
    level = { ...level, attempt: { ...level.attempt, moves: level.target + 1 } };
    for (let move = 0; move < 2000; move++) level = meetEvent(level, roll);
    expect(new Set(level.hidden).size).toBe(2 * (side - 2));
    expect(level.events.filter(({ name }) => name === 'spell')).toHaveLength(side - 2);
  });
});

test('events happen only between target and max', () => {
  const moves = Array.from({ length: 60 }, (_, seed) => {
    const game = newGame(speedslide, String(seed));
    const { events, target, max } = dawdle(game, game.state.level.max).state.level;
    return events.map(({ move }) => move > target && move < max);
  });
  expect(new Set(moves.flat())).toEqual(new Set([true]));
});

test('debug shuffles three slides, is unranked, and alone may pass a level', () => {
  const game = newGame(variant('speedslide debug'));
  expect([game.state.level.shuffle.length, game.ranked]).toEqual([3, false]);
  expect(game.state.level.target).toBeGreaterThanOrEqual(18);
  expect(levelName(play(game, 'pass-below', 'continue').state.level)).toBe('2-1');
  expect(levelName(play(game, 'pass-above', 'continue').state.level)).toBe('1-2');
  expect(play(newGame(speedslide), 'pass-below').log).toBe('');
});
