import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rules2048 } from '../../source/games/2048/rules';
import { directions } from '../../source/engine/board';
import { standingOf } from '../../source/games/index';
import { InputError } from '../../source/engine/input-error';
import { formatCode, parseCode } from '../../source/engine/code';
import { playedMovesOf } from '../../source/engine/played-moves';
import { branchFrom, startRecording } from '../../source/engine/recording';
import { timelineOf } from '../../source/engine/timeline';
import {
  classic,
  newGame,
  play,
  playRandomly,
  practice,
  solveLevel,
  speedslide,
  sprint,
  standard,
} from '../support/games';

describe('a replay code', () => {
  const game = playRandomly(newGame(standard), 'a', 40);
  const code = formatCode(game);

  test('brings any game back whole', () => {
    const anyStart = fc.oneof(
      fc.tuple(
        fc.constantFrom(
          standard,
          classic,
          practice,
          rules2048('classic', 8, 0),
          sprint(3),
          sprint(6),
          speedslide,
          { ...speedslide, debug: true },
        ),
        fc.string(),
      ),
      fc.constant([standard, 'a', '1024 1024 2048 0/0 0 0 0/0 0 0 0/0 0 0 131072']),
      fc.constant([rules2048('practice', 3), 'a', '128 128 0/0 0 0/0 0 0']),
      fc.constant([sprint(3), 'a', '8 2 0/4 6 1/3 7 5']),
    );
    const anyStep = fc.oneof(
      { weight: 40, arbitrary: fc.constantFrom(...directions) },
      {
        weight: 10,
        arbitrary: fc.constantFrom('undo', 'redo', 'continue', 'unrank', 'pass-below', 'pass-above'),
      },
      { weight: 10, arbitrary: fc.nat(10_000_000) },
    );
    const anyEnd = fc.constantFrom('', 'stop', 'abandon');
    const anyDate = fc.constantFrom(undefined, '2026-01-09');
    fc.assert(
      fc.property(
        anyStart,
        fc.boolean(),
        anyDate,
        fc.array(anyStep, { maxLength: 200, size: 'max' }),
        anyEnd,
        (start, fair, daily, steps, end) => {
          const played = play(startRecording({ ...newGame(...start).setup, fair, daily }), ...steps, end);
          expect(formatCode(played)).toMatch(/^[a-z][\w-]+$/);
          expect(parseCode(formatCode(played))).toEqual(played);
        },
      ),
      { seed: 5, numRuns: 300 },
    );
  });

  test('for 1,000 moves is about 400 characters', () => {
    const long = playRandomly(newGame(rules2048('classic', 6)), 'a', 1000);
    expect(long.state.now.moves).toBe(1000);
    expect(formatCode(long).length).toBeLessThan(400);
  });

  test('may be wrapped and quoted', () => {
    expect(parseCode(`"${code.slice(0, 30)}\r\n  ${code.slice(30)}"\n`)).toEqual(game);
  });

  test('is refused when cut short anywhere', () => {
    for (let length = 7; length < code.length; length++)
      expect(() => parseCode(code.slice(0, length))).toThrow('truncated');
  });

  test('is refused when any one character is changed', () => {
    for (let index = 0; index < code.length; index++) {
      const altered = code.slice(0, index) + (code[index] === 'B' ? 'C' : 'B') + code.slice(index + 1);
      expect(() => parseCode(altered)).toThrow(index > 8 ? 'altered' : InputError);
    }
  });

  test('from a newer version says to upgrade', () => {
    expect(() => parseCode(code.replace('slide1', 'slide2'))).toThrow('upgrade');
  });

  test.each([
    ['an undo in classic', { setup: newGame(classic).setup, log: 'LRu' }],
    ['a board of side 9', { setup: { ...game.setup, rules: { ...classic, size: 9 } }, log: '' }],
    [
      'an unsolvable board',
      { setup: { ...newGame(sprint(3)).setup, board: [2, 1, 3, 4, 5, 6, 7, 8, 0] }, log: '' },
    ],
    ['a seed of zeros', { setup: { ...newGame(sprint(3)).setup, seed: [0, 0, 0, 0] }, log: '' }],
  ])('with a good checksum but %s is refused', (_, forged) => {
    expect(() => parseCode(formatCode(forged))).toThrow('no game that the rules allow');
  });

  test('lets no control character into its error', () => {
    expect(() => parseCode(`${code}\x1b[2J`)).toThrow('"?" cannot be part of one');
  });
});

test('a timeline gives the game as it stood after any move', () => {
  const start = newGame(rules2048('classic', 6));
  const timeline = timelineOf(playRandomly(start, 'a', 300));
  expect(timeline.length).toBe(300);
  for (const step of [0, 1, 127, 128, 129, 256, 300])
    expect(timeline.at(step)).toEqual(playRandomly(start, 'a', step));
});

test('a branch is unranked, also through its code', () => {
  expect(parseCode(formatCode(branchFrom(playRandomly(newGame(classic), 'a', 5)))).ranked).toBe(false);
});

test('the moves to review leave out what was undone, and point at their boards', () => {
  const game = playRandomly(play(playRandomly(newGame(practice), 'a', 10), 'undo', 'undo', 'redo'), 'b', 12);
  const run = solveLevel(play(solveLevel(newGame(speedslide)), 'continue'));
  expect(playedMovesOf(game).map((stage) => stage.length)).toEqual([12]);
  expect(playedMovesOf(run)).toHaveLength(2);
  for (const each of [game, run]) {
    const timeline = timelineOf(each);
    for (const { step, board } of playedMovesOf(each).flat())
      expect(standingOf(timeline.at(step).state).board).toEqual(board);
  }
});
