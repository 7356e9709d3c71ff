import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { directions } from '../../../source/engine/board';
import { formatBoard } from '../../../source/notation/board';
import { playMoves, statusOf } from '../../../source/engine/recording';
import { canUndo, goalTile } from '../../../source/games/2048/rules';
import { canMove, shiftTiles } from '../../../source/games/2048/tiles';
import {
  boardFrom,
  classic,
  newGame,
  play,
  playRandomly,
  practice,
  shapeFrom,
  standard,
  variant,
} from '../../support/games';

const rest = '/0 0 0 0/0 0 0 0/0 0 0 0';
const sum = (board) => board.cells.reduce((total, value) => total + value);
const seeded = { seed: 2048, numRuns: 100 };
const anyRules = fc
  .tuple(
    fc.constantFrom('standard', 'classic', 'practice'),
    fc.integer({ min: 2, max: 8 }),
    fc.integer({ min: 2, max: 8 }),
    fc.integer({ min: 0, max: 100 }),
  )
  .map(([mode, columns, rows, twos]) => variant(`2048 ${mode} ${columns}x${rows} ${twos}`));
const anyMoves = fc.array(fc.constantFrom(...directions), { maxLength: 80, size: 'max' });

describe('a move', () => {
  test.each([
    ['8 8 16 0', 'L', '16 16 0 0', 16],
    ['0 4 4 4', 'R', '0 0 4 8', 8],
    ['2 2 2 2', 'L', '4 4 0 0', 8],
    ['2 0 0 2', 'R', '0 0 0 4', 4],
    ['4 2 2 0', 'L', '4 4 0 0', 4],
    ['65536 65536 2 4', 'L', '131072 2 4 0', 131072],
  ])('%s %s is %s', (row, direction, after, gain) => {
    const shift = shiftTiles(newGame(classic, 'a', row + rest).state.now.board, direction);
    expect([formatBoard(shift.board), shift.gain]).toEqual([after + rest, gain]);
  });

  test.each([
    ['L', '4 0 0/4 8 0'],
    ['R', '0 0 4/0 4 8'],
    ['U', '2 8 2/4 0 0'],
    ['D', '2 0 0/4 8 2'],
  ])('%s on a rectangle gives %s', (direction, after) => {
    expect(formatBoard(shiftTiles(boardFrom('2 0 2/4 8 0'), direction).board)).toBe(after);
  });

  test('reports which tile went where', () => {
    expect(shiftTiles(boardFrom('2 0 0/2 0 0/4 0 0'), 'D')).toMatchObject({
      slides: [
        { from: 6, to: 6, value: 4 },
        { from: 3, to: 3, value: 2 },
        { from: 0, to: 3, value: 2 },
      ],
      merged: [3],
    });
  });

  test('that is blocked spawns nothing and counts nothing', () => {
    const game = newGame(standard, 'a', `2 4 0 0${rest}`);
    expect(play(game, 'L')).toBe(game);
  });

  test('adds exactly one 2 or 4 to the tile sum, and is possible exactly when canMove says so', () => {
    fc.assert(
      fc.property(anyRules, fc.string(), anyMoves, (rules, seed, moves) => {
        let game = newGame(rules, seed);
        for (const direction of moves) {
          const { board } = game.state.now;
          const next = playMoves(game, [direction]);
          expect(next === game ? [0] : [2, 4]).toContain(sum(next.state.now.board) - sum(board));
          expect(canMove(board)).toBe(directions.some((each) => shiftTiles(board, each).changed));
          game = next;
        }
      }),
      seeded,
    );
  });
});

describe('new tiles', () => {
  test.each([0, 50, 60, 90, 100])('are twos %i times in 100, on any empty cell alike', (twos) => {
    const cells = new Array(16).fill(0);
    let count = 0;
    for (let seed = 0; seed < 3000; seed++) {
      const { now, turn } = play(
        newGame(variant(`2048 classic 4 ${twos}`), String(seed), `0 8 0 0${rest}`),
        'L',
      ).state;
      cells[turn.spawned]++;
      count += Number(now.board.cells[turn.spawned] === 2);
    }
    expect(Math.abs(count / 30 - twos)).toBeLessThanOrEqual(twos % 100 === 0 ? 0 : 3);
    expect(cells[0]).toBe(0);
    for (const hits of cells.slice(1)) expect(Math.abs(hits - 200)).toBeLessThan(55);
  });
});

describe('undo', () => {
  test('takes back the real move, not the blocked one after it', () => {
    const game = newGame(standard, 'b', `0 0 0 8${rest}`);
    const moved = play(game, 'L');
    const blocked = directions.find((direction) => play(moved, direction) === moved);
    expect(blocked).toBeDefined();
    expect(play(moved, blocked, 'undo').state.now).toEqual(game.state.now);
  });

  test('restores the random stream, so the same move brings the same tile', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(standard, practice),
        fc.string(),
        anyMoves,
        fc.constantFrom(...directions),
        (rules, seed, moves, last) => {
          const before = playMoves(newGame(rules, seed), moves);
          const after = play(before, last);
          fc.pre(after !== before);
          expect(play(after, 'undo').state.now).toEqual(before.state.now);
          expect(play(after, 'undo', last).state.now).toEqual(after.state.now);
        },
      ),
      seeded,
    );
  });

  test('works once in standard, and never in classic', () => {
    const undone = play(playRandomly(newGame(standard), 'a', 9), 'undo');
    expect([undone.state.now.moves, canUndo(undone.state)]).toEqual([8, false]);
    expect(play(undone, 'undo', 'redo')).toBe(undone);
    const game = playRandomly(newGame(classic), 'a', 9);
    expect(play(game, 'undo')).toBe(game);
  });

  test('goes all the way back and forth in practice, and a new move drops the redo', () => {
    const start = newGame(variant('2048 practice 6'));
    const end = playRandomly(start, 'a', 300);
    const back = play(end, ...new Array(301).fill('undo'));
    expect(back.state.now).toEqual(start.state.now);
    expect(play(back, ...new Array(301).fill('redo')).state.now).toEqual(end.state.now);

    const fork = play(end, ...new Array(172).fill('undo'));
    const branched = playRandomly(fork, 'b', 140);
    expect(play(branched, 'redo')).toBe(branched);
    expect(play(branched, ...new Array(12).fill('undo')).state.now).toEqual(fork.state.now);
  });

  test('works from game over', () => {
    const over = playRandomly(newGame(standard));
    expect([statusOf(over), statusOf(play(over, 'undo'))]).toEqual(['lost', 'playing']);
  });
});

describe('winning', () => {
  const almost = `1024 1024 0 0${rest}`;

  test('takes a tile that follows the number of cells', () => {
    const sizes = ['2x2', '3x2', '2x4', '3x3', '5x2', '3x4', '7x2', '5x3', '8x2', '4x4', '8x8'];
    expect(sizes.map((size) => goalTile(shapeFrom(size)))).toEqual([
      16, 32, 128, 256, 256, 512, 512, 512, 2048, 2048, 2048,
    ]);
  });

  test('offers a choice, and takes no move until it is made', () => {
    const choosing = play(newGame(standard, 'a', almost), 'L');
    expect([choosing.state.phase, statusOf(choosing)]).toEqual(['choosing', 'playing']);
    expect(play(choosing, 'R')).toBe(choosing);
    expect(statusOf(play(choosing, 'stop'))).toBe('won');
    expect(play(choosing, 'continue', 'R').state).toMatchObject({ phase: 'playing', now: { moves: 2 } });
  });

  test.each([
    [standard, `2048 2048 0 0${rest}`, 'victory'],
    [classic, `2048 2048 0 0${rest}`, 'playing'],
    [standard, `2048 0 2 2${rest}`, 'playing'],
    [variant('2048 standard 3'), '128 128 0/0 0 0/0 0 0', 'choosing'],
    [variant('2048 standard 3'), '256 256 0/0 0 0/0 0 0', 'victory'],
  ])('game %# goes on as its rules say', (rules, board, phase) => {
    expect(play(newGame(rules, 'a', board), 'L').state.phase).toBe(phase);
  });

  test('with the last legal move is a win', () => {
    const game = play(newGame(standard, 'a', '1024 1024 8 16/16 32 64 128/8 16 32 64/16 32 64 128'), 'L');
    expect([game.state.phase, statusOf(game)]).toEqual(['stuck', 'won']);
  });

  test('is kept by a game that is given up later', () => {
    expect(statusOf(play(newGame(classic, 'a', almost), 'L', 'continue', 'R', 'abandon'))).toBe('won');
  });
});
