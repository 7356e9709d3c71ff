import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { directions } from '../../source/engine/board';
import { findCodes, formatCode, parseCode } from '../../source/engine/code';
import { InputError } from '../../source/engine/input-error';
import { hashText } from '../../source/engine/random';
import { startRecording } from '../../source/engine/recording';
import { packNumber } from '../../source/engine/varints';
import { games } from '../../source/games';
import {
  boardFrom,
  classic,
  dice,
  newGame,
  play,
  playRandomly,
  practice,
  speedslide,
  sprint,
  standard,
  variant,
} from '../support/games';

const parse = (text) => parseCode(text, games);
const game = playRandomly(newGame(standard), 'a', 40);
const code = formatCode(game);

/** A code with a right length and checksum around any bytes. */
function codeAround(format, bytes) {
  const body = Buffer.from(bytes);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(hashText((format === 1 ? '' : format) + body.toString('latin1')));
  return `slide${format}-${Buffer.concat([packNumber(body.length), body, checksum]).toString('base64url')}`;
}

test('a code brings any game back whole', () => {
  const variants = ['2048 classic 8 0', '2048 standard 2x7', 'sprint 10x3', 'speedslide debug'].map(variant);
  const anyStart = fc.oneof(
    fc.tuple(fc.constantFrom(standard, classic, practice, sprint(3), speedslide, ...variants), fc.string()),
    fc.constant([standard, 'a', '1024 1024 2048 0/0 0 0 0/0 0 0 0/0 0 0 131072']),
    fc.constant([variant('2048 practice 3x2'), 'a', '16 16 0/0 0 0']),
    fc.constant([sprint(3), 'a', '8 2 0/4 6 1/3 7 5']),
  );
  const anyStep = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...directions) },
    fc.constantFrom('undo', 'redo', 'continue', 'unrank', 'pass-below', 'pass-above'),
    fc.oneof(fc.nat(2 ** 31 - 1), fc.constantFrom(10, 250, 2 ** 35 + 1)),
  );
  fc.assert(
    fc.property(
      anyStart,
      fc.boolean(),
      fc.constantFrom(undefined, '2026-01-09'),
      fc.array(anyStep, { maxLength: 200, size: 'max' }),
      fc.constantFrom('', 'stop', 'abandon'),
      (start, fair, daily, steps, end) => {
        const played = play(startRecording({ ...newGame(...start).setup, fair, daily }), ...steps, end);
        expect(formatCode(played)).toMatch(/^[a-z][\w-]+$/);
        expect(parse(formatCode(played))).toEqual(played);
      },
    ),
    { seed: 5, numRuns: 150 },
  );
});

test('a code leaves out the rival', () => {
  expect(formatCode({ ...game, setup: { ...game.setup, rival: code } })).toBe(code);
});

describe('450 characters hold', () => {
  const roll = dice('lengths');
  const anyMoves = (length) => Array.from({ length }, () => directions[roll(4)]).join('');

  test.each([
    [standard, undefined],
    [classic, '2026-12-31'],
  ])('1,000 moves of 2048 with eleven splits', (rules, daily) => {
    const runs = [1, 2, 4, 7, 15, 29, 58, 118, 235, 480, 51];
    const log = runs.map((run) => anyMoves(run) + 10 * (run * 60 + roll(run * 80))).join('');
    expect(
      formatCode({ setup: { ...newGame(rules).setup, daily }, log: `${log}s` }).length,
    ).toBeLessThanOrEqual(450);
  });

  test('a Sprint of 150 moves with a wait after nearly every one', () => {
    const waits = Array.from({ length: 150 }, () => (roll(10) === 0 ? '' : 10 * (10 + roll(291))));
    const log = waits.map((ms) => anyMoves(1) + ms).join('');
    const setup = { ...newGame(sprint()).setup, daily: '2026-12-31' };
    expect(formatCode({ setup, log }).length).toBeLessThanOrEqual(450);
  });
});

test('a code may be wrapped and quoted, or stand in a message', () => {
  expect(parse(`"${code.slice(0, 30)}\r\n  ${code.slice(30)}"\n`)).toEqual(game);
  expect(
    findCodes(`Beat my speedslide 2-1:\n> ${code.slice(0, 30)}\n> ${code.slice(30)} if you can`),
  ).toEqual([code]);
});

describe('a code is refused', () => {
  test('when cut short anywhere', () => {
    for (let length = 7; length < code.length; length++)
      expect(() => parse(code.slice(0, length))).toThrow('truncated');
  });

  test('when any one character is changed', () => {
    for (let index = 0; index < code.length; index++) {
      const altered = code.slice(0, index) + (code[index] === 'B' ? 'C' : 'B') + code.slice(index + 1);
      expect(() => parse(altered)).toThrow(index > 8 ? 'altered' : InputError);
    }
    expect(() => parse(code.replace('slide2', 'slide1'))).toThrow('checksum');
  });

  test('when it is from a newer release', () => {
    expect(() => parse(code.replace('slide2', 'slide4'))).toThrow('upgrade');
    const setup = { ...game.setup, game: { ...game.setup.game, id: 'chess' } };
    expect(() => parse(formatCode({ setup, log: '' }))).toThrow('"chess standard 4x4", which needs a newer');
  });

  test.each([
    ['an undo in classic', classic, {}, 'LRu'],
    ['an unknown action', classic, {}, 'Lz'],
    ['an unsolvable board', sprint(3), { board: boardFrom('2 1 3/4 5 6/7 8 0') }, ''],
    ['a board of another shape', classic, { board: boardFrom('2 2/0 0') }, ''],
    ['a board for a game that takes none', speedslide, { board: boardFrom('8 2 0/4 6 1/3 7 5') }, ''],
    [
      'later boards in a ranked game',
      sprint(2),
      { board: boardFrom('1 2/0 3'), laterBoards: [boardFrom('1 2/0 3')] },
      '',
    ],
    [
      'a solved later board',
      sprint(2),
      { fair: false, board: boardFrom('1 2/0 3'), laterBoards: [boardFrom('1 2/3 0')] },
      '',
    ],
    ['a seed of zeros', sprint(3), { seed: [0, 0, 0, 0] }, ''],
    ['a thirteenth month', classic, { daily: '2026-13-01' }, ''],
  ])('with a good checksum but %s', (_, rules, change, log) => {
    const setup = { ...newGame(rules).setup, ...change };
    expect(() => parse(formatCode({ setup, log }))).toThrow('no game that the rules allow');
  });

  test('with more than a million actions, however few are moves', () => {
    const log = `L${'u'.repeat(1_000_000)}`;
    expect(() => parse(formatCode({ setup: newGame(practice).setup, log }))).toThrow(
      'a million moves or other actions',
    );
    const oneMove = Buffer.of(0, 2, 4, 90, 1, 0, 0, 1, 2, 3, 4, 1, 0);
    const undos = Buffer.alloc(2_000_000, '\0u');
    expect(() => parse(codeAround(1, Buffer.concat([oneMove, undos])))).toThrow(
      'a million moves or other actions',
    );
  });

  test('with no control character in the error', () => {
    expect(() => parse(`${code}\x1b[2J`)).toThrow('"?" cannot be part of one');
  });

  test('as bad input, whatever its body holds', () => {
    const roll = dice('bodies');
    const bodies = [
      [1, [0, 1, 4, 90, 1, 0, 0, 1, 2, 3, 4, 4, 27, 2, 104]],
      [2, Buffer.from(code.slice(7), 'base64url').subarray(1, -4)],
    ];
    for (const [format, body] of bodies) {
      for (let round = 0; round < 500; round++) {
        try {
          parse(codeAround(format, body.with(roll(body.length), roll(256))));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }
    }
  });
});

test('a code of format 1 may hold an unrank that has no effect, as a branch did', () => {
  const branch = parse(codeAround(1, [0, 1, 4, 90, 0, 0, 0, 1, 2, 3, 4, 0, 0, 'h'.charCodeAt(0)]));
  expect(branch).toMatchObject({ log: '', ranked: false });
});

test('a code is found after false starts, and endless ones are refused', () => {
  const code = formatCode(playRandomly(newGame(standard)));
  expect(findCodes('slide2-'.repeat(500) + code)).toEqual([code]);
  expect(() => parseCode(findCodes('slide2-'.repeat(100_000))[0], games)).toThrow('truncated');
});
