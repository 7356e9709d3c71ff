import { describe, expect, test } from 'vitest';
import { formatMoves, parseMoves } from '../../source/notation/moves';
import { BoardReader, parseBoard } from '../../source/notation/read-boards';
import { decodeStream, decodeText } from '../../source/notation/text';
import { boards as solvable } from '../../source/games/sliding/notation';
import { isError, puzzles, readAll, shown, tiles } from './reading';

const board = '8 2 0/4 6 1/3 7 5';
const size = (columns, rows = columns) => ({ size: { columns, rows } });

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
    '[[8, 2, null], [4, 6, 1], [3, 7, 5]]',
    '[[8 2 0]\n [4 6 1]\n [3 7 5]]',
    '[8 2 0\n 4 6 1\n 3 7 5]',
    `{"board":"${board}","length":24}`,
    `[\n  "${board}"\n]`,
    `Ann,"8,2,0/4,6,1/3,7,5",25/12/2026`,
    `1;""8" "2" "0"/"4" "6" "1"/"3" "7" "5"";hard one`,
    ',8,2,0\n,4,6,1\n,3,7,5',
    '1\n3\n8 2 0\n4 6 1\n3 7 5',
    '8 2 9/4 6 1/3 7 5',
    '82x461375',
    '820/461/375',
    '8.000e+00 2.000e+00 0.000e+00\n4 6 1\n3 7 5',
    '17. 8 2 0 4 6 1 3 7 5',
    '3x3:8,2,0,4,6,1,3,7,5',
    `# 1 2 3/4 5 6/7 8 0\n#1 2 3/4 5 6/7 8 0\n${board}`,
  ])('is read from %j', (text) => {
    expect(readAll(text, puzzles)).toEqual([board]);
  });

  test.each([
    ['1 2 3\n4 5 6\n7 8 0\n9 10 11', {}, '1 2 3/4 5 6/7 8 0/9 10 11'],
    ['1 2 3 4 5 0', size(2, 3), '1 2/3 4/5 0'],
    ['1 2 3 0', {}, '1 2/3 0'],
    ['R2 D', size(3), '1 2 3/0 5 6/4 7 8'],
    ['1. R2 D', size(3), '1 2 3/0 5 6/4 7 8'],
    ['Scramble: R2D', size(3), '1 2 3/0 5 6/4 7 8'],
    ["'R2','D'", size(3), '1 2 3/0 5 6/4 7 8'],
    ["Rudd's boards\n'R2 D' # Ed's", size(3), '1 2 3/0 5 6/4 7 8'],
    ['￫2 ￬', size(3), '1 2 3/0 5 6/4 7 8'],
    ['llu', { ...size(3), gapMoves: true }, '1 2 3/0 5 6/4 7 8'],
    [
      'No.;Time;Comment;Scramble;Date;P.1\n1;9.1;"dull; #1";R2 D;2025-01-02;9.1',
      size(3),
      '1 2 3/0 5 6/4 7 8',
    ],
  ])('of a puzzle is read from %j with %j', (text, options, reading) => {
    expect(readAll(text, puzzles, options)).toEqual([reading]);
  });

  test.each([
    ['1000000000000bg2', {}, '2 0 0 0/0 0 0 0/0 0 0 0/0 2048 65536 4'],
    ['1000000000000002', { exponents: true }, '2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4'],
    ['[1000000000000002]', {}, '4 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2'],
    ['1 0/0 11', { exponents: true }, '2 0/0 2048'],
    ['-- -- --\n 2 -- --\n-- --  4', {}, '0 0 0/2 0 0/0 0 4'],
    ['2,0,0\n\n0,4,0\n0,0,8\n,,', {}, '2 0 0/0 4 0/0 0 8'],
    ['|2||\n||4|\n|||\n|||', {}, '0 2 0 0/0 0 4 0/0 0 0 0/0 0 0 0'],
    ['|2|||\n||4||\n||||\n|||8|', size(4, 4), '0 2 0 0/0 0 4 0/0 0 0 0/0 0 0 8'],
    ['|2|||\n||4||\n|||8|', {}, '2 0 0/0 4 0/0 0 8'],
    ['2\t\t\n\t\t # empty\n\t\t# indented\n\t\t4', {}, '2 0 0/0 0 0/0 0 4'],
    ['2 0 0\n0 0 4', size(3, 2), '2 0 0/0 0 4'],
    ['1,024\t0\t0\n0\t0\t0\n0\t0\t2', {}, '1024 0 0/0 0 0/0 0 2'],
    ['"1,024",,\n,,\n,,2', {}, '1024 0 0/0 0 0/0 0 2'],
    [',,,\n,2,0,0\n,0,4,0\n,0,0,8', {}, '2 0 0/0 4 0/0 0 8'],
    ['2,,\n,4,\n,,\n,,8', size(3, 4), '2 0 0/0 4 0/0 0 0/0 0 8'],
    ['2,,\n,4,\n,,\n,,8', {}, '2 0 0/0 4 0/0 0 8'],
    ['[,,]\n[,4,]\n[2,,8]\n,,', {}, '0 0 0/0 4 0/2 0 8'],
    ['|2||\n\n||4|\n\n|8||\n\n|||', {}, '0 2 0 0/0 0 4 0/0 8 0 0/0 0 0 0'],
    ['2,,,\n,,,\n,,4,', {}, '2 0 0/0 0 0/0 0 4'],
    ['array([[2., 0., 0.],\n       [0., 4., 0.],\n       [0., 0., 8.]])', {}, '2 0 0/0 4 0/0 0 8'],
    ['[[2. 0. 0.]\n [0. 4. 0.]\n [0. 0. 8.]]', {}, '2 0 0/0 4 0/0 0 8'],
    ['2 128;4 256', {}, '2 128/4 256'],
    [`'{"grid":{"cells":[[null,{"position":{"x":0,"y":1},"value":8}],[null,null]]}}'`, {}, '0 0/8 0'],
  ])('of 2048 is read from %j with %j', (text, options, reading) => {
    expect(readAll(text, tiles, options)).toEqual([reading]);
  });

  test.each(['.', ',', "'", '’', ' ', '\u00a0', '\u202f', '\u2009'])(
    'may have %j between the thousands of a tile',
    (mark) => {
      const rows = [
        ['1_024', '', '2'],
        ['128', '16_384', '512'],
        ['1_048_576', '256', ''],
      ];
      for (const separator of [';', '\t', ',', ' | ']) {
        const text = rows.map((row) => row.join(separator).replaceAll('_', mark)).join('\n');
        expect(readAll(text, tiles), text).toEqual(['1024 0 2/128 16384 512/1048576 256 0']);
      }
    },
  );

  test.each([
    ['2;\x96;4\n\x96;\x96;\x96\n1\xa0024;8;\x96', tiles, '2 0 4/0 0 0/1024 8 0'],
    ['2 \xb7 4/\xb7 2 8/2 4 8', tiles, '2 0 4/0 2 8/2 4 8'],
    ['8 2 \x96/4 6 1/3 7 5', puzzles, board],
    ['2 \xe9 4/4 2 8/2 4 8', tiles, expect.stringContaining('not UTF-8; save the file as UTF-8, or write 0')],
    ['2 \xe9 \xe9/0 2 8/2 4 8', tiles, expect.stringContaining('in row 1 has a character that is not UTF-8')],
  ])('in a Windows code page has its empty cells marked only beyond doubt: %j', (text, kind, reading) => {
    expect(readAll(decodeText(Buffer.from(text, 'latin1')), kind)).toEqual([reading]);
  });

  test.each([
    ['1 2 3/4 5 6/7 7 0', 'tile 7 appears twice; 8 is missing'],
    ['1 2 3/4 5 6', '6 is too high; tiles run from 1 to 5; the gap (0) is missing'],
    ['1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0', 'unsolvable: swap any two tiles, or try solve --goal first'],
    ['2 2 0/4 0 0/16 4 0', 'the tiles of a 2048 board, which hint answers'],
    ['1 2 3/4 5/6 7 8 0', 'row 2 has 2 cells, not 3'],
    ['1 2 3 4 5 0', '6 cells do not make a square'],
    ['1 2 3/4 five 6/7 8 0', '"five" in row 2 is not a tile'],
    ['12345078', '"12345078" is 8 digits with nothing between them'],
    ['9 1 2 3 4 5 6 7 8 0', 'a 3x3 board after its number, or a list of ten cells; say which with --size'],
    ['3x3:1,2,3,4,5,0', 'a game ID of 3x3 needs 9 cells, not 6'],
    ['R2 U', 'move 3 of the scramble "R2 U" is blocked on 4x4; check --size, or add --gap-moves'],
    ['boards.txt', "looks like a file's name; read a file with --file"],
    ['', 'the board is empty'],
  ])('%j is refused as a puzzle: %s', (text, message) => {
    expect(() => parseBoard(text, solvable)).toThrow(message);
  });

  test.each([
    ['R2 D2 L Q', '"Q"'],
    ['r q d', '"Q"'],
    ['R Q', '"Q"'],
    ['RDLQ', '"Q"'],
    ['R2D2LQ', '"Q"'],
    ['1. 12.34 R2D2LU', '"1"'],
    ['1. 12.34 R2 D2 L U', '"1"'],
    ['Ann: R D L', '"A"'],
    ["R D' L", `"D'"`],
    ['"RD2’L"', '"D2’"'],
    ["R' D R'", `"R'"`],
  ])('that starts with the damaged scramble %j has an error for it, and no title', (text, fault) => {
    expect(readAll(`${text}\nR2 D`, puzzles, size(3))).toEqual([
      expect.stringContaining(`1: ${fault} is not a move`),
      '1 2 3/0 5 6/4 7 8',
    ]);
    expect(() => parseBoard(text, puzzles)).toThrow(`${fault} is not a move`);
  });

  test.each([
    'r1c1,r1c2,r1c3',
    'c1,c2,c3,c4,c5,c6,c7,c8,c9',
    'Column 1,Column 2,Column 3',
    'Row 1;Row 2;Row 3',
    'x,y,z',
    'L,M,R',
    'DRILL',
    'full',
    '3D',
    '--- Board 1 ---',
    'n = 3',
    'boards_20261226',
  ])('may stand under the title %j', (title) => {
    expect(readAll(`${title}\n${board}`, puzzles)).toEqual([board]);
    expect(readAll(`${title}\n2 0 0\n0 4 0\n0 0 8`, tiles)).toEqual(['2 0 0/0 4 0/0 0 8']);
  });

  test.each(['Dull', 'Rule 1', 'hard', 'Week 3'])('may be a scramble under the title %j', (title) => {
    expect(readAll(`${title}\nR2 D`, puzzles, size(3))).toEqual(['1 2 3/0 5 6/4 7 8']);
  });

  test('in JSON has a note if it names a goal, which is not read', () => {
    const [reading] = new BoardReader(puzzles).readAll(JSON.stringify({ board, goal: 'first' }));
    expect(reading).toMatchObject({ board: {}, note: expect.stringContaining('--goal') });
  });

  test.each([
    ['2 96 0/0 0 0/0 0 0', /^96 is not a power of two$/],
    ['1 3 0/0 0 0/0 0 0', '3 is not a power of two; if the cells are exponents, add --exponents'],
    ['1 2 3/4 5 6/7 0 8', 'the tiles of a sliding puzzle, which solve answers'],
    ['2 -2 0/0 0 0/0 0 0', '"-2" in row 1 is not a tile'],
    ['2 \x1b]2 0/0 0 0/0 0 0', '"?2" in row 1 is not a tile'],
    ['2,4,8\n0,2,#N/A\n0,0,0', '"#N/A" in row 2 is not a tile'],
    ['2||\n|#N/A|\n||4', '"#N/A" in row 2 is not a tile'],
    ['2,4,8\n0,2,#\n0,0,0', 'row 2 has 2 cells, not 3'],
    ['[[2, 0, 0, 4],', 'never closed'],
    ['2,\n4,\n8,\n2,', 'these lines have a cell each'],
    ['2 4/8 2/# 0', '"#" in row 3 is not a tile'],
    ['0 0 0/0 0 0/0 0 0', 'the board has no tiles'],
    ['2 0 0\n0 0 4', 'if they are one board, add --size 3x2'],
    ['2,0;4,0;0,0;8,0', 'add --size 2x4'],
    ['2 "0" 0,2 0 0/0 0 0/0 0 4', 'row 1 has 6 cells'],
    ['2 0 0/0 0 0/0 0 2,4 0 0', 'row 3 has 6 cells'],
    ['2,,,/,,,/,,4,', 'this is 4x3, or 3x3 with a separator after each row; say which with --size'],
    ['100000000000002', 'has 15 exponents; a packed board has 16'],
    ['{"grid":{"cells":[[null,{"position":{"x":1,"y":0},"value":8}],[null,null]]}}', 'grid.cells[0][1]'],
    ['{"grid":{"cells":[[NaN]]}}', 'JSON that is damaged or cut short'],
  ])('%j is refused as a 2048 board: %s', (text, message) => {
    expect(() => parseBoard(text, tiles)).toThrow(message);
  });
});

describe('a file', () => {
  test('is answered in order, and a bad board by its line', () => {
    const grid = '8 2 0\n4 6 1\n3 7 5';
    expect(readAll(`Title\n${board}\n\n1 2 3\n4 5 6\n8 7 0\nnonsense\n\n${grid}\n${grid}`, solvable)).toEqual(
      [
        board,
        expect.stringMatching(/^4: unsolvable/),
        expect.stringMatching(/^7: "nonsense" is not a board/),
        board,
        board,
      ],
    );
  });

  test('loses only the board that has a short row', () => {
    expect(readAll('8 2\n4 6 1\n3 7 5\n8 2 0\n4 6 1\n3 7 5', puzzles)).toEqual([
      '1: row 1 has 2 cells, not 3',
      board,
    ]);
  });

  test.each([
    'o o 2/o o o/o o 4',
    'o o 2 o o o o o 4',
    '#N/A 0 2/0 0 0/0 0 4',
    '# 0 2/0 0 0/0 0 4',
    '1234o6078',
    '21364#REF!x78',
    '0x#REF!b0000000000021',
  ])('does not take %j for a title or a comment', (line) => {
    expect(readAll(`${line}\n2 0/0 2`, tiles)).toEqual([expect.stringMatching(/^1: /), '2 0/0 2']);
  });

  test('keeps the empty rows of boxed boards, though its first row is damaged', () => {
    const text = '│#N/A,2,2│\n│2,2,2│\n│2,2,2│\n,,\n│2,,│\n│,,│\n│,,│\n,,\n│4,,│\n│,,│\n│,,8│';
    expect(readAll(text, tiles)).toEqual([
      expect.stringContaining('"#N/A"'),
      '2 0 0/0 0 0/0 0 0',
      '4 0 0/0 0 0/0 0 8',
    ]);
  });

  test('does not take a board that has lost a row for a smaller one with padding', () => {
    expect(readAll('2,,,4\n,,,\n,,,\n8,,,\n\n2,,,\n,4,,\n,,8,', tiles)).toEqual([
      '2 0 0 4/0 0 0 0/0 0 0 0/8 0 0 0',
      expect.stringContaining('6: 3 rows of 4 cells'),
    ]);
  });

  test('may have empty spreadsheet rows both in its boards and between them', () => {
    expect(readAll(',,\n2,,\n,,4\n,,\n8,,\n,,\n,,', tiles)).toEqual([
      '0 0 0/2 0 0/0 0 4',
      '8 0 0/0 0 0/0 0 0',
    ]);
  });

  test('has its boards start at its comments, though an empty row would fit between them', () => {
    expect(readAll('2,,\n,,\n,,4\n# next\n,,\n8,,\n,,2\n# next\n,,4\n,,\n,,', tiles)).toEqual([
      '2 0 0/0 0 0/0 0 4',
      '0 0 0/8 0 0/0 0 2',
      '0 0 4/0 0 0/0 0 0',
    ]);
  });

  test('may have a blank line in one board and empty rows between boards', () => {
    expect(readAll('2,0,0\n\n0,4,0\n0,0,8\n,,\n2,0,0\n0,4,0\n0,0,8', tiles)).toEqual(
      Array(2).fill('2 0 0/0 4 0/0 0 8'),
    );
  });

  test('does not grow a board by padding that those above it have too', () => {
    expect(readAll('2,,,\n,4,,\n,,8,\n\n2,,,\n,4,,\n,,8,\n,,,', tiles)).toEqual([
      '2 0 0/0 4 0/0 0 8',
      expect.stringContaining('boards of 4x4 or 3x3'),
    ]);
  });

  test.each([
    [
      'comments part boards that have padding',
      Array(3).fill('2,,,,,\n,4,,,,\n,,,,,\n,,,8,,').join('\n# next\n'),
      3,
    ],
    ['blank lines part boards that have one row of tiles', Array(3).fill(',,,\n2,4,8,\n,,,').join('\n\n'), 3],
  ])('keeps its boards apart where %s', (_, text, count) => {
    const readings = readAll(text, tiles);
    expect(readings).toEqual(Array(count).fill(readings[0]));
    expect(isError(readings[0])).toBe(false);
  });

  test('does not take bars for a frame when the grid before has the same bars and no frame', () => {
    expect(readAll('2||||\n|4|||\n||8||\n\n|2|||\n||4||\n||8||', tiles)).toEqual([
      '2 0 0/0 4 0/0 0 8',
      expect.stringContaining('may be a frame or stand beside empty cells'),
    ]);
  });

  test.each([
    [
      '2,,,,\n,4,,,\n,,8,,\n,,,2,\n,,,,',
      'read as 5x5; if the empty columns on the right are padding, give --size',
    ],
    ['|2|||\n||4||\n|||8|', 'the bars at both ends of a line were taken for a frame'],
    ['2,,,\n,4,,\n,,,\n,,,8', undefined],
    ['+-+\n|2|||\n||4||\n|||8|\n+-+', undefined],
  ])('says how it read %j if padding could make the same text', (text, note) => {
    expect([...new BoardReader(tiles).readAll(text)]).toMatchObject([{ board: {}, note }]);
  });

  test.each([
    ['once', ''],
    ['under each first row', '|--|--|--|\n'],
  ])('is read from a table of two boards that is ruled %s', (_, ruling) => {
    const text = `|2| | |\n|--|--|--|\n| |4| |\n| | |8|\n| | | |\n|4| | |\n${ruling}| |2| |\n| | |2|`;
    expect(readAll(text, tiles)).toEqual(['2 0 0/0 4 0/0 0 8', '4 0 0/0 2 0/0 0 2']);
  });

  test('has no row of bare bars among rows in brackets', () => {
    expect(readAll('[|2|4]\n[|8|2]\n[||]\n||\n||\n[4|2|8]\n[2|4|2]\n[8|2|4]\n||', tiles)).toEqual([
      '0 2 4/0 8 2/0 0 0',
      '4 2 8/2 4 2/8 2 4',
    ]);
  });

  test('has its empty rows taken for spaces where they would also fit as rows of boards', () => {
    expect(readAll(Array(4).fill('2,,\n,4,\n,,8').join('\n,,\n'), tiles)).toEqual(
      Array(4).fill('2 0 0/0 4 0/0 0 8'),
    );
  });

  test.each([
    ['an empty row both above and below', ',,\n2,,\n,,4\n,,'],
    ['three empty rows between boards', '2,,\n,4,\n,,8\n,,\n,,\n2,,\n,4,\n,,8\n,,'],
    ['one empty row above two boards, or two between them', ',,\n2,,4\n,,\n,,\n,,\n8,,\n,4,\n,,8'],
    [
      'an empty row and column, which may both be padding',
      ';;2;16;;\n4;8;;4;;\n64;64;;16;;\n;4;32;;;\n;;;;;',
    ],
    ['an empty row and column after each of three boards', '2,,,\n,4,,\n,,8,\n,,,\n'.repeat(3)],
    ['eight lines that are boards or rows', '2,,4,8,,2,4,8,\n'.repeat(8)],
    ['an empty row and seven lines that are boards or rows', `,,,,,,,,\n${'2,,4,8,,2,4,8,\n'.repeat(7)}`],
    ['bars that are a frame, or follow each row', '|256|||\n|256||4096|\n||2||\n||||'],
    [
      'empty rows that put two tables out of step with their rulings',
      '| | | |\n| | |2|\n|--|--|--|\n| | | |\n|4| | |\n| | | |\n| | | |\n|8| |2|\n|--|--|--|\n|4| |2|\n|2|8|4|',
    ],
    ['a row missing somewhere', '2 0 0\n0 0 0\n4 0 0\n0 2 0\n0 0 2'],
  ])('is refused with %s', (_, text) => {
    expect(readAll(text, tiles)).toEqual([expect.stringMatching(/^1: /)]);
  });

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${board}`)],
    ['UTF-16', Buffer.from(`\ufeff${board}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${board}`, 'utf16le').swap16()],
    ['UTF-16 without a mark', Buffer.from('8 2 0\r\n4 6 1\r\n3 7 5\r\n', 'utf16le')],
    ['a Windows code page', Buffer.from(`Rätsel\n${board.replace(' ', '\xa0')}`, 'latin1')],
  ])('may be in %s, whole or a byte at a time', async (_, bytes) => {
    expect(readAll(decodeText(bytes), puzzles)).toEqual([board]);
    const reader = new BoardReader(puzzles);
    const readings = [];
    for await (const text of decodeStream([...bytes].map((byte) => Uint8Array.of(byte))))
      readings.push(...reader.read(text));
    expect(shown([...readings, ...reader.end()])).toEqual([board]);
  });
});

describe('a stream', () => {
  test.each([
    `${board}\n`,
    '8 2 0 4 6 1 3 7 5\n',
    '820461375\r',
    '8 2 0\n4 6 1\n3 7 5\n',
    '3\n8 2 0\n4 6 1\n3 7 5\n\n',
    '8 2 0\n\n4 6 1\n\n3 7 5\n\n',
    '8,2,\n4,6,1\n3,7,5\n,,\n',
    '[\n [8, 2, 0],\n [4, 6, 1],\n [3, 7, 5]\n]\n',
    '[[8, 2, 0], [4, 6, 1], [3, 7, 5]\n',
  ])('gives each %j without waiting for the next', (text) => {
    const reader = new BoardReader(puzzles);
    for (let turn = 0; turn < 3; turn++)
      expect(shown([...reader.read(text), ...reader.pause()])).toEqual([board]);
  });

  test('waits for the rest of a square, though its top is a whole puzzle', () => {
    const reader = new BoardReader(puzzles);
    expect(shown([...reader.read('1 2 3\n4 5 0\n'), ...reader.pause()])).toEqual([]);
    expect(shown([...reader.read('7 8 6\n'), ...reader.pause()])).toEqual(['1 2 3/4 5 0/7 8 6']);
  });

  test.each([
    ['no space', '2,0,0\n0,4,0\n0,0,8\n', ',,\n'],
    ['empty rows', '2,,\n,4,\n,,8\n,,\n', ''],
  ])('does not hold back all of a long run of grids with %s between them', (_, text, top) => {
    const reader = new BoardReader(tiles);
    const early = shown(reader.read(top + text.repeat(2000)));
    expect(early.length).toBeGreaterThan(1000);
    expect([...early, ...shown(reader.end())]).toEqual(Array(2000).fill('2 0 0/0 4 0/0 0 8'));
  });

  test.each([
    ['y\n', '1000 lines'],
    ['1 2 3\n', '1000 lines'],
    [`# ${'comment '.repeat(100)}\n`, '16 MB'],
    ['\0'.repeat(1000), '16 MB'],
  ])('without a board is refused: case %#', (text, message) => {
    const reader = new BoardReader(puzzles);
    expect(() => {
      for (let piece = 0; piece < 300; piece++) shown(reader.read(text.repeat(100)));
    }).toThrow(message);
  });

  test('has no limit while boards keep coming', () => {
    const reader = new BoardReader(puzzles);
    const piece = `#${'-'.repeat(2 ** 20)}\n${board}\n`;
    for (let count = 0; count < 20; count++) expect(shown(reader.read(piece))).toEqual([board]);
  });
});

test('moves may be counted, spaced, in lower case or arrows', () => {
  expect(parseMoves('R2 u, l3D ←↑').join('')).toBe('RRULLLDLU');
  expect(formatMoves([...'RRULLLD'])).toBe('R2UL3D');
  expect(parseMoves(`'L', 'R' "U"`).join('')).toBe('LRU');
  expect(() => parseMoves("L' R")).toThrow(`"L'" is not a move`);
  expect(() => parseMoves('RX')).toThrow('"X" is not a move');
  expect(() => parseMoves('R1000001')).toThrow('more than a million moves');
});
