import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { InputError } from '../../source/engine/input-error';
import { parseMoves } from '../../source/notation/moves';
import { BoardReader, parseBoard } from '../../source/notation/read-boards';
import { isError, puzzles, readAll, shown, tiles } from './reading';

const times = Number(process.env.FUZZ_TIMES ?? 1);
const runs = (count) => ({ seed: 7, numRuns: count * times });
vi.setConfig({ testTimeout: 30_000 * times });

const join = (rows, cell, row) => rows.map((cells) => cells.join(cell)).join(row);
const inRows = (cells, columns) =>
  Array.from({ length: cells.length / columns }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
const blankZeros = (rows, mark = '') => rows.map((cells) => cells.map((cell) => (cell === 0 ? mark : cell)));
const emptyRow = (separator) => (rows) => `\n${separator.repeat(rows[0].length - 1)}\n`;
const exponent = (cell) => (typeof cell === 'number' ? Math.log2(cell || 1).toString(36) : cell);
const asJson = (value, indent) => JSON.stringify(value, undefined, indent);
const isSquare = (rows) => rows.length === rows[0].length;
const hasSide = (side) => (rows) => isSquare(rows) && rows.length === side;

/**
 * `write` gives one board, and `between` what parts two. A form `fits` the shapes that it can tell without `--size`,
 * and `isBlank` if it has blank cells, which may be padding.
 */
const grid = (write, more) =>
  ['\n', '\n\n', '\n# next\n'].map((between) => ({ write, between, isGrid: true, ...more }));
const sharedForms = {
  slashes: [{ write: (rows) => join(rows, ' ', '/') }, { write: (rows) => join(rows, ',', ' / ') }],
  column: [{ write: (rows) => `Monday,"${join(rows, ' ', '/')}",12`, top: 'day,board,time\n' }],
  semicolons: [{ write: (rows) => join(rows, ' ', '; '), fits: isSquare }],
  list: [' ', ', ', '\t'].map((cell) => ({
    write: (rows) => rows.flat().join(cell),
    fits: (rows) => isSquare(rows) && rows.length > 2,
  })),
  json: [0, 2, '\t'].flatMap((indent) => [
    { write: (rows) => asJson(rows, indent) },
    { write: (rows) => asJson({ board: rows }, indent) },
    { write: (rows) => asJson(rows.flat(), indent), fits: (rows) => isSquare(rows) && rows.length > 2 },
  ]),
  numpy: [{ write: (rows) => `[[${join(rows, ' ', ']\n [')}]]` }],
  grid: [
    ...grid((rows) => join(rows, ' ', '\n')),
    ...grid((rows) => join(blankZeros(rows, '.'), '  ', '\r\n'), { top: 'My boards\n' }),
    ...grid((rows) => join(blankZeros(rows, '__'), ' ', '\n')),
    ...grid((rows) => `+--+\n|${join(rows, '|', '|\n+--+\n|')}|\n+--+`),
    ...grid((rows) => `${join(rows, ',', ',\n')},`, { isBlank: true }),
  ],
  sheet: [',', ';', '\t', '|'].flatMap((cell) => [
    { write: (rows) => join(rows, cell, '\n'), between: emptyRow(cell), isGrid: true },
    ...['\n\n', '\n# next\n', emptyRow(cell)].map((between) => ({
      write: (rows) => join(blankZeros(rows), cell, '\n'),
      between,
      isGrid: true,
      isBlank: true,
    })),
  ]),
  hyphens: [{ write: (rows, index) => `(${index + 1}) ${join(blankZeros(rows, '_'), '-', '/')}` }],
};
const puzzleForms = {
  'side lines': grid((rows) => `${rows.length}\n${join(rows, ' ', '\n')}`, { fits: isSquare }),
  numbered: [
    {
      write: (rows, index) => `${index + 1} ${rows.flat().join(' ')}`,
      fits: (rows) => isSquare(rows) && rows.length > 2,
    },
  ],
  packed: [{ write: (rows) => blankZeros(rows, 'x').flat().join(''), fits: hasSide(3) }],
  hex: [
    {
      write: (rows) =>
        `0x${rows
          .flat()
          .map((cell) => cell.toString(16))
          .join('')}`,
      fits: hasSide(4),
    },
  ],
  'last number': grid((rows) => join(blankZeros(rows, rows.flat().length), ' ', '\n'), { fits: isSquare }),
  'game ID': [{ write: (rows) => `${rows[0].length}x${rows.length}:${rows.flat()}` }],
};
const tileForms = {
  exponents: ['', 'https://2048verse.com/p/'].map((link) => ({
    write: (rows) => link + rows.flat().map(exponent).join(''),
    fits: (rows) => hasSide(3)(rows) || (rows[0].length === 4 && rows.length <= 4),
  })),
  hex: [{ write: (rows) => `0x${rows.flat().map(exponent).reverse().join('')}`, fits: hasSide(4) }],
  'web state': [0, 1].map((indent) => ({
    write(rows) {
      const cells = rows.map((_, x) =>
        rows.map((row, y) => (row[x] ? { position: { x, y }, value: row[x] } : null)),
      );
      return asJson({ grid: { size: rows.length, cells }, score: 4 }, indent);
    },
    fits: isSquare,
  })),
};

const puzzleCells = (count) => {
  const inOrder = Array.from({ length: count }, (_, cell) => (cell + 1) % count);
  // Nearly solved boards are the ones whose top rows look like a smaller puzzle.
  const swap = fc.nat(count - 1).map((cell) => inOrder.with(cell, 0).with(-1, inOrder[cell]));
  return fc.oneof(fc.shuffledSubarray(inOrder, { minLength: count }), swap);
};
const tileCells = (count) =>
  fc
    .tuple(fc.nat(3), fc.nat(count - 1), fc.array(fc.nat(999), { minLength: count, maxLength: count }))
    .map(([sparseness, cell, rolls]) =>
      rolls.map((roll) => (roll % 4 < sparseness ? 0 : 2 << (roll % 13))).with(cell, 2),
    );

/** Files of one to six boards of one shape. */
function files(kind, layouts) {
  const side = fc.oneof(fc.integer({ min: 3, max: 4 }), fc.integer(kind.sides));
  const shape = fc.oneof(
    side.map((n) => [n, n]),
    side.map((n) => [n, n]),
    fc.tuple(side, side),
  );
  return fc
    .tuple(fc.constantFrom(...layouts), shape, fc.boolean())
    .filter(([{ fits }, [columns, rows]]) => !fits || fits(Array(rows).fill(Array(columns).fill(0))))
    .chain(([layout, [columns, rows], isSized]) => {
      const board = (kind === puzzles ? puzzleCells : tileCells)(columns * rows).map((cells) =>
        inRows(cells, columns),
      );
      const needsSize = layout.isGrid && columns !== rows;
      const options = isSized || needsSize ? { size: { columns, rows } } : {};
      return fc.array(board, { minLength: 1, maxLength: 6 }).map((boards) => ({ layout, boards, options }));
    });
}

function write({ write, between = '\n', top = '' }, boards) {
  return `${top}${boards.map(write).join(typeof between === 'string' ? between : between(boards[0]))}\n`;
}

const expected = (boards) => boards.map((rows) => join(rows, ' ', '/'));

describe.each([
  ['puzzles', puzzles, { ...sharedForms, ...puzzleForms }],
  ['2048 boards', tiles, { ...sharedForms, ...tileForms }],
])('%s', (_, kind, forms) => {
  test.each(Object.entries(forms))('are read back exactly, or ask for --size: %s', (_, layouts) => {
    fc.assert(
      fc.property(files(kind, layouts), ({ layout, boards, options }) => {
        const text = write(layout, boards);
        const readings = readAll(text, kind, options);
        const mayAskForSize = layout.isBlank && kind === tiles && !options.size;
        const answers = expected(boards).map((board, index) =>
          mayAskForSize && readings[index]?.includes('--size') ? readings[index] : board,
        );
        if (!(mayAskForSize && readings.length === 1 && readings[0].includes('--size')))
          expect(readings, text).toEqual(answers);
      }),
      runs(5 * layouts.length + 20),
    );
  });

  const anyFile = files(
    kind,
    Object.values(forms)
      .flat()
      .filter(({ isBlank }) => !isBlank),
  );

  test('with one cell damaged give an error, and no other board', () => {
    const damage = fc.constantFrom('#N/A', '#REF!', '#DIV/0!', '?', 'o', 'oops', '-4', '2.5', '1O', '\ufffd');
    fc.assert(
      fc.property(anyFile, fc.nat(), fc.nat(), damage, ({ layout, boards, options }, which, where, mark) => {
        const [bad, width] = [which % boards.length, boards[0][0].length];
        const cell = where % boards[0].flat().length;
        const row = Math.floor(cell / width);
        // A word that has a spreadsheet's first rows almost to itself is a title.
        fc.pre(mark !== 'oops' || bad > 0 || boards[0][row].filter(Boolean).length > 2);
        const text = write(
          layout,
          boards.with(bad, boards[bad].with(row, boards[bad][row].with(cell % width, mark))),
        );
        // The rows above the damage in an oblong grid may be a sound square.
        const isOblong = layout.isGrid && !isSquare(boards[0]);
        const readings = readAll(
          text,
          kind,
          isOblong ? { size: { columns: width, rows: boards[0].length } } : options,
        );
        expect(readings.some(isError), text).toBe(true);
        const others = expected(boards.toSpliced(bad, 1));
        for (const reading of readings) if (!isError(reading)) expect(others, text).toContain(reading);
      }),
      runs(250),
    );
  });

  test('are read the same however the text is cut into pieces', () => {
    fc.assert(
      fc.property(anyFile, fc.integer({ min: 1, max: 40 }), ({ layout, boards, options }, length) => {
        const text = write(layout, boards);
        const reader = new BoardReader(kind, options);
        // A writer that stops inside a wide or oblong puzzle leaves its shape open.
        const mayPause = options.size || (isSquare(boards[0]) && boards[0].length < 9);
        const readings = [];
        for (let at = 0; at < text.length; at += length)
          readings.push(...reader.read(text.slice(at, at + length)), ...(mayPause ? reader.pause() : []));
        expect(shown([...readings, ...reader.end()]), text).toEqual(expected(boards));
      }),
      runs(100),
    );
  });
});

describe('a 2048 sheet with empty rows and columns around its boards', () => {
  const sheet = fc.integer({ min: 3, max: 6 }).chain((side) =>
    fc.record({
      boards: fc.array(
        tileCells(side * side).map((cells) => inRows(cells, side)),
        { minLength: 1, maxLength: 4 },
      ),
      above: fc.nat(2),
      between: fc.nat(3),
      below: fc.nat(2),
      right: fc.nat(2),
      cell: fc.constantFrom(',', ';', '\t', '|'),
      lineEnd: fc.constantFrom('\n', '\r\n', '\r\r\n'),
    }),
  );
  const rowsOf = ({ boards, above, between, below, right }) => {
    const empty = (count) => Array(count).fill(Array(boards[0].length).fill(''));
    const rows = boards.flatMap((board, index) => [...empty(index > 0 ? between : above), ...board]);
    return [...rows, ...empty(below)].map((row) => [...row, ...Array(right).fill('')]);
  };
  const textOf = (file) => join(rowsOf(file), file.cell, file.lineEnd) + file.lineEnd;

  test('is read back exactly if its empty cells are written as 0', () => {
    fc.assert(
      fc.property(sheet, (file) => {
        fc.pre(file.boards.every((rows) => rows.flat().includes(0)));
        expect(readAll(textOf(file), tiles), textOf(file)).toEqual(expected(file.boards));
      }),
      runs(100),
    );
  });
});

test.each([
  ['puzzle', (text) => parseBoard(text, puzzles), [...'0123456789 /,;|\t\n[]{}#x.-":RD']],
  ['2048 board', (text) => parseBoard(text, tiles), ['0', '2', '4', '1024', '9'.repeat(20), ...' /,;\n[]-']],
  ['move', parseMoves, [...'LRUDlrud0129 ,']],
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
    runs(700),
  );
});
