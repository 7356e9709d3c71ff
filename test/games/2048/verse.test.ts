import { describe, expect, test } from 'vitest';
import { formatCode, parseCode } from '../../../source/engine/code';
import { branchFrom, record, standingOf, startRecording } from '../../../source/engine/recording';
import { formatVariant } from '../../../source/engine/scores';
import { timelineOf } from '../../../source/engine/timeline';
import { games } from '../../../source/games';
import { sortMoves } from '../../../source/games/2048/coach/sort-moves';
import { formatBoard } from '../../../source/notation/board';
import { classic, newGame, playRandomly, practice, shapeFrom } from '../../support/games';
import { gamesIn, oldVerseText, play2048, verseText, windows1252 } from '../../support/outside';

const played = play2048('verse', shapeFrom(4), 60);
const text = verseText(played);
const [game] = gamesIn(text);
const resultOf = ({ board, score, moves }) => ({ board, score, moves });

describe.each([
  ['a replay', verseText, [4, 3, '4x2', '4x3', '2x5', 8]],
  ['an older replay', oldVerseText, [4, 3, '4x2', '4x3']],
])('%s', (_, write, sizes) => {
  test('is read back in both spellings, and so is its code', () => {
    for (let round = 0; round < 60; round++) {
      const written = play2048(`round ${round}`, shapeFrom(sizes[round % sizes.length]), round * (round % 4));
      const [read] = gamesIn(write(written));
      expect(standingOf(read)).toMatchObject({
        ...resultOf(written),
        ms: write === verseText ? written.ms : 0,
      });
      expect(gamesIn(windows1252(write(written)))).toEqual([read]);
      expect(parseCode(formatCode(read), games)).toEqual(read);
    }
  });

  test.each([
    ['with a mark and a title', (text) => `\ufeffMy best, in Zürich\r\n\r\n${text}\r\n \r\n`],
    ['as UTF-16', (text) => Buffer.from(`\ufeff${text}\r\n`, 'utf16le')],
    ['wrapped over lines', (text) => text.replace(/.{20}/g, '$&\r\n')],
  ])('may be saved %s', (_, save) => {
    expect(gamesIn(save(write(played)))).toEqual(gamesIn(write(played)));
  });
});

test('rows come first in the header, and a time may be unknown', () => {
  const [small] = gamesIn('2x4-1_¾û0¾ûM¾únÌ9w');
  expect([formatVariant(small.setup), small.ranked]).toEqual(['2048 classic 4x2', false]);
  expect([small.setup.board, standingOf(small).board].map(formatBoard)).toEqual([
    '0 0 0 0/2 0 0 2',
    '0 4 0 4/0 0 2 0',
  ]);
  expect(standingOf(small)).toMatchObject({ score: 4, ms: 700 });
  const records = played.records.map((each) => ({ ...each, scale: 7, count: 255 }));
  expect(standingOf(gamesIn(verseText({ ...played, records }))[0]).ms).toBe(0);
  expect(formatBoard(standingOf(gamesIn('replay_(!äfC')[0]).board)).toBe('0 0 0 0/0 0 0 0/0 0 0 4/2 0 0 4');
});

test('a space at the end of an older replay is a move, if it can be one', () => {
  const ended = oldVerseText(play2048('ended', shapeFrom(3)));
  expect(gamesIn(`${ended}  \n`)).toEqual(gamesIn(ended));
  expect(gamesIn('replay_%&  ')).toMatchObject([{ log: 'U(0)' }]);
});

test('a file that is cut at any byte is good up to there', () => {
  const bytes = Buffer.from(text);
  for (let length = 20; length < 80; length++) {
    const whole = bytes.subarray(0, length).toString().replace('\ufffd', '').length;
    expect(standingOf(gamesIn(bytes.subarray(0, length))[0]).moves).toBe(Math.floor((whole - 12) / 3));
  }
});

test('files that were joined are a game each, whatever their spellings', () => {
  const old = oldVerseText(played);
  const joined = Buffer.concat([windows1252(text), Buffer.from(`${text}\n`), windows1252(old)]);
  expect(gamesIn(joined)).toEqual([game, game, ...gamesIn(old)]);
});

test('a game goes on past the goal tile', () => {
  const won = play2048('won', shapeFrom('4x2'), Infinity, (board) => sortMoves(board, 90, 1)[0].move);
  const [read] = gamesIn(verseText(won));
  expect(standingOf(read)).toMatchObject(resultOf(won));
  expect(read.log).toMatch(/c\d*[LRUD]/);
});

test.each([
  [[{ direction: 'U' }], 'move 1 (U) is blocked'],
  [[{ direction: 'R', column: 3 }], 'move 1 (R) has its new tile on a full cell'],
  [[{ direction: 'R' }, { direction: 'D', column: 4 }], 'move 2 has its new tile off the board'],
  [[{ direction: 'R', four: 2 }], 'move 1 has a new tile that is neither a 2 nor a 4'],
])('damage names its move: %j', (changes, message) => {
  const plain = { direction: 'U', four: 0, row: 0, column: 0, scale: 0, count: 0 };
  const records = [{}, { column: 1 }, ...changes].map((change) => ({ ...plain, ...change }));
  expect(gamesIn(`${verseText({ ...played, records })}\n${text}`)).toEqual([message, game]);
});

test.each([
  [`${text.slice(0, 40)}\x1b${text.slice(41)}`, 'move 10 has "?", which is in no 2048verse replay'],
  ['4x4-1_000', 'this 2048verse replay ends before its two starting tiles'],
  ['4x4-1_000000', 'the starting tiles share a cell'],
  ['9x4-1_000001', 'the board is 4x9; sides run from 2 to 8'],
  [`replay_${'!'.repeat(1_000_003)}`, 'that is more than a million moves'],
])('a replay is refused in case %#', (damaged, message) => {
  expect(gamesIn(damaged)).toEqual([message]);
});

test('play goes on from any move with fresh tiles, and the code holds both kinds', () => {
  const from = timelineOf(game).at(30);
  const branch = playRandomly(branchFrom(from), 'on', 50);
  expect(branch.log.slice(from.log.length)).toMatch(/^[LRUD]{20}$/);
  expect(parseCode(formatCode(branch), games)).toEqual(branch);
});

test('no game of this program takes a given tile, nor any mode with undo', () => {
  const given = { type: 'move', direction: 'D', tile: 0 };
  const start = ({ rules }, change) =>
    startRecording({ ...newGame(classic, 'a', '2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0').setup, rules, ...change });
  const outside = { fair: false, isOutside: true };
  const starts = [start(classic, outside), start(classic, {}), start(practice, outside)];
  expect(starts.map((each) => record(each, given).log)).toEqual(['D(0)', '', '']);
  expect(() => parseCode(formatCode(start(classic, { isOutside: true })), games)).toThrow(
    'no game that the rules allow',
  );
});
