import { type Board, boardOf, fillBoard, type Shape, square } from '../../engine/board';
import { quote, refuse } from '../../engine/input-error';
import type { BoardKind, Form, ReadOptions } from '../../engine/board-kind';
import { shapeOfList } from '../../notation/board';

const largestExponent = 30;
const largeTiles = Array.from({ length: largestExponent - 9 }, (_, step) => String(1024 << step));

function tileOf(exponent: number): number {
  if (exponent > largestExponent)
    refuse(`${exponent} is too large for an exponent; if the cells are tiles, leave out --exponents`);
  return exponent && 2 ** exponent;
}

/** The odds of the web game and of 2048verse. */
const webTwos = 90;

const packedShapes = [square(4), square(3), { columns: 4, rows: 3 }, { columns: 4, rows: 2 }];

const packedShape = (count: number, { size }: ReadOptions): Shape | undefined =>
  [size ?? [], packedShapes].flat().find((shape) => shapeOfList(count, shape));

/** An exponent a character. `h` is 131072, the largest tile that 16 cells can make. */
function readExponents(characters: string, options: ReadOptions): Board {
  const stray = /[^\da-h]/iu.exec(characters)?.[0];
  if (stray) refuse(`${quote(characters)} looks like an exponent for each cell, but ${quote(stray)} is none`);
  const shape = packedShape(characters.length, options);
  if (!shape)
    refuse(`${quote(characters)} has ${characters.length} exponents; a packed board has 16, 12, 9 or 8`);
  return fillBoard(shape, (cell) => tileOf(parseInt(characters[cell], 36)));
}

const bareExponents: Form = {
  twos: webTwos,
  warning: 'read as exponents with the first at the top left; put 0x before 16 of them if the last is there',
  matches({ text, label = '' }) {
    // A figure such as `Score: 12345678` is no board.
    if (/^(?!board|position)\p{L}/iu.test(label)) return false;
    // Nor is a word, or a large tile that is alone in its row.
    if (/^[\da-h]{8,12}$/i.test(text)) return /\d/.test(text) && !largeTiles.includes(text);
    return /^[^\s,;|/[]{14,18}$/.test(text) && text.replace(/[\da-h]/gi, '').length <= 1;
  },
  read: ({ text }, options) => readExponents(text, options),
};

const verseLink = /^(https?:\/\/)?(www\.)?2048verse\.com\/p\/([^/?#]*)/i;

const link: Form = {
  twos: webTwos,
  matches: ({ text }) => verseLink.test(text),
  read: ({ text }, options) => readExponents(verseLink.exec(text)?.[3] ?? '', options),
};

const hexNumber: Form = {
  warning:
    'read as a hex number with the last digit at the top left; give the 16 digits bare if the first is there',
  matches: ({ text }) => /^(0x[^\s,;|/]{8,24}|\[\w{14,18}\])$/i.test(text),
  read({ text }, options) {
    const digits = text.replace(/^0x|^\[|\]$|u?ll$/gi, '');
    if (!/^[\da-f]{16}$/i.test(digits)) refuse(`${quote(text)} is not 16 hex digits`);
    const board = readExponents(digits, options);
    return boardOf(board, board.cells.toReversed());
  },
};

const field = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;

const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** The `gameState` that the web game keeps in local storage. Its cells are listed column by column. */
const webState: Form = {
  twos: webTwos,
  matches: ({ json }) => Array.isArray(field(field(json, 'grid'), 'cells')),
  read({ json }) {
    const columns = listOf(field(field(json, 'grid'), 'cells')).map(listOf);
    if (columns.some((column) => column.length !== columns.length))
      refuse("this looks like the web game's state, but grid.cells is not square");
    return fillBoard(square(columns.length), (cell) => {
      const [x, y] = [cell % columns.length, Math.floor(cell / columns.length)];
      const tile = columns[x][y];
      if (tile === null) return 0;
      const [value, position] = [field(tile, 'value'), field(tile, 'position')];
      if (typeof value === 'number' && value > 0 && field(position, 'x') === x && field(position, 'y') === y)
        return value;
      refuse(`grid.cells[${x}][${y}] is neither null nor a tile with a value and that position`);
    });
  },
};

/** No tile from 1024 up ends in three digits that are a tile, so `1 024` or `16,384` is never two cells. */
const groupedTiles = largeTiles.map((tile) => tile.replace(/\B(?=(\d{3})+$)/g, '[ ,.]'));

export const boards: BoardKind = {
  sides: { min: 2, max: 8 },
  example: '2 2 0/4 0 0/8 4 0',
  forms: [webState, link, hexNumber, bareExponents],
  groupedTile: new RegExp(`\\b(?:${groupedTiles.join('|')})\\b`, 'g'),
  flags: ['exponents'],
  fromNumbers: (numbers, { exponents }) =>
    exponents ? boardOf(numbers, numbers.cells.map(tileOf)) : numbers,
  check({ cells }) {
    const tiles = [...new Set(cells)].filter((value) => value > 0);
    if (tiles.length === 0) refuse('the board has no tiles');
    if (tiles.length === cells.length - 1 && tiles.every((value) => value < cells.length))
      refuse(
        'these are the tiles of a sliding puzzle, which solve answers; if the cells are exponents, add --exponents',
      );
    const largest = 2 ** largestExponent;
    const wrong = tiles.filter(
      (value) => value === 1 || value > largest || 2 ** Math.round(Math.log2(value)) !== value,
    );
    const faults = wrong.slice(0, 6).map((value) => {
      if (value === 1) return '1 is not a tile; the smallest is 2';
      return value > largest
        ? `${value} is too large; the largest tile is ${largest}`
        : `${value} is not a power of two`;
    });
    if (wrong.some((value) => value <= largestExponent))
      faults.push('if the cells are exponents, add --exponents');
    if (faults.length > 0) refuse(faults.join('; '));
  },
};
