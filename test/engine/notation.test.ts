import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../source/engine/input-error';
import { formatBoard } from '../../source/engine/notation/board';
import { formatMoves, parseMoves } from '../../source/engine/notation/moves';
import { parseBoard, readBoards } from '../../source/engine/notation/read-boards';
import { decodeText } from '../../source/engine/notation/text';
import { parseCode } from '../../source/engine/code';

const board = '8 2 0/4 6 1/3 7 5';
const readAll = (text, kind = 'puzzle') =>
  [...readBoards(text, kind)].map((each) =>
    'board' in each ? formatBoard(each.board) : `${each.line}: ${each.error.message}`,
  );

describe('a board', () => {
  test.each([
    board,
    ` ${board}/ `,
    '8,2,0/4,6,1/3,7,5',
    '8;2;0/4;6;1/3;7;5',
    '8 2 0; 4 6 1; 3 7 5',
    '8 2 0 | 4 6 1 | 3 7 5',
    '8 2 0 4 6 1 3 7 5',
    '8, 2, 0, 4, 6, 1, 3, 7, 5,',
    '[[8, 2, 0], [4, 6, 1], [3, 7, 5]]',
    '[\n  [8, 2, 0],\n  [4, 6, 1],\n  [3, 7, 5]\n]',
    '(8 2 _)(4 6 1)(3 7 5)',
    '08 02 00/04 06 01/03 07 05',
    '8 2 .\n4 6 1\n3 7 5\n',
    '8 2 -\r\n4 6 1\r\n3 7 5\r\n',
    '8 2 X\r4 6 1\r3 7 5',
    '8\t2\t\n4\t6\t1\n3\t7\t5',
    '8,2,\n4,6,1\n3,7,5',
    '8 2 0\n\n4 6 1\n \n3 7 5',
    '8,\t2,\t0\n4,\t6,\t1\n3,\t7,\t5',
    `Boards of 25/12/2026\n${board}`,
    '8,2,0,\n4,6,1,\n3,7,5,',
    '8,2,,,\n4,6,1,,\n3,7,5,,\n,,,,',
    '"8","2",""\n"4","6","1"\n"3","7","5"',
    '8.0;2.0;\n4.0;6.0;1.0\n3.0;7.0;5.0',
    '| 8 | 2 |   |\n|---|---|---|\n| 4 | 6 | 1 |\n| 3 | 7 | 5 |',
    '╭─────────╮\n│ 8  2  · │\n│ 4  6  1 │\n│ 3  7  5 │\n╰─────────╯',
    `Puzzle 1\n\n# from Friday\n${board} # hard\n\n`,
    'My puzzles,,\n,,\n8,2,\n4,6,1\n3,7,5',
    `board\tshortest\n${board}\t24`,
    `"${board}"`,
  ])('is read from %j', (text) => {
    expect(readAll(text)).toEqual([board]);
  });

  test.each([
    ['1 2 3/4 5 6/7 7 0', 'puzzle', 'tile 7 appears twice; 8 is missing'],
    ['1 2 3/4 5 6/7 8 9', 'puzzle', '9 is too high; tiles run from 1 to 8; the gap (0) is missing'],
    ['1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0', 'puzzle', 'unsolvable: swap any two tiles'],
    ['1 2 3/4 5/6 7 8 0', 'puzzle', 'row 2 has 2 cells, but a board of 3 rows needs 3'],
    ['1 2 3 4/5 6 7 0', 'puzzle', '2 rows of 4 cells do not make a square board'],
    ['1 2/3 0', 'puzzle', 'the board is 2x2; sides run from 3 to 6'],
    ['1 2 3 4 5 6 7 8 9 0', 'puzzle', '10 cells do not make a square board'],
    ['1 2 3/4 five 6/7 8 0', 'puzzle', '"five" is not a number'],
    ['2 6 0/0 0 0/0 0 0', '2048', '6 is not a power of two'],
    ['2 -2 0/0 0 0/0 0 0', '2048', '"-2" is not a number'],
    ['2 \x1b]2 0/0 0 0/0 0 0', '2048', '"?2" is not a number'],
    ['0 0 0/0 0 0/0 0 0', '2048', 'the board has no tiles'],
    ['', '2048', 'the board is empty'],
  ])('%j is refused as a %s board: %s', (text, kind, message) => {
    expect(() => parseBoard(text, kind)).toThrow(new InputError(message));
  });
});

describe('a file', () => {
  test('is answered in order, and a bad board by its line', () => {
    expect(
      readAll(`Title\n${board}\n\n1 2 3\n4 5 6\n8 7 0\nnonsense\n\n8 2 0\n4 6 1\n3 7 5\n8 2 0\n4 6 1\n3 7 5`),
    ).toEqual([board, '4: unsolvable: swap any two tiles', '7: "nonsense" is not a number', board, board]);
  });

  test('loses only the board that has a short row', () => {
    expect(readAll('8 2\n4 6 1\n3 7 5\n8 2 0\n4 6 1\n3 7 5')).toEqual([
      '1: row 1 has 2 cells, but a board of 3 rows needs 3',
      board,
    ]);
  });

  test('may have empty spreadsheet rows both in its boards and between them', () => {
    expect(readAll(',,\n2,,\n,,4\n,,\n8,,\n,,\n,,', '2048')).toEqual([
      '0 0 0/2 0 0/0 0 4',
      '8 0 0/0 0 0/0 0 0',
    ]);
    expect(readAll('1,024\t0\t0\n0\t0\t0\n0\t0\t2', '2048')).toEqual(['1024 0 0/0 0 0/0 0 2']);
    expect(readAll('"1,024",,\n,,\n,,2', '2048')).toEqual(['1024 0 0/0 0 0/0 0 2']);
  });

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${board}`)],
    ['UTF-16', Buffer.from(`\ufeff${board}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${board}`, 'utf16le').swap16()],
    ['UTF-16 without a mark', Buffer.from(board, 'utf16le')],
    ['a Windows code page', Buffer.from(`Rätsel\n${board.replace(' ', '\xa0')}`, 'latin1')],
  ])('may be in %s', (_, bytes) => {
    expect(readAll(decodeText(bytes))).toEqual([board]);
  });
});

test('moves may be counted, spaced or in lower case', () => {
  expect(parseMoves('R2 u, l3D').join('')).toBe('RRULLLD');
  expect(formatMoves([...'RRULLLD'])).toBe('R2UL3D');
  expect(() => parseMoves('RX')).toThrow('"X" is not a move');
  expect(() => parseMoves('R1000001')).toThrow('more than a million moves');
});

test.each([
  ['board', (text) => parseBoard(text, 'puzzle'), [...'0123456789 /,;|\t\n[]#x.-"']],
  [
    '2048 board',
    (text) => parseBoard(text, '2048'),
    ['0', '2', '4', '1024', '99999999999999999999', ...' /,;\n'],
  ],
  ['move', parseMoves, [...'LRUDlrud0129 ,']],
  ['code', (text) => parseCode(`slide1-${text}`), [...'AABQgw_-09 "']],
])('fuzzing the %s parser gives only clean errors', (_, parse, alphabet) => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...alphabet), maxLength: 60, size: 'max' }),
  );
  fc.assert(
    fc.property(text, (input) => {
      try {
        parse(input);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).not.toMatch(/\p{C}|undefined|NaN/u);
      }
    }),
    { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) },
  );
});
